"""The on-screen pad: round buttons for any number of thumbs, which may slide from one to another."""

from math import dist

from shared.draw import icons
from shared.draw.geometry import WHITE, Box, Colour
from shared.input.controller import Controller
from shared.input.pointers import Gesture, Point
from shared.platform.protocol import Node
from shared.ui.widget import Context, Control, Size

REACH = 0.9
"""How far from a button's middle a thumb still holds it, in its diameters."""


class Pad(Gesture):
    def __init__(self, controller: Controller, colour: Colour) -> None:
        self.controller, self.colour = controller, colour
        self.boxes: dict[str, Box] = {}

    def button(self, action: str, name: str, icon: str, side: float) -> "PadButton":
        return PadButton(self, action, name, icon, side)

    def _nearest(self, point: Point) -> str | None:
        action = min(self.boxes, key=lambda action: dist(point, self.boxes[action].centre))
        return action if dist(point, self.boxes[action].centre) < REACH * self.boxes[action].w else None

    def down(self, pointer: int, point: Point) -> None:
        self.controller.hold(pointer, self._nearest(point))

    move = down

    def cancel(self, pointer: int) -> None:
        self.controller.hold(pointer, None)


class PadButton(Control):
    def __init__(self, pad: Pad, action: str, name: str, icon: str, side: float) -> None:
        self.gesture = self.pad = pad
        self.action, self.key, self.icon, self.side = action, name, icon, side

    def measure(self, ui: Context, width: float) -> Size:
        return max(ui.touch, self.side), max(ui.touch, self.side)

    def place(self, ui: Context, box: Box) -> None:
        side = max(ui.touch, self.side)
        self.box = self.pad.boxes[self.action] = Box(box.x, box.y + box.h - side, side, side)

    def hit(self, point: Point, margin: float) -> bool:
        return dist(point, self.box.centre) < REACH * self.box.w

    def press(self) -> None:
        self.pad.controller.tap(self.action)

    def paint(self, ui: Context) -> None:
        painter, held, side = ui.painter, self.pad.controller.held(self.action), self.box.w
        with painter.moved(scale=0.92 if held else 1, about=self.box.centre):
            painter.shape(icons.DOT, icons.VIEW, self.box, self.pad.colour, 0.8 if held else 0.45)
            painter.shape(icons.RIM, icons.VIEW, self.box, WHITE, 0.8)
            painter.shape(self.icon, icons.VIEW, self.box.centred(side * 0.46, side * 0.46), WHITE)

    def mirror(self, ui: Context) -> list[Node]:
        return [ui.node("button", self.key, self.box, key=self.key)]
