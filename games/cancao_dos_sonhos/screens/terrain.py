"""The ground of a level, and what grows on it."""

from math import sin

from games.cancao_dos_sonhos.rules.level import Level
from games.cancao_dos_sonhos.screens.look import PALETTES, Palette
from games.cancao_dos_sonhos.screens.scenery import paint_slab
from games.cancao_dos_sonhos.screens.wardrobe import put
from shared.draw import icons
from shared.draw.geometry import BLACK, WHITE, Box, mix, rgb
from shared.draw.painter import Painter
from shared.maps.tiled import Thing

RIVER = rgb("#39c8ee")
STONE = '<path d="M1 10L6 3L17 2L23 9L21 19L11 22L3 19z" fill="#fff" stroke="#fff" stroke-linejoin="round"/>'
STONE_EVERY_PX = 52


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


def _paint_rock(painter: Painter, palette: Palette, rock: Thing, view: Box) -> None:
    """One that hangs from the top of the map reaches the top of the screen. One that he can stand on has moss."""
    top = min(0, view.y - 20) if rock.y <= 0 else rock.y
    box, body = Box(rock.x, top, rock.w, rock.y + rock.h - top), mix(palette.earth, BLACK, 0.18)
    painter.box(box.inset(-2), mix(palette.earth, BLACK, 0.55), 15)
    painter.box(box, body, 13)
    stone, inner = painter.mask(STONE, icons.VIEW, (64, 64)), box.inset(5)
    for at in range(int(max(inner.w, inner.h) // STONE_EVERY_PX)):
        along, across = at * STONE_EVERY_PX + 8, at * 0.618 % 1
        w, h = min(inner.w, 30 + at % 3 * 9), min(inner.h - 12, 18 + at % 3 * 9)
        if inner.h > inner.w:
            place = Box(inner.x + (inner.w - w) * across, inner.y + inner.h - along - h, w, h)
        else:
            place = Box(inner.x + along, inner.y + inner.h - h, w, h)
        if view.y - h < place.y < view.y + view.h:
            painter.stamp(stone, place, mix(body, WHITE if at % 3 else BLACK, 0.17), flip=at % 2 == 1)
    if rock.w > rock.h:
        painter.box(Box(box.x - 2, box.y - 2, box.w + 4, 12), palette.grass, 6)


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
        _paint_rock(painter, palette, rock, view)
    for platform in shown(things["platform"], view, 0):
        paint_slab(painter, palette, Box(platform.x, platform.y, platform.w, 32), view)
