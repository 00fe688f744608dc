"""Words on screen."""

from shared.draw.geometry import WHITE, Box, Colour
from shared.draw.markup import spoken
from shared.draw.typesetter import Block
from shared.platform.protocol import Node
from shared.ui.widget import SLACK, Context, Size, Widget

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
TITLE = "title"
"""The key of the heading where a screen's focus starts."""


class Text(Widget):
    """Wraps at spaces. `3/4` is drawn as a stacked fraction unless `stack` is off."""

    role = "text"

    def __init__(
        self,
        text: str,
        size: float = 16,
        colour: Colour = WHITE,
        *,
        bold: bool = False,
        align: float = CENTRE,
        stack: bool = True,
        key: str | None = None,
    ) -> None:
        self.key = key
        self.text, self.font_size, self.colour = text, size, colour
        self.bold, self.align, self.stack = bold, align, stack

    def _set(self, ui: Context, width: float) -> Block:
        return ui.painter.set(self.text, self.font_size, self.bold, width, self.stack)

    def measure(self, ui: Context, width: float) -> Size:
        block = self._set(ui, width)
        return block.width / ui.painter.px, block.height / ui.painter.px

    def place(self, ui: Context, box: Box) -> None:
        self.box = box
        self._block = self._set(ui, box.w)
        width, height = self._block.width / ui.painter.px, self._block.height / ui.painter.px
        ui.overflow |= width > box.w + SLACK or height > box.h + SLACK

    def paint(self, ui: Context) -> None:
        ui.painter.text(self._block, self.box, self.colour, self.align)

    def mirror(self, ui: Context) -> list[Node]:
        return [ui.node(self.role, spoken(self.text), self.box, key=self.key)] if self.text else []


class Heading(Text):
    role = "heading"

    def __init__(
        self, text: str, size: float, colour: Colour = WHITE, *, align: float = CENTRE, key: str | None = TITLE
    ) -> None:
        super().__init__(text, size, colour, bold=True, align=align, key=key)
