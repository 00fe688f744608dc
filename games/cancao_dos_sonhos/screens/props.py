"""What stands or floats in a dream: cages, hearts, the portal, obstacles."""

from math import ceil, sin

from games.cancao_dos_sonhos.rules.world import PUFF_HOLDS_S, World
from games.cancao_dos_sonhos.screens.look import VIOLET, YELLOW
from games.cancao_dos_sonhos.screens.terrain import shown
from games.cancao_dos_sonhos.screens.wardrobe import frame_of, put, stand
from shared.draw.geometry import Box, rgb
from shared.draw.painter import Painter
from shared.maps.tiled import Thing

WIND = rgb("#6fd8ff")
GATE_PIECE_PX = 80


def portal_words(world: World) -> str:
    cages = len(world.level.things["cage"])
    return "" if not cages else "TÉ ✦" if world.portal_open else f"LIBERTE {cages} BICHINHOS"


def _tag(painter: Painter, text: str, x: float, y: float, size: float) -> None:
    width = painter.set(text, size, True).width / painter.px + 26
    painter.box(Box(x - width / 2, y - size * 0.9, width, size * 1.8), VIOLET, size, alpha=0.85)
    painter.label(text, (x, y), size, YELLOW)


def _column(painter: Painter, name: str, x: float, width: float, foot: float, view: Box, alpha: float = 1) -> None:
    """Pieces from a foot up to the top of the screen."""
    for piece in range(ceil((foot - view.y) / GATE_PIECE_PX)):
        put(painter, name, Box(x, foot - (piece + 1) * GATE_PIECE_PX, width, GATE_PIECE_PX), alpha)


def _paint_wind(painter: Painter, wind: Thing, time_s: float) -> None:
    painter.box(Box(*wind[:4]), WIND, 60, alpha=0.38)
    for gust in range(int(wind.h // 70)):
        height = (gust * 70 + time_s * 190) % wind.h
        box = Box(wind.x + 8 + gust * 53 % max(1, wind.w - 70), wind.y + wind.h - height - 28, 56, 56)
        put(painter, "gust", box, min(1, height / 80, (wind.h - height) / 80), -90)


def _paint_gates(painter: Painter, world: World, view: Box) -> None:
    for at, gate in enumerate(world.level.things["gate"]):
        if shown([gate], view):
            opened = 1 if ("gate", at) in world.gone else min(1, world.seconds_open(gate.name) * 5)
            _column(painter, "gate", gate.x, gate.w, gate.y + gate.h, view, 1 - 0.82 * opened)
    for bell in shown(world.level.things["bell"], view):
        ringing = world.seconds_open(bell.name) > bell.properties["seconds"] - 0.8
        put(painter, "bell-rung" if ringing else "bell-still", Box(*bell[:4]))


def paint_countdown(painter: Painter, world: World, x: float, y: float) -> None:
    """Over Gabriel's head, how long the gate ahead will wait."""
    waiting = {gate.name for _, gate in world.left["gate"]}
    for bell in world.level.things["bell"]:
        if bell.name in waiting and (share := world.seconds_open(bell.name) / bell.properties["seconds"]):
            painter.box(Box(x - 42, y - 118, 84, 16), VIOLET, 8)
            painter.box(Box(x - 39, y - 115, max(10, 78 * share), 10), YELLOW, 5)


def paint_props(painter: Painter, world: World, view: Box, time_s: float) -> None:
    things = world.level.things

    def left(kind: str) -> list[Thing]:
        return shown([thing for _, thing in world.left[kind]], view)

    for wind in left("wind"):
        _paint_wind(painter, wind, time_s)
    for at, point in enumerate(things["checkpoint"]):
        if shown([point], view):
            lantern = "lantern-on" if at <= world.checkpoint else "lantern-off"
            put(painter, lantern, Box(point.x + point.w - 20, point.y + point.h - 88, 40, 90))
    for portal in left("portal"):
        put(painter, "portal-open" if world.portal_open else "portal-shut", Box(*portal[:4]))
        if words := portal_words(world):
            _tag(painter, words, portal.x + portal.w / 2, portal.y - 26, 20)
            if world.portal_open:
                stand(painter, frame_of("te-cheer", 2, time_s, 3), portal.x + portal.w / 2, portal.y + portal.h, -1)
    for at, puff in enumerate(things["puff"]):
        if shown([puff], view):
            age = world.puff_age_s(at)
            alpha = 1 - 0.5 * age / PUFF_HOLDS_S if age < PUFF_HOLDS_S else 0.14
            shiver = 2.5 * sin(time_s * 45) if 0 < age < PUFF_HOLDS_S else 0
            put(painter, "puff", Box(puff.x + shiver, puff.y - 6, puff.w, 44), alpha)
    for thorns in left("thorns"):
        count = max(1, round(thorns.w / 40))
        for piece in range(count):
            put(painter, "thorns", Box(thorns.x + piece * thorns.w / count, thorns.y + 2, thorns.w / count, thorns.h))
    for crystal in left("crystal"):
        put(painter, "crystal", Box(*crystal[:4]))
    _paint_gates(painter, world, view)
    for cage in left("cage"):
        floors = things["ground"] + things["platform"]
        floor = next((f for f in floors if f.x <= cage.x <= f.x + f.w and 0 < f.y - cage.y < 60), None)
        foot = floor.y if floor else cage.y + 42
        if floor is None:
            _column(painter, "vine", cage.x - 10, 20, foot - 80, view)
        stand(painter, frame_of(f"{cage.name}-idle", 2, time_s, 2), cage.x, foot - 10, -1)
        put(painter, "cage", Box(cage.x - 36, foot - 84, 72, 84), 0.92)
    for kind, height in (("heart", 38), ("note", 46)):
        for thing in left(kind):
            beat = time_s * 3 + thing.x
            box = Box(thing.x, thing.y + 6 * sin(beat), 0, 0).centred(38, height)
            with painter.moved(scale=1 + 0.07 * sin(2 * beat), about=box.centre):
                put(painter, kind, box)
