"""Colours, names and the panel that every menu stands on."""

from typing import NamedTuple

from games.cancao_dos_sonhos.rules.progress import GENTLE
from shared.draw import icons
from shared.draw.geometry import BLACK, WHITE, Colour, rgb
from shared.saves.store import Save
from shared.ui.buttons import Button, Look
from shared.ui.layout import Row, Stack
from shared.ui.panels import Drawing, Panel, icon
from shared.ui.text import Text
from shared.ui.widget import Widget

VIOLET = rgb("#2c1a54")
CREAM = rgb("#fff3cf")
YELLOW = rgb("#ffe066")
PINK = rgb("#ff7ab6")
PILL = Look(rgb("#d42a7c"), WHITE, radius=40)
QUIET = Look(rgb("#533a94"), WHITE, radius=40)

POWER_NAMES = {"double": "Pulo duplo", "glide": "Planar", "punch": "Supersoco", "speed": "Velocidade"}
POWER_TIPS = {
    "double": "Pule de novo no ar.",
    "glide": "Segure o pulo.",
    "punch": "O soco vai mais longe.",
    "speed": "Agora você corre mais.",
}
HATS = ("florido", "florido"), ("estrela", "estrela"), ("nuvem", "nuvem"), ("coracao", "coração")
"""The picture and the name of the hat that comes with each power."""
CREATURE_COLOURS = {"spark": YELLOW, "moth": rgb("#62e6f5"), "bunny": PINK, "leaf": rgb("#8fe65a")}


class Palette(NamedTuple):
    zenith: Colour
    sky: Colour
    horizon: Colour
    far: Colour
    near: Colour
    earth: Colour
    grass: Colour


PALETTES = {
    name: Palette(*map(rgb, colours.split()))
    for name, colours in {
        "forest": "#6ec6f5 #bdf0cf #fff6c0 #92d5bf #4fa89c #35914f #a5ec6e",
        "clouds": "#a99bee #f7b9de #ffe8d2 #e9c6f0 #c4a6ec #8468d2 #fff2fb",
        "dunes": "#8a86dc #ffada0 #ffe6a6 #f9d9b4 #f0c490 #cf8446 #ffedb4",
        "cave": "#0d1444 #163a78 #1f7c9c #1c5a8a #122f60 #5666bc #8ff2e2",
        "fair": "#161048 #3c2a84 #c0649e #533c8e #34266a #b8623f #ffd27a",
    }.items()
}


def panel(child: Widget, pad: tuple[float, float] = (20, 16)) -> Widget:
    shadow = Drawing(lambda painter, box: painter.box(box.moved(0, 9), BLACK, 30, alpha=0.28))
    return Stack(shadow, Panel(child, VIOLET, edge=CREAM, line=5, radius=30, pad=pad, alpha=0.96))


def badge(child: Widget) -> Widget:
    return Panel(child, rgb("#5a3cb0"), edge=CREAM, line=1.5, radius=18, pad=(10, 4), alpha=0.88)


def gentle_button(save: Save) -> Button:
    on, name = GENTLE.read(save), "Modo suave"
    face = Row(icon(icons.CHECK if on else icons.RING, 18, YELLOW if on else WHITE), Text(name, 14, bold=True), gap=6)
    return Button(name, lambda: GENTLE.write(save, not on), QUIET, face=face, chosen=on)
