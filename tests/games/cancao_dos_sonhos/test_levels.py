"""Every level, searched through the real physics."""

import copy
import json

import pytest

from games.cancao_dos_sonhos.bake import bake
from games.cancao_dos_sonhos.rules.level import POWERS
from games.cancao_dos_sonhos.rules.world import World
from tests.support.runner import LEVELS, MAPS, fetch, finish, playthrough
from web.builder.steps import BuildError

DREAMS = {
    "clouds": ("double", "puff"),
    "dunes": ("glide", "wind"),
    "cave": ("punch", "crystal"),
    "fair": ("speed", "gate"),
}


@pytest.mark.parametrize("name", LEVELS)
def test_everything_can_be_taken_and_the_portal_reached_unhurt(name):
    intents, _ = playthrough(World(LEVELS[name]), ("cage", "heart", "note"))
    world = World(LEVELS[name])
    for intent in intents:
        world.step(intent)
    assert world.won and world.hearts == 5
    assert world.left["cage"] == world.left["heart"] == world.left["note"] == []


@pytest.mark.parametrize("name", DREAMS)
def test_a_dream_cannot_be_finished_without_its_power(name):
    level, (power, obstacle) = LEVELS[name], DREAMS[name]
    assert POWERS[level.powers - 1] == power and level.things[obstacle]
    assert (level.width, len(level.things["note"])) == (4200, 3)
    assert finish(World(level._replace(powers=level.powers - 1))) is None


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
