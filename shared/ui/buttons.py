"""Things to press."""

from collections.abc import Callable
from typing import NamedTuple

from shared.draw.geometry import BLACK, WHITE, Box, Colour, mix
from shared.draw.markup import spoken
from shared.platform.protocol import Node
from shared.ui.text import Text
from shared.ui.widget import SLACK, Context, Control, Size, Widget

LIP = 4
"""The darker edge under a button, into which a press sinks it."""
PAD_ACROSS, PAD_DOWN = 12, 4
LEAST_HEIGHT = 46
"""On a large screen the least size for a finger would look thin beside the type."""


class Look(NamedTuple):
    fill: Colour
    ink: Colour = WHITE
    edge: Colour | None = None
    line: float = 3
    radius: float = 16

    @property
    def lit(self) -> Colour:
        """Its fill under a pointer: further from the ink, so that the words never lose contrast."""
        return mix(self.fill, BLACK if sum(self.ink) > sum(self.fill) else WHITE, 0.16)


class Button(Control):
    """Shows `text`, or a `face` of other widgets. Either way `text` is its name in the mirror."""

    def __init__(
        self,
        text: str,
        on_press: Callable[[], object],
        look: Look,
        *,
        key: str | None = None,
        size: float = 20,
        height: float = 0,
        face: Widget | None = None,
        enabled: bool = True,
        faded: bool | None = None,
        chosen: bool | None = None,
        pad: float = PAD_ACROSS,
    ) -> None:
        self.text, self.on_press, self.look = text, on_press, look
        self.key = key or text
        self.height, self.enabled = height, enabled
        self.faded = not enabled if faded is None else faded
        self.chosen, self.pad = chosen, pad
        self.children = [face or Text(text, size, look.ink, bold=True)]

    def measure(self, ui: Context, width: float) -> Size:
        w, h = self.children[0].size(ui, width - 2 * self.pad)
        return max(ui.touch, w + 2 * self.pad), max(ui.touch, LEAST_HEIGHT, self.height, h + 2 * PAD_DOWN + LIP)

    def place(self, ui: Context, box: Box) -> None:
        self.box = box
        ui.overflow |= min(box.w, box.h) < ui.touch * 44 / 48 - SLACK / 3
        self.children[0].place(ui, box._replace(h=box.h - LIP).inset(self.pad, PAD_DOWN))

    def paint(self, ui: Context) -> None:
        painter, look = ui.painter, self.look
        top = Box(*self.box[:3], self.box.h - LIP)
        lit = self.enabled and (self.key == ui.hovered or self.key in ui.pressed)
        with painter.moved(alpha=0.5 if self.faded else 1):
            if not self.faded:
                painter.box(top.moved(0, LIP), mix(look.fill, BLACK, 0.42), look.radius)
            with painter.moved(0, LIP - 1 if self.key in ui.pressed or self.faded else 0):
                painter.box(top, look.lit if lit else look.fill, look.radius)
                if look.edge is not None:
                    painter.box(top, look.edge, look.radius, line=look.line)
                super().paint(ui)

    def press(self) -> None:
        self.on_press()

    def mirror(self, ui: Context) -> list[Node]:
        state = {"disabled": not self.enabled or None, "pressed": self.chosen}
        return [ui.node("button", spoken(self.text), self.box, key=self.key, **state)]


class Link(Button):
    """Opens an address in a new tab. The browser does that itself, through the mirror."""

    def __init__(self, text: str, address: str, look: Look, *, size: float) -> None:
        super().__init__(text, lambda: None, look, size=size)
        self.address = address

    def mirror(self, ui: Context) -> list[Node]:
        return [ui.node("link", self.text, self.box, key=self.key, address=self.address)]
