"""Dust, sparks and fleeing enemies. Each one's place is a function of its age."""

from math import cos, sin
from typing import NamedTuple

from games.cancao_dos_sonhos.rules.world import Happening
from games.cancao_dos_sonhos.screens.look import CREAM, CREATURE_COLOURS, PINK, YELLOW
from games.cancao_dos_sonhos.screens.wardrobe import stand
from shared.draw import icons
from shared.draw.geometry import WHITE, Box, Colour, ease_out, rgb
from shared.draw.painter import Painter
from shared.draw.particles import GOLDEN_ANGLE


class Spray(NamedTuple):
    shape: str
    colour: Colour
    pieces: int
    reach: float
    life_s: float
    size: float = 16
    height: float = 1
    """How tall it is, against its width."""
    lift: float = 0


LILAC = rgb("#b98cff")
SPRAYS = {
    "run": Spray(icons.DOT, CREAM, 1, 16, 0.35, 12, 0.4, 3),
    "jump": Spray(icons.DOT, CREAM, 7, 42, 0.35, 13, 0.3),
    "land": Spray(icons.DOT, WHITE, 7, 46, 0.32, 13, 0.2, 3),
    "double-jump": Spray(icons.STAR, YELLOW, 9, 56, 0.45, 17, 0.4),
    "punch": Spray(icons.SPARKLE, YELLOW, 6, 70, 0.3, 16, 0.6, 36),
    "stomp": Spray(icons.STAR, LILAC, 12, 80, 0.55, 19, 1, 20),
    "shatter": Spray(icons.SPARKLE, LILAC, 22, 150, 0.8, 28),
    "hurt": Spray(icons.DOT, PINK, 10, 64, 0.45, 13, 1, 34),
    "heart": Spray(icons.HEART, PINK, 12, 80, 0.7, 20),
    "note": Spray(icons.SPARKLE, YELLOW, 16, 100, 0.8, 24),
    "rescue": Spray(icons.STAR, WHITE, 26, 170, 1.1, 26),
    "checkpoint": Spray(icons.SPARKLE, YELLOW, 10, 60, 0.8, 20, 1, 66),
    "bell": Spray(icons.SPARKLE, YELLOW, 9, 70, 0.6, 20, 1, -36),
    "return": Spray(icons.SPARKLE, CREAM, 12, 70, 0.6, 20, 1, 34),
    "portal": Spray(icons.STAR, YELLOW, 30, 220, 1.2, 28, 1, 60),
}


class Effects:
    def __init__(self) -> None:
        self._live: list[tuple[Happening, float]] = []

    def add(self, happening: Happening, now: float) -> None:
        if happening.kind in SPRAYS:
            self._live.append((happening, now))

    def paint(self, painter: Painter) -> None:
        now = painter.now
        self._live = [(each, born) for each, born in self._live if now - born < SPRAYS[each.kind].life_s]
        for (kind, x, y, name), born in self._live:
            spray = SPRAYS[kind]
            age = (now - born) / spray.life_s
            if kind == "stomp":
                stand(painter, "shade-hurt", x, y, 1, 1 - 0.55 * ease_out(age), 1 - age)
            sprite, colour = painter.mask(spray.shape, icons.VIEW, (48, 48)), CREATURE_COLOURS.get(name, spray.colour)
            spread, side = spray.reach * ease_out(age), spray.size * (1 - age**2)
            for at in range(spray.pieces // 4 if painter.reduced_motion else spray.pieces):
                angle, far = at * GOLDEN_ANGLE + x, spread * (0.5 + at * 37 % 50 / 100)
                left, top = x + cos(angle) * far, y - spray.lift + sin(angle) * far * spray.height
                painter.stamp(sprite, Box(left - side / 2, top - side / 2, side, side), colour)
