"""The ground of a level, and what grows on it."""

from math import sin

from games.cancao_dos_sonhos.rules.level import Level
from games.cancao_dos_sonhos.screens.look import PALETTES
from games.cancao_dos_sonhos.screens.scenery import paint_slab
from games.cancao_dos_sonhos.screens.wardrobe import put
from shared.draw.geometry import BLACK, WHITE, Box, mix, rgb
from shared.draw.painter import Painter
from shared.maps.tiled import Thing

RIVER = rgb("#39c8ee")


def paint_plants(painter: Painter, scenery: str, ground: Thing, view: Box) -> None:
    for at, x in enumerate(range(int(ground.x) + 90, int(ground.x + ground.w) - 80, 380), int(ground.x) // 70):
        if view.x - 150 < x < view.x + view.w + 150:
            size = 0.85 + at % 3 * 0.13
            tree = Box(x - 130 * size, ground.y + 6 - 340 * size, 260 * size, 340 * size)
            put(painter, f"{scenery}-tall-{at % 2 + 1}", tree)
    for at, x in enumerate(range(int(ground.x) + 12, int(ground.x + ground.w) - 70, 135), int(ground.x) // 70):
        if view.x - 90 < x < view.x + view.w:
            put(painter, f"{scenery}-small-{at % 3 + 1}", Box(x + at * 17 % 25, ground.y - 38, 48, 40))


def _paint_river(painter: Painter, river: Thing, depth: float, time_s: float) -> None:
    painter.gradient(Box(river.x - 10, river.y, river.w + 20, depth), RIVER, mix(RIVER, BLACK, 0.4))
    for row in range(7):
        sway = sin(time_s * 2 + row * 1.9) * river.w * 0.2
        painter.box(Box(river.x + river.w * 0.28 + sway, river.y + row * 24, river.w * 0.44, 4), WHITE, 2, alpha=0.85)


def shown(things: list[Thing], view: Box, margin: float = 160) -> list[Thing]:
    return [thing for thing in things if view.x - margin - thing.w < thing.x < view.x + view.w + margin]


def paint_terrain(painter: Painter, level: Level, view: Box, time_s: float) -> None:
    palette, things, foot = PALETTES[level.scenery], level.things, view.y + view.h + 20
    grounds = shown(things["ground"], view)
    for ground in grounds:
        paint_plants(painter, level.scenery, ground, view)
    for river in shown(things["river"], view):
        _paint_river(painter, river, foot - river.y, time_s)
    for ground in shown(grounds, view, 0):
        paint_slab(painter, palette, Box(ground.x, ground.y, ground.w, max(200, foot - ground.y)), view)
    for rock in shown(things["rock"], view, 0):
        top = view.y - 20 if rock.y <= 0 else rock.y
        box = Box(rock.x, top, rock.w, rock.y + rock.h - top)
        painter.box(box.inset(-2), mix(palette.earth, BLACK, 0.45), 15)
        painter.box(box, palette.earth, 13)
        painter.box(box.inset(7), mix(palette.earth, WHITE, 0.14), 8, line=3)
    for platform in shown(things["platform"], view, 0):
        paint_slab(painter, palette, Box(platform.x, platform.y, platform.w, 32), view)
