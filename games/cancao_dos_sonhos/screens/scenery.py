"""The sky, the hills and a slab of ground."""

from collections.abc import Iterator
from math import sin

from games.cancao_dos_sonhos.screens.look import PALETTES, VIOLET, YELLOW, Palette
from games.cancao_dos_sonhos.screens.wardrobe import put
from shared.draw import icons
from shared.draw.geometry import BLACK, WHITE, Box, mix
from shared.draw.painter import Painter

HILL_WIDTH, HILL_HEIGHT = 1000, 400
FRINGE_VIEW = Box(0, 0, 120, 16)
FRINGE = '<path d="M0 0h120v4q-8 16-20 3q-9 9-19 0q-11 16-22 0q-9 10-18 0q-10 14-21 0q-10 9-20-3z" fill="#fff"/>'
SKY_LIGHTS = {"forest": "sun", "clouds": "sun", "dunes": "sun", "fair": "moon"}


def _repeats(start: float, width: float, every: float) -> Iterator[tuple[int, float]]:
    """The number and place of each repeat that shows in a window onto an endless row."""
    for number in range(int(start // every), int((start + width) // every) + 1):
        yield number, number * every - start


def paint_sky(painter: Painter, scenery: str, view: Box, horizon: float, travelled: float, time_s: float) -> None:
    """All that lies behind the ground. `view` starts at 0, 0 and is in a level's pixels."""
    palette, glow = PALETTES[scenery], max(2, horizon - 170)
    painter.gradient(Box(0, 0, view.w, glow * 0.6 + 1), palette.zenith, palette.sky)
    painter.gradient(Box(0, glow * 0.6, view.w, glow * 0.4 + 1), palette.sky, palette.horizon)
    painter.box(Box(0, glow, view.w, 172), palette.horizon)
    if light := SKY_LIGHTS.get(scenery):
        put(painter, light, Box(view.w * 0.74 - travelled * 0.02, max(40, horizon * 0.22), 140, 140))
    for number, x in _repeats(travelled * 0.07 + time_s * 6, view.w, 330) if light == "sun" else ():
        width = 150 + number * 47 % 90
        put(painter, "cloud", Box(x, (0.08 + number * 37 % 50 / 100) * horizon, width, width * 0.375), 0.75)
    for layer, pace, drop, colour in (("far", 0.14, 0, palette.far), ("near", 0.34, 70, palette.near)):
        foot = horizon + drop
        for _, x in _repeats(travelled * pace, view.w, HILL_WIDTH):
            put(painter, f"{scenery}-{layer}", Box(x, foot - HILL_HEIGHT, HILL_WIDTH, HILL_HEIGHT))
        painter.box(Box(0, foot - 1, view.w, 72 if layer == "far" else 112), colour)
    depths = mix(palette.near, VIOLET, 0.8)  # So that a pit never looks like a floor.
    painter.haze(Box(0, horizon - 40, view.w, 221), depths)
    painter.box(Box(0, horizon + 180, view.w, view.h), depths)
    dot = painter.mask(icons.DOT, icons.VIEW, (32, 32))
    for number, x in _repeats(travelled * 0.55, view.w, 85):
        y, side = number * 173 % 97 / 97 * horizon + 10 * sin(time_s * 0.8 + number), 5 + number % 3 * 2
        painter.stamp(dot, Box(x, y, side, side), YELLOW, 0.55 + 0.35 * sin(time_s * 1.7 + number * 2))


def paint_slab(painter: Painter, palette: Palette, slab: Box, view: Box) -> None:
    left, right = max(slab.x, view.x - 30), min(slab.x + slab.w, view.x + view.w + 30)
    body, dark = Box(left, slab.y, right - left, slab.h), mix(palette.earth, BLACK, 0.45)
    painter.box(body.inset(-2), dark, 15)
    painter.box(body, palette.earth, 13)
    if slab.h > 60:
        painter.haze(Box(left, slab.y + 30, body.w, slab.h - 30), dark, 0.9)
        dot, pebble = painter.mask(icons.DOT, icons.VIEW, (32, 32)), mix(palette.earth, WHITE, 0.25)
        for at in range(int(left // 70), int(right // 70) + 1):
            if slab.x + 12 < at * 70 < slab.x + slab.w - 36:
                painter.stamp(dot, Box(at * 70, slab.y + 44 + at * 53 % 110, 14 + at % 3 * 5, 10), pebble, 0.45)
    painter.box(Box(left - 2, slab.y - 2, body.w + 4, 15), palette.grass, 8)
    tufts = max(1, round(slab.w / FRINGE_VIEW.w))
    fringe, each = painter.mask(FRINGE, FRINGE_VIEW, (240, 32)), (slab.w - 6) / tufts
    for at in range(int((left - slab.x) // each), min(tufts, int((right - slab.x) // each) + 1)):
        painter.stamp(fringe, Box(slab.x + 3 + at * each, slab.y + 9, each, 13), palette.grass)
