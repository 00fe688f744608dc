"""A colouring page, as the build packs it."""

import json
from collections.abc import Sequence
from math import cos, sin, tau
from typing import Any, NamedTuple

from shared.scene3d.camera import Camera, Vector
from shared.scene3d.orbit import Orbit
from shared.scene3d.picking import Picker

NEARBY = [
    (reach * cos(tau * at / 6 + turn), reach * sin(tau * at / 6 + turn))
    for reach, turn in ((0.5, 0), (1, 0.5))
    for at in range(6)
]


class Region(NamedTuple):
    colour: int
    view: Orbit
    point: Vector


def pack(header: dict[str, Any], buffers: Sequence[bytes]) -> bytes:
    return json.dumps({**header, "sizes": [len(each) for each in buffers]}).encode() + b"\n" + b"".join(buffers)


class Page:
    def __init__(self, content: bytes) -> None:
        line, _, rest = content.partition(b"\n")
        header, buffers = json.loads(line), []
        for size in header["sizes"]:
            buffers.append(rest[:size])
            rest = rest[size:]
        self.vertices, nodes, self.borders, self.labels = buffers
        self.picker = Picker(self.vertices, nodes)
        self.palette: list[tuple[str, str]] = header["palette"]
        self.regions = [Region(colour, Orbit(*view), tuple(point)) for colour, view, point in header["regions"]]
        self.view, self.floor = Orbit(*header["view"]), float(header["floor"])

    def pick(
        self, camera: Camera, across: float, above: float, reach: float = 0, wanted: Sequence[int] = ()
    ) -> int | None:
        """The region under a point of the camera's plane or, if that is not wanted, a wanted one within reach."""
        exact = self.picker.region(camera.eye, camera.ray(across, above))
        if exact in wanted or not wanted:
            return exact
        near = (self.picker.region(camera.eye, camera.ray(across + x * reach, above + y * reach)) for x, y in NEARBY)
        return next((region for region in near if region in wanted), exact)
