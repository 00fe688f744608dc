"""Colours."""

from shared.draw.geometry import WHITE, Colour, rgb
from shared.ui.buttons import Look

CREAM, SAND = rgb("#fdf0d8"), rgb("#ead7b5")
INK, SOFT_INK = rgb("#43301f"), rgb("#6f5a45")
GREY = rgb("#d9d5ce")
GREEN = rgb("#1f7a3d")
MAIN = Look(rgb("#c8401c"), radius=24)
PLAIN = Look(WHITE, INK, SAND, line=2, radius=24)
CONFETTI = [rgb(each) for each in ("#ff5d5d", "#ffc83d", "#43c06a", "#3d9bff", "#b56cff")]


def ink_on(colour: Colour) -> Colour:
    luminance = sum(weight * (each / 255) ** 2.2 for weight, each in zip((0.2126, 0.7152, 0.0722), colour, strict=True))
    return (0, 0, 0) if luminance > 0.179 else WHITE
