"""Colours, and the shapes of the keys."""

from shared.draw import icons
from shared.draw.geometry import WHITE, rgb
from shared.ui.buttons import Look
from shared.ui.panels import Panel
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


def panel(child: Widget, pad: tuple[float, float] = (14, 10), alpha: float = 0.94) -> Widget:
    return Panel(child, STEEL, edge=PLAIN.fill, radius=14, pad=pad, alpha=alpha)
