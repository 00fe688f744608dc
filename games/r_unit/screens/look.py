"""Colours, and the shapes of the keys."""

from collections.abc import Callable

from shared.draw import icons
from shared.draw.geometry import WHITE, rgb
from shared.ui.buttons import Button, Look
from shared.ui.layout import Row
from shared.ui.panels import Panel, icon
from shared.ui.text import Text
from shared.ui.widget import Widget

NIGHT, STEEL = rgb("#0d1526"), rgb("#1a2742")
CYAN, AMBER, RED, GREEN, MIST = rgb("#5fe8ff"), rgb("#ffc24a"), rgb("#ff6b6b"), rgb("#6dff8a"), rgb("#b9c8e4")
MAIN = Look(rgb("#ff9a3c"), NIGHT, radius=12)
PLAIN = Look(rgb("#2b3f69"), WHITE, radius=12)

KEY_NAMES = {"circle": "círculo", "triangle": "triângulo", "square": "quadrado"}
KEY_COLOURS = {"circle": rgb("#4db8ff"), "triangle": rgb("#ffd93d"), "square": rgb("#ff6fd8")}
KEY_SHAPES = {
    "circle": '<circle cx="12" cy="12" r="8.5" fill="none" stroke="#fff" stroke-width="4.5"/>',
    "triangle": icons.stroked("M12 3.5L21 20H3z", 4.2),
    "square": icons.stroked("M4 4h16v16H4z", 4.5),
}
BOLT = '<path d="M14 1L4 14h6l-1.5 9L20 9.5h-6.5z" fill="#fff"/>'
SIGHT = (
    icons.stroked("M12 2v5M12 17v5M2 12h5M17 12h5", 2.6)
    + '<circle cx="12" cy="12" r="6.5" fill="none" stroke="#fff" stroke-width="2.2"/>'
)
PLAY = '<path d="M7 4l13 8-13 8z" fill="#fff" stroke="#fff" stroke-width="3" stroke-linejoin="round"/>'
AGAIN = icons.stroked("M4.5 9A8 8 0 1 1 4.3 14.5M4 3.5V9h5.5", 2.8)
MAP = icons.stroked("M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14", 2.2)
FACTORY = '<path d="M2 22V10l6 3.5V10l6 3.5V10l3 1.7V2h5v20z" fill="#fff"/>'


def signed(name: str, sign: str, action: Callable[[], object], look: Look, size: float = 15) -> Button:
    face = Row(icon(sign, size * 1.2, look.ink), Text(name, size, look.ink, bold=True), gap=7)
    return Button(name, action, look, face=face, height=44, pad=10)


def panel(child: Widget, pad: tuple[float, float] = (14, 10), alpha: float = 1) -> Widget:
    return Panel(child, STEEL, edge=PLAIN.fill, radius=14, pad=pad, alpha=alpha)
