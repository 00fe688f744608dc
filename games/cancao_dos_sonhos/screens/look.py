"""Colours, names and the panel that every menu stands on."""

from collections.abc import Callable
from typing import NamedTuple

from games.cancao_dos_sonhos.rules.kept import GENTLE
from shared.draw import icons
from shared.draw.geometry import BLACK, WHITE, Colour, rgb
from shared.saves.store import Save
from shared.ui.buttons import Button, Look
from shared.ui.layout import Limited, Row, Stack
from shared.ui.panels import Drawing, Panel, icon
from shared.ui.text import Text
from shared.ui.widget import Widget

VIOLET = rgb("#2c1a54")
CREAM = rgb("#fff3cf")
YELLOW = rgb("#ffe066")
PINK = rgb("#ff7ab6")
PILL = Look(rgb("#c41f70"), WHITE, radius=40)
QUIET = Look(rgb("#533a94"), WHITE, radius=40)

SMALL_LABEL_WIDTH = 126
"""Small buttons share a row, so a longer name wraps to leave room for its sign."""
KEYS = "Setas / A D para andar · Espaço para pular · J / X para o soco mágico"
PLAY = '<path d="M6 4.5L19 12L6 19.5z" fill="#fff" stroke="#fff" stroke-width="3.5" stroke-linejoin="round"/>'
AGAIN = icons.stroked("M5 9A8 8 0 1 1 4.5 14.5M4 3.5V9.5H10", 3)
MOON = '<path d="M10 2A10 10 0 1 0 22 14A8.5 8.5 0 0 1 10 2z" fill="#fff"/>'
FLAG = '<path d="M5 3H21L17 8.5L21 14H5z" fill="#fff"/>' + icons.stroked("M5 3V21.5", 2.6)
NOTE = (
    '<path d="M7.5 4L22 1V18H19.5V6.5L10 8.5V20H7.5z" fill="#fff"/>'
    '<circle cx="6" cy="19.8" r="4" fill="#fff"/><circle cx="18" cy="17.8" r="4" fill="#fff"/>'
)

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
    return Panel(child, rgb("#4b2f9c"), edge=CREAM, line=1.5, radius=18, pad=(10, 4), alpha=0.9)


def signed(name: str, sign: str, press: Callable[[], object], look: Look, size: float) -> Button:
    """A button that a child who cannot read knows by its sign."""
    gap, side = size * 0.4, size * 1.1
    words = Limited(Text(name, size, look.ink, bold=True), 1e5 if size > 15 else SMALL_LABEL_WIDTH)
    return Button(name, press, look, face=Row(icon(sign, side, look.ink), words, gap=gap), height=size * 2.4, pad=8)


def note_row(found: list[bool], side: float) -> Widget:
    """Decoration: say the same in words."""
    return Row(*(icon(NOTE, side, YELLOW if each else rgb("#9583cf")) for each in found), gap=side * 0.2)


def gentle_button(save: Save) -> Button:
    on, name = GENTLE.read(save), "Modo suave"
    face = Row(icon(icons.CHECK if on else icons.RING, 18, YELLOW if on else WHITE), Text(name, 14, bold=True), gap=6)
    return Button(name, lambda: GENTLE.write(save, not on), QUIET, face=face, chosen=on)
