"""An emoji as a round badge."""

from games.ilha_das_medidas.screens.look import GOLD, OUTLINE
from shared.draw.geometry import Box, Colour, rgb
from shared.draw.painter import Painter
from shared.ui.layout import Stack
from shared.ui.panels import Drawing
from shared.ui.text import Text
from shared.ui.widget import Widget

CREAM = rgb("#fff4da")


def medallion(emoji: str, side: float, rim: Colour = GOLD) -> Widget:
    """On a light disc, because the dark emoji vanish on a panel."""

    def draw(painter: Painter, box: Box) -> None:
        disc = box.centred(side, side)
        painter.box(disc, OUTLINE, side)
        painter.box(disc.inset(2), rim, side)
        painter.box(disc.inset(2 + side * 0.06), CREAM, side)

    return Stack(Drawing(draw, (side, side)), Text(emoji, side * 0.5))
