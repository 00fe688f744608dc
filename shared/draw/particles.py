"""A burst of stars. Each one's place is a function of time, so there is no state to step."""

from collections.abc import Sequence
from math import cos, sin

from shared.draw import icons
from shared.draw.geometry import Box, Colour, ease_out
from shared.draw.painter import Painter

COUNT = 22
BURST_S = 0.95
GOLDEN_ANGLE = 2.39996
FALL = 70


def burst(painter: Painter, centre: tuple[float, float], start: float, colours: Sequence[Colour]) -> None:
    progress = painter.progress(start, BURST_S)
    if not 0 < progress < 1:
        return
    star = painter.mask(icons.STAR, icons.VIEW, (48, 48))
    for at in range(COUNT):
        angle, reach = at * GOLDEN_ANGLE, (70 + at * 37 % 100) * ease_out(progress)
        x, y = centre[0] + cos(angle) * reach * 1.2, centre[1] + sin(angle) * reach * 0.8 + FALL * progress**2
        side = (11 + at % 4 * 4) * (1 - progress**3)
        box = Box(x - side / 2, y - side / 2, side, side)
        painter.stamp(star, box, colours[at % len(colours)], angle=at * 40 + progress * 220)
