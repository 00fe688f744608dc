"""A rainbow from which a finger takes any colour."""

from collections.abc import Callable
from colorsys import hls_to_rgb

import pygame

from games.cores_3d.screens.look import INK, SAND
from shared.draw import icons
from shared.draw.geometry import WHITE, Box, Colour
from shared.draw.painter import Painter
from shared.input.pointers import Gesture, Point
from shared.ui.area import Area
from shared.ui.panels import Panel
from shared.ui.widget import Widget

GREYS = 0.1
"""The share of the rainbow's width that has no hue."""


def shade_at(across: float, down: float) -> Colour:
    red, green, blue = (
        round(255 * each) for each in hls_to_rgb(across / (1 - GREYS), 0.96 - 0.88 * down, 0.9 * (across < 1 - GREYS))
    )
    return red, green, blue


def _rainbow() -> pygame.Surface:
    sheet = pygame.Surface((60, 16), pygame.SRCALPHA)
    for x in range(60):
        for y in range(16):
            sheet.set_at((x, y), shade_at((x + 0.5) / 60, (y + 0.5) / 16))
    return sheet


class Mixer(Gesture):
    def __init__(self, on_mix: Callable[[], None]) -> None:
        self.on_mix, self._box = on_mix, Box(0, 0, 1, 1)
        self._place = 0.8, 0.3
        """Of the knob, as shares of the rainbow's width and height."""

    @property
    def colour(self) -> Colour:
        return shade_at(*self._place)

    def down(self, pointer: int, point: Point) -> None:
        x, y, w, h = self._box
        self._place = min(1, max(0, (point[0] - x) / w)), min(1, max(0, (point[1] - y) / h))
        self.on_mix()

    move = down

    def _draw(self, painter: Painter, box: Box) -> None:
        self._box = box
        painter.stamp(painter.textures.get(_rainbow, _rainbow, mask=False).middle(), box)
        knob = Box(box.x + box.w * self._place[0], box.y + box.h * self._place[1], 0, 0)
        for side, colour in ((28, INK), (25, WHITE), (19, self.colour)):
            painter.shape(icons.DOT, icons.VIEW, knob.centred(side, side), colour)

    def view(self, height: float) -> Widget:
        rainbow = Area("Todas as cores", self, lambda box: (), self._draw, (0, height))
        return Panel(rainbow, WHITE, edge=SAND, radius=12, pad=(6, 6))
