from itertools import groupby, pairwise

import pytest

from games.r_unit.rules import progress
from games.r_unit.rules.factory import FLOOR, WALL, Factory
from games.r_unit.rules.machinery import light_at
from games.r_unit.rules.robot import Intent, Robot
from games.r_unit.rules.world import World
from shared.saves.store import Store
from tests.support.memory import MemoryStorage

LAMP = ("lamp", 10.5, 5.5, 0, 0, "", {"reach": 14})
SENTRY = ("drone", 10.5, 2.5, 0, 0, "watcher")


def hall(*more, at=10.5 + 6.5j, **options):
    """One room, 30 by 12, with the generators along its eastern end."""
    fixed = [("room", 1, 1, 30, 12, "", {"look": "hall"}), ("start", 2.5, 2.5, 0, 0), ("exit", 29, 11, 2, 2)]
    objects = []
    for kind, x, y, w, h, *rest in [*fixed, *(("generator", 27, y, 2, 2) for y in (1, 4, 7)), *more]:
        name, extra = (*rest, *("", {})[len(rest) :])
        listed = [{"name": key, "value": value} for key, value in extra.items()]
        objects.append({"type": kind, "name": name, "x": x, "y": y, "width": w, "height": h, "properties": listed})
    about = [{"name": "title", "value": "Hall"}, {"name": "position", "value": 0}]
    world = World(
        Factory(
            "hall", {"width": 33, "height": 15, "tilewidth": 1, "properties": about, "layers": [{"objects": objects}]}
        ),
        **options,
    )
    world.robot = Robot(at)
    return world


def run(world, seconds, intent=None):
    kinds = []
    for _ in range(round(seconds * 60)):
        world.step(intent or Intent())
        kinds += [each.kind for each in world.happened]
    return kinds


@pytest.mark.parametrize(("easy", "share"), [(False, 1), (True, 0.5)])
def test_rule_1_hits_and_radiation_wear_the_armour(easy, share):
    world = hall(("radiation", 9, 5, 3, 3), easy=easy)
    run(world, 2)
    assert world.armour == pytest.approx(100 - 16 * share)
    world = hall(LAMP, SENTRY, easy=easy)
    assert run(world, 6).count("hit") == (100 - world.armour) / (10 * share) > 0


def test_rule_2_with_no_armour_the_game_ends():
    world = hall(("radiation", 9, 5, 3, 3))
    assert run(world, 13).count("defeat") == 1 and world.over and world.armour == 0
    place = world.robot.place
    run(world, 1, Intent(1))
    assert world.robot.place == place


def test_rule_3_each_generator_raises_the_light_and_opens_its_doors():
    world, lights = hall(*(("door", 3 * count, 10, 1, 1, str(count)) for count in (1, 2, 3)), ("dark", 1, 1, 2, 2)), []
    for count, y in enumerate((1.5, 5, 8.5), 1):
        lights.append(light_at(world.factory, 15 + 6j, world.power))
        assert world.heights[3 * count, 10] == WALL
        world.robot = Robot(complex(26.5, y))
        assert run(world, 0.2).count("generator") == 1 and world.heights[3 * count, 10] == FLOOR
    assert all(a < b for a, b in pairwise([*lights, light_at(world.factory, 15 + 6j, 3)]))
    assert light_at(world.factory, 2 + 2j, 3) == 0
    world.robot = Robot(30 + 12j)
    assert "victory" in run(world, 0.2) and not world.seen


def test_rule_4_a_post_gives_fifty_and_is_back_after_thirty_seconds():
    world = hall(("charger", 10.5, 6.5, 0, 0))
    assert "charge" not in run(world, 1)
    world.armour = 20
    run(world, 29.9)
    assert world.armour == 70
    run(world, 0.4)
    assert world.armour == 100


@pytest.mark.parametrize(
    ("more", "fires", "noticed"),
    [
        ([LAMP], False, True),
        ([], False, False),
        ([], True, True),
        ([LAMP, ("dark", 9, 6, 3, 2)], False, False),
        ([LAMP, ("wall", 9, 4, 3, 1)], False, False),
        ([LAMP, ("crate", 9, 4, 3, 1)], False, False),
    ],
)
def test_sight_in_light_and_in_darkness(more, fires, noticed):
    assert ("suspicious" in run(hall(SENTRY, *more), 12, Intent(fire=fires, aim=1j))) is noticed


def test_a_drone_chases_round_a_corner_searches_and_gives_up():
    world, states, places = hall(LAMP, SENTRY, ("wall", 12, 1, 1, 6), ("dark", 20, 1, 4, 4)), [], []
    for step in range(60 * 25):
        if step == 70:
            world.robot, world.drones[0].goal = Robot(22 + 2j), 16.5 + 2.5j
        world.step(Intent())
        states.append(world.drones[0].state)
        places.append(world.drones[0].place)
    assert [state for state, _ in groupby(states)][-4:] == ["suspicious", "chase", "search", "patrol"]
    assert max(place.real for place in places) > 13 and places[-1] == 10.5 + 2.5j and world.seen
    assert all(world.heights[int(place.real), int(place.imag)] == FLOOR for place in places)


def test_shots_break_a_drone_and_the_assist_finds_it():
    world = hall(SENTRY)
    run(world, 0.2)
    assert "destroyed" in run(world, 1, Intent(fire=True, aim=world.assisted(0.6 - 1j)))


def test_a_platform_carries_and_a_fall_costs_ten():
    world = hall(("pit", 9, 1, 10, 12), ("platform", 9, 6, 2, 2, "", {"east": 8}), at=10 + 7j)
    run(world, 6)
    assert world.robot.place.real == pytest.approx(18, abs=0.1) and world.armour == 100
    run(world, 0.6, Intent(1))
    world.robot = Robot(14 + 2j)
    assert "fall" in run(world, 1)
    assert world.armour == 90 and world.heights[int(world.safe_ground.real), 7] == FLOOR


def test_a_door_needs_the_key_of_its_shape():
    world = hall(
        ("door", 12, 1, 1, 12, "square"), ("key", 10.5, 6.5, 0, 0, "circle"), ("key", 8.5, 6.5, 0, 0, "square")
    )
    assert "locked" in run(world, 2, Intent(1)) and world.robot.place.real < 12
    run(world, 1, Intent(-1))
    assert "door" in run(world, 2, Intent(1)) and world.robot.place.real > 13


def test_a_run_resumes_at_its_last_generator():
    world, save = hall(SENTRY, at=26.5 + 1.5j), Store(MemoryStorage(), print).open("game")
    run(world, 1)
    run(world, 1, Intent(-1))
    world.armour = world.drones[0].hits_left = 0
    progress.keep(save, world)
    again = progress.resumed(save, world.factory)
    assert (again.robot.place, again.armour, again.power, again.drones[0].hits_left) == (26.5 + 1.5j, 100, 1, 0)
