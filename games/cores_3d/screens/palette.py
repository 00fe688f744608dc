"""The round colour buttons at the foot of the screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.cores_3d.screens.look import GREY, SAND, SOFT_INK, ink_on
from shared.app.stage import Stage
from shared.draw import icons
from shared.draw.geometry import BLACK, WHITE, Box, Colour, mix, overshoot
from shared.draw.painter import Painter
from shared.ui.layout import Limited
from shared.ui.panels import Panel
from shared.ui.scrolling import Scroll, ScrollGrid
from shared.ui.widget import Widget

CELL = 60, 72
DROP = '<path d="M12 1C15 7 20 11 20 15.5A8 8 0 0 1 4 15.5C4 11 9 7 12 1z" fill="#fff"/>'
SWELL_S = 0.45


class Swatch(NamedTuple):
    colour: Colour
    name: str
    label: str = ""
    finished: bool = False


class Palette:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.scroll = stage, Scroll(stage)
        self._chosen, self._chosen_at = -1, 0.0

    def view(self, swatches: Sequence[Swatch], chosen: int, choose: Callable[[int], None]) -> Widget:
        if chosen != self._chosen:
            self._chosen, self._chosen_at = chosen, self.stage.now
            extent = self.scroll.grid.extent if self.scroll.grid else 4 * CELL[0]
            self.scroll.offset = max(
                0, min((chosen - 0.5) * CELL[0], max((chosen + 1.5) * CELL[0] - extent, self.scroll.offset))
            )

        def draw(painter: Painter, at: int, cell: Box) -> None:
            swatch, box = swatches[at], cell.centred(46, 46).moved(0, 4)
            colour = GREY if swatch.finished else swatch.colour
            swell = overshoot(painter.progress(self._chosen_at, SWELL_S)) if at == chosen else 0
            with painter.moved(scale=1 + 0.17 * swell, about=box.centre):
                painter.shape(icons.DOT, icons.VIEW, box.inset(-2), mix(colour, BLACK, 0.55 if at == chosen else 0.16))
                painter.shape(icons.DOT, icons.VIEW, box, colour)
                if swatch.finished:
                    painter.shape(icons.CHECK, icons.VIEW, box.inset(13), SOFT_INK)
                elif swatch.label:
                    painter.label(swatch.label, box.centre, 20, ink_on(colour))
            if at == chosen:
                drop = Box(box.x + 32, box.y - 22 + 12 * swell, 19, 19)
                painter.shape(DROP, icons.VIEW, drop.inset(-2.5), WHITE)
                painter.shape(DROP, icons.VIEW, drop, mix(colour, BLACK, 0.12))

        def describe(at: int) -> tuple[str, str]:
            return f"colour-{at + 1}", swatches[at].name + (", escolhida" if at == chosen else "")

        row = ScrollGrid("Cores", self.scroll, len(swatches), CELL, describe, draw, choose, bar=SAND, sideways=True)
        return Limited(Panel(row, WHITE, edge=SAND, radius=26, pad=(9, 2)), CELL[0] * len(swatches) + 19)
