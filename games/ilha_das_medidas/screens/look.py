"""The two palettes."""

from typing import NamedTuple

from shared.draw.geometry import BLACK, WHITE, Colour, mix, rgb
from shared.tutor.theme import Theme
from shared.ui.buttons import Look

GOLD = rgb("#ffd23f")
OUTLINE = rgb("#05080f")
BROWN = rgb("#8a5a33")
DARK_BROWN = rgb("#33200f")


class Palette(NamedTuple):
    theme: Theme
    sky: Colour
    horizon: Colour
    shallows: Colour
    deep: Colour


def _palette(sky: str, horizon: str, shallows: str, deep: str, panel: str, button: str, light: str) -> Palette:
    fill = rgb(panel)
    theme = Theme(
        fill=fill,
        edge=OUTLINE,
        muted=mix(rgb(light), WHITE, 0.6),
        tones={
            "first": rgb("#ffa23e"),
            "second": rgb(light),
            "empty": mix(fill, BLACK, 0.3),
            "frame": mix(rgb(button), WHITE, 0.12),
            "ink": WHITE,
            "accent": GOLD,
            "good": rgb("#5ce39a"),
            "bad": rgb("#ff8f9c"),
            "on_fill": OUTLINE,
        },
        plain=Look(rgb(button), WHITE, OUTLINE, line=2),
        main=Look(GOLD, OUTLINE, OUTLINE, line=2),
        quiet=Look(mix(fill, rgb(button), 0.3), WHITE, OUTLINE, line=2),
    )
    return Palette(theme, rgb(sky), rgb(horizon), rgb(shallows), rgb(deep))


OCEAN = _palette("#081a33", "#1f8aa3", "#13607a", "#0b2545", "#10263f", "#13627b", "#4fd8e8")
SUNSET = _palette("#34155e", "#ff9a56", "#96306e", "#3d1660", "#2b1147", "#9c3279", "#ff9ccf")
