"""A search that plays A Canção dos Sonhos through its real physics. It knows buttons, and no rule."""

import copy
import heapq
import itertools
from collections import Counter

from games.cancao_dos_sonhos import bake
from games.cancao_dos_sonhos.rules.hero import Intent
from games.cancao_dos_sonhos.rules.level import read_level
from web.builder.project import ROOT

MAPS = bake.bake(ROOT / "games/cancao_dos_sonhos/content").data["maps"]
LEVELS = {name: read_level(name, tiled) for name, tiled in MAPS.items()}
HOLD_STEPS = 12
"""A child changes buttons no more often than five times a second."""


def fork(world):
    twin = copy.copy(world)
    twin.hero = copy.copy(world.hero)
    return twin


def choices(world, holding_jump):
    hero = world.hero
    can_jump = hero.floor is not None or (hero.spare_jump and "double" in world.powers)
    for move in (1, -1, 0):
        yield Intent(move, rise=holding_jump and hero.floor is None, punch=True)
        if can_jump or ("glide" in world.powers and not holding_jump):
            yield Intent(move, jump=True, rise=True, punch=True)
        if hero.gliding:
            yield Intent(move)


def steps_of(choice):
    return [choice, *[choice._replace(jump=False, punch=False)] * (HOLD_STEPS - 1)]


def cell(world):
    """States in one cell count as the same, unless the later one has more time left at a gate."""
    hero = world.hero
    opened = sum(kind in ("crystal", "gate") for kind, _ in world.gone)
    place = hero.x // 48, hero.y // 60, round(hero.vx / 300), round(hero.vy / 400)
    return *place, hero.spare_jump, hero.floor is None, opened


def time_left(world):
    return max((world.seconds_open(gate.name) for _, gate in world.left["gate"]), default=0)


def search(start, target, done, allowed=lambda world: True):
    """The intents that lead to `done` with no heart lost, and the world there. None if there are none."""
    order, seen, crowding = itertools.count(), {}, Counter()
    queue = [(0, next(order), start, ())]
    while queue:
        _, _, world, path = heapq.heappop(queue)
        if time_left(world) < seen.get(cell(world), 0):
            continue
        for choice in choices(world, bool(path) and path[-1].rise):
            twin = fork(world)
            for taken, intent in enumerate(steps_of(choice), 1):
                twin.step(intent)
                if twin.hearts < world.hearts or twin.hero.since_hurt_s == 0 or not allowed(twin):
                    break
                if done(twin):
                    return [*itertools.chain(*map(steps_of, path)), *steps_of(choice)[:taken]], twin
                if twin.won:
                    break
            else:
                key, hero = cell(twin), twin.hero
                if time_left(twin) > seen.get(key, -1) + 0.25:
                    seen[key], region = time_left(twin), (hero.x // 160, hero.y // 160, *key[-3:-1], key[-1])
                    crowding[region] += 1
                    far = abs(hero.x - target[0]) + abs(hero.y - target[1]) - 260 * time_left(twin)
                    heapq.heappush(queue, (far + 90 * crowding[region], next(order), twin, (*path, choice)))
    return None


def fetch(world, kind, at):
    """Takes one thing, frees no other creature on the way, and ends on firm ground."""
    puffs, cages = world.level.things["puff"], {each for each, _ in world.left["cage"]} - {at if kind == "cage" else -1}

    def allowed(now):
        return not any(("cage", each) in now.gone for each in cages)

    target = world.level.things[kind][at]
    if taken := search(world, target, lambda now: (kind, at) in now.gone, allowed):
        landed = search(taken[1], target, lambda now: now.hero.floor and now.hero.floor not in puffs, allowed)
        return landed and (taken[0] + landed[0], landed[1])
    return None


def finish(world):
    portal = world.level.portal
    return search(world, (portal.x + portal.w, portal.y + portal.h), lambda now: now.won)


def playthrough(world, kinds=("cage",)):
    """The intents that take everything of those kinds, from left to right, and then the portal."""
    intents = []
    wanted = sorted((thing.x, kind, at) for kind in kinds for at, thing in world.left[kind])
    for _, kind, at in wanted:
        if (kind, at) not in world.gone:
            found = fetch(world, kind, at)
            assert found, f"{world.level.name}: no way to {kind} {at}"
            intents, world = intents + found[0], found[1]
    found = finish(world)
    assert found, f"{world.level.name}: no way to the portal"
    return intents + found[0], found[1]


def perform(intents, press, release, advance):
    """Plays intents on a keyboard. `advance` lets that many steps pass."""
    held = set()
    for intent, same in itertools.groupby(intents):
        wanted = {"ArrowLeft": intent.move < 0, "ArrowRight": intent.move > 0, " ": intent.rise, "j": intent.punch}
        fresh = {" ": intent.jump, "j": intent.punch}
        for key, down in wanted.items():
            if key in held and (not down or fresh.get(key)):
                held.remove(key)
                release(key)
            if down and key not in held:
                held.add(key)
                press(key)
        advance(len(list(same)))
    for key in held:
        release(key)
