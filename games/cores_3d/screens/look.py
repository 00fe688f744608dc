"""Colours, signs, and the button that carries one."""

from collections.abc import Callable

from shared.draw import icons
from shared.draw.geometry import WHITE, Colour, rgb
from shared.ui.buttons import Button, Look
from shared.ui.layout import Row
from shared.ui.panels import icon
from shared.ui.text import Text

CREAM, SAND = rgb("#fdf0d8"), rgb("#ead7b5")
INK, SOFT_INK = rgb("#43301f"), rgb("#6f5a45")
GREY = rgb("#d9d5ce")
GREEN, GOLD = rgb("#1f7a3d"), rgb("#ffc83d")
MAIN = Look(rgb("#c8401c"), radius=24)
PLAIN = Look(WHITE, INK, SAND, line=2, radius=24)
CONFETTI = [rgb(each) for each in ("#ff5d5d", "#ffc83d", "#43c06a", "#3d9bff", "#b56cff")]

DROP = '<path d="M12 1C15 7 20 11 20 15.5A8 8 0 0 1 4 15.5C4 11 9 7 12 1z" fill="#fff"/>'
BULB = icons.stroked("M9 17c0-3-3.5-4-3.5-8.5a6.5 6.5 0 0 1 13 0C18.5 13 15 14 15 17zM10 21.5h4", 2.4)
AGAIN = icons.stroked("M4.5 9A8 8 0 1 1 4.3 14.5M4 3.5V9h5.5", 2.8)
PLAY = icons.stroked("M7 4l13 8-13 8z", 2.8)
UNDO = icons.stroked("M8 4L3 9l5 5M3.5 9H15a5.5 5.5 0 0 1 0 11h-4", 2.8)
DOWNLOAD = icons.stroked("M12 3v12M7 10l5 5 5-5M4 20.5h16", 2.8)


def signed(
    name: str, sign: str, action: Callable[[], object], look: Look = PLAIN, size: float = 15, enabled: bool = True
) -> Button:
    """Most who play cannot read yet."""
    face = Row(icon(sign, size * 1.25, look.ink), Text(name, size, look.ink, bold=True), gap=5)
    return Button(name, action, look, face=face, height=44, pad=9, enabled=enabled)


def ink_on(colour: Colour) -> Colour:
    luminance = sum(weight * (each / 255) ** 2.2 for weight, each in zip((0.2126, 0.7152, 0.0722), colour, strict=True))
    return (0, 0, 0) if luminance > 0.179 else WHITE
