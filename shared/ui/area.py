"""A part of the screen that paints itself and follows raw pointers: a board, a map, a long list."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.input.pointers import Gesture, Point
from shared.platform.protocol import Node
from shared.ui.widget import Context, Control, Size


class Spot(NamedTuple):
    """Something in an area that the keyboard and screen readers can press. Pointers go to the area itself."""

    key: str
    text: str
    box: Box
    press: Callable[[], object]
    chosen: bool | None = None


class SpotControl(Control):
    def __init__(self, spot: Spot) -> None:
        self.spot, self.key, self.box = spot, spot.key, spot.box

    def hit(self, point: Point, margin: float) -> bool:
        return False

    def press(self) -> None:
        self.spot.press()


class Area(Control):
    """`arrange` is told the area's box, and returns what lies in it now."""

    gesture: Gesture

    def __init__(
        self,
        name: str,
        gesture: Gesture,
        arrange: Callable[[Box], Iterable[Spot]],
        draw: Callable[[Painter, Box], None],
        least: Size = (0, 0),
    ) -> None:
        self.key, self.gesture, self.arrange, self.draw, self.least = name, gesture, arrange, draw, least

    def measure(self, ui: Context, width: float) -> Size:
        return self.least

    def place(self, ui: Context, box: Box) -> None:
        self.box, self.gesture.zoom = box, ui.zoom
        cut = (
            spot if box.contains(spot.box) else spot._replace(box=spot.box.within(box)) for spot in self.arrange(box)
        )
        self.spots = [spot for spot in cut if spot.box.w > 6 and spot.box.h > 6]

    def paint(self, ui: Context) -> None:
        self.draw(ui.painter, self.box)

    def controls(self) -> Iterator[Control]:
        yield self
        yield from map(SpotControl, self.spots)

    def mirror(self, ui: Context) -> list[Node]:
        spots = [
            ui.node("button", text, box, key=key, pressed=chosen, part=True) for key, text, box, _, chosen in self.spots
        ]
        return [ui.node("group", self.key, self.box, key=self.key, wheel=True, children=spots)]
