"""The colours that a game gives to the tutor's screens."""

from typing import NamedTuple

from shared.draw.geometry import Colour, mix
from shared.ui.buttons import Look
from shared.ui.figures import Tones
from shared.ui.panels import Panel
from shared.ui.widget import Widget


class Theme(NamedTuple):
    fill: Colour
    edge: Colour
    muted: Colour
    tones: Tones
    plain: Look
    main: Look
    quiet: Look

    def panel(self, child: Widget, pad: tuple[float, float] = (14, 12)) -> Panel:
        return Panel(child, self.fill, edge=self.edge, pad=pad)

    def card(self, child: Widget, colour: Colour) -> Panel:
        """A panel that stands out in a colour."""
        return Panel(child, mix(self.fill, colour, 0.1), edge=colour, line=2.5, pad=(12, 8))

    def picked(self, chosen: bool) -> Look:
        return self.plain._replace(edge=self.tones["accent"], line=4) if chosen else self.plain
