"""Text that players type. It may be in any script, so the browser draws what our fonts cannot."""

from collections.abc import Callable

from shared.draw.geometry import BLACK, WHITE, Box, Colour
from shared.draw.markup import LETTERS
from shared.platform.protocol import Node
from shared.ui.text import CENTRE, LEFT
from shared.ui.widget import Context, Control, Size, Widget

KNOWN = frozenset(LETTERS)
EDGE = 118, 118, 118
SMALLEST_SIZE = 9
FIELD_TEXT_SIZE = 20
"""Under 16 px, iOS zooms the page when a field gets the focus."""


def _one_line(ui: Context, text: str, size: float, box: Box, colour: Colour, align: float) -> None:
    text = "".join(letter if letter in KNOWN else "?" for letter in text)
    block = ui.painter.set(text, size, True, stack=False)
    if block.width > (room := box.w * ui.painter.px):
        size = max(SMALLEST_SIZE, 0.95 * size * room / block.width)
        block = ui.painter.set(text, size, True, stack=False)
    while block.width > room and (text := text[:-1]):
        block = ui.painter.set(f"{text}...", size, True, stack=False)
    ui.painter.text(block, box, colour, align)


class Name(Widget):
    """One line, made smaller and then cut if it is long. It takes whatever width it is given."""

    def __init__(self, text: str, size: float, colour: Colour, align: float = CENTRE) -> None:
        self.text, self.font_size, self.colour, self.align = text, size, colour, align
        self.ours = KNOWN.issuperset(text)

    def measure(self, ui: Context, width: float) -> Size:
        return 0, self.font_size * 1.3

    def paint(self, ui: Context) -> None:
        if self.ours or not ui.browser_draws:
            _one_line(ui, self.text, self.font_size, self.box, self.colour, self.align)

    def mirror(self, ui: Context) -> list[Node]:
        font = f"700 {self.font_size * ui.zoom:.1f}px/{self.box.h * ui.zoom:.1f}px system-ui"
        side = ("left", "center", "right")[round(2 * self.align)]
        style = f"color:rgb{self.colour};font:{font};text-align:{side};white-space:nowrap;text-overflow:ellipsis"
        return [ui.node("text", self.text, self.box, style=None if self.ours else f"{style};border-radius:0")]


class TextField(Control):
    """A real, visible `<input>`: a canvas opens no phone keyboard and loses dead-key accents."""

    def __init__(self, label: str, value: str, limit: int, on_edit: Callable[[str], object], hint: str = "") -> None:
        self.hint = hint
        self.key, self.value, self.limit, self.on_edit = label, value, limit, on_edit

    def measure(self, ui: Context, width: float) -> Size:
        return min(width, 160), max(ui.touch, 48)

    def paint(self, ui: Context) -> None:
        if not ui.browser_draws:
            ui.painter.box(self.box, WHITE, 16)
            ui.painter.box(self.box, EDGE, 16, line=2)
            _one_line(
                ui,
                f"{self.value}|" if self.value else self.hint or "|",
                FIELD_TEXT_SIZE,
                self.box.inset(14, 0),
                BLACK if self.value else EDGE,
                LEFT,
            )

    def edit(self, value: str) -> None:
        self.on_edit(value)

    def mirror(self, ui: Context) -> list[Node]:
        style = f"font-size:{FIELD_TEXT_SIZE * ui.zoom:.1f}px"
        return [
            ui.node(
                "field",
                self.key,
                self.box,
                key=self.key,
                value=self.value,
                limit=self.limit,
                hint=self.hint or None,
                style=style,
            )
        ]
