"""Colours, and the sky behind every screen."""

from shared.draw.geometry import WHITE, Box, rgb
from shared.draw.painter import Painter
from shared.ui.buttons import Look

NIGHT = rgb("#150f3a")
PANEL = rgb("#261b5e")
EDGE = rgb("#5b49b8")
MIST = rgb("#cfc6ff")
FAINT = rgb("#9c8ce8")
GOLD = rgb("#ffd54a")
PLATINUM = rgb("#e6edf5")
PAPER, INK = rgb("#fff8e8"), rgb("#2d2150")
MAIN = Look(GOLD, NIGHT)
PLAIN = Look(rgb("#41319a"), WHITE)
CHOSEN = PLAIN._replace(edge=GOLD)

RARITY_COLOURS = rgb("#2f7d5b"), rgb("#2563c9"), rgb("#8a35c9"), rgb("#b3570a")
ERA_PICTURES = {
    "elementos": "item-fogo",
    "natureza": "item-floresta",
    "vida": "item-arara",
    "tecnologia": "item-foguete",
    "cultura": "item-violao",
    "ficcao": "item-saci",
}


def paint_sky(painter: Painter, screen: Box) -> None:
    painter.box(screen, NIGHT)
    painter.picture("nebula", screen.covering(1, 1))
