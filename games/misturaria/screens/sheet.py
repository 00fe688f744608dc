"""A drawing larger than its frame, which is dragged and pinched."""

from collections.abc import Callable

from shared.app.stage import Stage
from shared.draw.geometry import Box
from shared.input.handling import Handling
from shared.input.pointers import Point

KEY_MOVES = {
    "ArrowLeft": (1, 0),
    "ArrowRight": (-1, 0),
    "ArrowUp": (0, 1),
    "ArrowDown": (0, -1),
    "PageUp": (0, 3),
    "PageDown": (0, -3),
}
KEY_ZOOMS = {"+": 1.3, "=": 1.3, "-": 1 / 1.3}
KEY_UNITS = 110


class Sheet(Handling):
    """`view` is the part that shows, in the drawing's own units."""

    def __init__(self, stage: Stage, size: tuple[float, float], tap: Callable[[Point], None]) -> None:
        super().__init__(lambda: stage.now)
        self.stage, self.size, self.tap = stage, size, tap
        self.frame = self.view = Box(0, 0, 1, 1)
        self.scale, self.scales = 0.0, (1.0, 1.0)

    def fit(self, frame: Box, least: float, first: float, most: float) -> None:
        self.frame, self.scales = frame, (least, most)
        self._look(self.view.x, self.view.y, self.scale or first)

    def _look(self, x: float, y: float, scale: float) -> None:
        self.scale = min(self.scales[1], max(self.scales[0], scale))
        width, height = self.frame.w / self.scale, self.frame.h / self.scale
        spare = self.size[0] - width, self.size[1] - height
        x, y = (room / 2 if room < 0 else min(room, max(0, at)) for at, room in zip((x, y), spare, strict=True))
        self.view = Box(x, y, width, height)

    def on_sheet(self, point: Point) -> Point:
        return self.view.x + (point[0] - self.frame.x) / self.scale, self.view.y + (
            point[1] - self.frame.y
        ) / self.scale

    def on_screen(self, box: Box) -> Box:
        scale = self.scale
        return Box(
            self.frame.x + (box.x - self.view.x) * scale,
            self.frame.y + (box.y - self.view.y) * scale,
            box.w * scale,
            box.h * scale,
        )

    def dragged(self, across: float, down: float) -> None:
        self._look(self.view.x - across / self.scale, self.view.y - down / self.scale, self.scale)

    def pinched(self, factor: float, middle: Point, across: float, down: float) -> None:
        (x, y), scale = self.on_sheet(middle), min(self.scales[1], max(self.scales[0], self.scale * factor))
        self._look(
            x - (middle[0] + across - self.frame.x) / scale, y - (middle[1] + down - self.frame.y) / scale, scale
        )

    def tapped(self, point: Point) -> None:
        self.tap(self.on_sheet(point))

    def rested(self) -> None:
        self.stage.refresh()

    def key(self, name: str) -> None:
        across, down = KEY_MOVES.get(name, (0, 0))
        self.pinched(KEY_ZOOMS.get(name, 1), self.frame.centre, across * KEY_UNITS, down * KEY_UNITS)
