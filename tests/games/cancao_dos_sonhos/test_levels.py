"""Every level, played through the real physics."""

import copy
import json

import pytest

from games.cancao_dos_sonhos.bake import bake
from games.cancao_dos_sonhos.rules.hero import (
    FAST_PX_PER_S,
    GRAVITY_PX_PER_S2,
    HALF_WIDTH,
    LAUNCH_PX_PER_S,
    RUN_PX_PER_S,
    SECOND_LAUNCH_PX_PER_S,
    Intent,
)
from games.cancao_dos_sonhos.rules.level import POWERS
from games.cancao_dos_sonhos.rules.world import World
from tests.games.cancao_dos_sonhos import routes
from tests.support.runner import LEVELS, MAPS, fetch, finish
from web.builder.steps import BuildError

DREAMS = {
    "clouds": ("double", "puff"),
    "dunes": ("glide", "wind"),
    "cave": ("punch", "crystal"),
    "fair": ("speed", "gate"),
}


@pytest.mark.parametrize("name", LEVELS)
def test_everything_can_be_taken_and_the_portal_reached_unhurt(name):
    world, happened = World(LEVELS[name]), set()
    for intent in routes.recorded(name):
        world.step(intent)
        happened |= {each.kind for each in world.happened}
    assert world.won and world.hearts == 5 and not happened & {"hurt", "fall"}, routes.__doc__
    assert world.left["cage"] == world.left["heart"] == world.left["note"] == [], routes.__doc__


@pytest.mark.parametrize("name", DREAMS)
def test_a_dream_has_its_power_its_obstacle_and_three_notes(name):
    level, (power, obstacle) = LEVELS[name], DREAMS[name]
    assert POWERS[level.powers - 1] == power and level.things[obstacle]
    assert (level.width, len(level.things["note"])) == (4200, 3)


def without_its_power(level):
    return level._replace(powers=level.powers - 1)


@pytest.mark.parametrize("name", ["clouds", "dunes", "cave"])
def test_a_dream_cannot_be_finished_without_its_power(name):
    assert finish(World(LEVELS[name])) and finish(World(without_its_power(LEVELS[name]))) is None


def test_the_fair_cannot_be_finished_without_speed():
    """Jumps add no speed, so nothing beats a flying start from the bell. The first gate is too tall to jump."""
    fair = LEVELS["fair"]
    bell, gate, floors = fair.things["bell"][0], fair.things["gate"][0], fair.things["ground"]

    def passes(level, speed):
        world = World(level)
        world.hero.x = bell.x + bell.w + HALF_WIDTH - 0.01
        world.step(Intent())
        assert world.seconds_open(gate.name)
        world.hero.vx = speed
        for _ in range(240):
            world.step(Intent(1))
        return ("gate", 0) in world.gone

    assert passes(fair, FAST_PX_PER_S) and not passes(without_its_power(fair), RUN_PX_PER_S)
    both_jumps_px = (LAUNCH_PX_PER_S**2 + SECOND_LAUNCH_PX_PER_S**2) / 2 / GRAVITY_PX_PER_S2
    assert min(floor.y for floor in floors + fair.things["platform"]) - both_jumps_px > gate.y


def test_no_order_of_rescues_leaves_the_forest_unwinnable():
    def orders(world):
        if not world.left["cage"]:
            assert finish(world), world.rescued
            yield world.rescued
        for at, cage in world.left["cage"]:
            found = fetch(world, "cage", at)
            assert found, f"no way to {cage.name} after {world.rescued}"
            yield from orders(found[1])

    assert len(set(orders(World(LEVELS["forest"])))) == 24


@pytest.mark.parametrize(
    ("kind", "change", "message"),
    [
        ("heart", {"type": "hart"}, "class 'hart'"),
        ("enemy", {"x": 760}, "enemy at 760, 464 has no ground"),
        ("portal", {"type": "heart"}, "one portal"),
        ("cage", {"name": "rex"}, "each cage must be named"),
    ],
)
def test_the_build_names_what_is_wrong_with_a_map(tmp_path, kind, change, message):
    tiled = copy.deepcopy(MAPS["forest"])
    next(each for layer in tiled["layers"] for each in layer["objects"] if each["type"] == kind).update(change)
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels/mine.json").write_text(json.dumps(tiled))
    with pytest.raises(BuildError, match=f"mine.json.*{message}"):
        bake(tmp_path)
