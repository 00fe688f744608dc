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
REGION_PX, CROWDING_PX = 160, 60
"""Each state found in a region makes the next seem that much further from the target, so dead ends are left."""
SECOND_PX, STRIDE_PX = 260, 100
"""How much nearer a second left at a gate seems, and a choice that heads for the target."""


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


def hold(world, choice, done, allowed):
    """The intents taken and the world after one choice, which `done` cuts short. None if it ends badly."""
    twin, intents = fork(world), steps_of(choice)
    for taken, intent in enumerate(intents, 1):
        twin.step(intent)
        if twin.hearts < world.hearts or twin.hero.since_hurt_s == 0 or not allowed(twin):
            return None
        if done(twin):
            return intents[:taken], twin
        if twin.won:
            return None
    return intents, twin


def search(start, target, done, allowed=lambda world: True):
    """The intents that lead to `done` with no heart lost, and the world there. None if there are none.

    A choice is played only when its turn comes, so those that lead away from the target seldom cost anything.
    It gives up only when every choice from every cell that it reached has been played.
    """
    order, seen, crowding, queue = itertools.count(), {}, Counter(), []

    def offer(world, path):
        hero, key = world.hero, cell(world)
        seen[key], region = time_left(world), (hero.x // REGION_PX, hero.y // REGION_PX, *key[-3:])
        crowding[region] += 1
        cost = CROWDING_PX * crowding[region] + abs(hero.y - target[1]) - SECOND_PX * time_left(world)
        for choice in choices(world, bool(path) and path[-1].rise):
            far = abs(hero.x + STRIDE_PX * choice.move - target[0])
            heapq.heappush(queue, (cost + far, next(order), world, path, choice))

    offer(start, [])
    while queue:
        _, _, world, path, choice = heapq.heappop(queue)
        if time_left(world) >= seen[cell(world)] and (held := hold(world, choice, done, allowed)):
            intents, twin = held
            if done(twin):
                return path + intents, twin
            if time_left(twin) > seen.get(cell(twin), -1) + 0.25:
                offer(twin, path + intents)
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
