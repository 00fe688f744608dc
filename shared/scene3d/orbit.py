"""The views allowed of a model that fits in a ball of radius 1."""

from math import radians
from typing import NamedTuple

from shared.scene3d.camera import Camera

DISTANCE = 4.5
MOST_PITCH = radians(84)
LEAST_ZOOM, MOST_ZOOM = 0.75, 7
SMALLEST_VIEW_PX = 220
"""The shorter side of the model's area on the smallest screen."""
FRAME = 1.06
"""Half of what the shorter side of the screen shows, at a zoom of 1."""


class Orbit(NamedTuple):
    yaw: float
    pitch: float
    zoom: float = 1
    across: float = 0
    above: float = 0
    """What is at the middle of the screen, on the camera's plane."""

    @property
    def camera(self) -> Camera:
        return Camera(self.yaw, self.pitch, DISTANCE)

    def allowed(self) -> "Orbit":
        """Zooming out brings the model back to the middle, so it cannot be lost."""
        zoom = min(MOST_ZOOM, max(LEAST_ZOOM, self.zoom))
        reach = min(FRAME, 2.2 * (1 - LEAST_ZOOM / zoom))
        across, above = (min(reach, max(-reach, each)) for each in (self.across, self.above))
        return Orbit(self.yaw, min(MOST_PITCH, max(-MOST_PITCH, self.pitch)), zoom, across, above)
