"""The round colour buttons at the foot of the screen."""

from collections.abc import Callable, Sequence
from math import ceil, cos, sin, tau
from typing import NamedTuple

from games.cores_3d.screens.look import CONFETTI, DROP, GREY, SAND, SOFT_INK, ink_on
from shared.app.stage import Stage
from shared.draw import icons
from shared.draw.geometry import BLACK, WHITE, Box, Colour, mix, overshoot
from shared.draw.painter import Painter
from shared.ui.fitting import Room
from shared.ui.layout import Limited, Space, Stack
from shared.ui.panels import Panel
from shared.ui.scrolling import Scroll, ScrollGrid
from shared.ui.widget import Widget

CELL = 58, 72
WRAPPED_PITCH, MOST_ROWS, TALL = 64, 3, 720
ARC_STEPS = 24
DABS = 10
SWELL_S = 0.45


class Swatch(NamedTuple):
    colour: Colour
    name: str
    label: str = ""
    finished: bool = False
    share: float = 0
    """How much of it has been painted."""
    mixed: bool = False
    """It opens the mixer, and is drawn with dabs of other colours."""


def _arc(share: float) -> str:
    """In steps, so that a few masks serve every model."""
    turn = tau * min(ARC_STEPS - 1, ceil(share * ARC_STEPS)) / ARC_STEPS
    return icons.stroked(
        f"M12 1A11 11 0 {int(turn > tau / 2)} 1 {12 + 11 * sin(turn):.2f} {12 - 11 * cos(turn):.2f}", 1.2
    )


class Palette:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.scroll = stage, Scroll(stage)
        self._chosen, self._chosen_at = -1, 0.0

    def view(self, room: Room, swatches: Sequence[Swatch], chosen: int, choose: Callable[[int], None]) -> Widget:
        rows = ceil(len(swatches) / max(1, (room.width - 32) // CELL[0]))
        wrapped = 1 < rows <= (MOST_ROWS if room.height > TALL else 1)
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
                for dab in range(DABS * swatch.mixed):
                    spot = box.centred(13, 13).moved(17 * sin(tau * dab / DABS), -17 * cos(tau * dab / DABS))
                    painter.shape(icons.DOT, icons.VIEW, spot, CONFETTI[dab % len(CONFETTI)])
                if swatch.share and not swatch.finished:
                    painter.shape(_arc(swatch.share), icons.VIEW, box.inset(3), ink_on(colour))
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

        if wrapped:  # A tall screen has height to spare, and a small child does not look for hidden colours.
            cell, lanes = (CELL[0], WRAPPED_PITCH), ceil(len(swatches) / rows)
            tray = ScrollGrid("Cores", self.scroll, len(swatches), cell, describe, draw, choose, bar=SAND)
            sized = Stack(Space(0, rows * WRAPPED_PITCH + 6), tray)
            return Limited(Panel(sized, WHITE, edge=SAND, radius=26, pad=(8, 2)), CELL[0] * lanes + 24)
        row = ScrollGrid("Cores", self.scroll, len(swatches), CELL, describe, draw, choose, bar=SAND, sideways=True)
        return Limited(Panel(row, WHITE, edge=SAND, radius=26, pad=(9, 2)), CELL[0] * len(swatches) + 19)
