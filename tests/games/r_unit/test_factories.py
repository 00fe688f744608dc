import pytest

from games.r_unit.rules.factory import DRONE_KINDS, FLOOR, KEYS, KINDS, POWERED, cell_of, middle_of
from games.r_unit.rules.world import World
from tests.support.pilot import FACTORIES, Pilot, orders, reachable

every_factory = pytest.mark.parametrize("factory", FACTORIES.values(), ids=FACTORIES)


@every_factory
def test_it_has_every_mechanic(factory):
    assert len(FACTORIES) == 3 and [kind for kind in KINDS if not factory.things[kind]] in ([], ["wall"])
    assert {door.name for door in factory.things["door"]} == {*KEYS, *POWERED}
    assert {drone.name for drone in factory.things["drone"]} == {*DRONE_KINDS}


@every_factory
def test_no_order_is_a_dead_end_and_each_generator_opens_more(factory):
    states = orders(factory)
    assert {cell for cell, height in factory.heights.items() if height == FLOOR} <= set().union(*states.values())
    start = cell_of(middle_of(factory.things["start"][0]))
    sizes = [len(reachable(factory, start, {*KEYS, *range(power)})) for power in range(4)]
    assert sizes == sorted(set(sizes))


def test_the_solver_finds_a_key_behind_its_own_door():
    factory = FACTORIES["first"]
    things = factory.things
    try:
        factory.things = {
            **things,
            "key": [key._replace(x=things["exit"][0].x, y=things["exit"][0].y) for key in things["key"]],
        }
        with pytest.raises(AssertionError, match="stuck"):
            orders(factory)
    finally:
        factory.things = things


@pytest.mark.parametrize(("name", "fires"), [("first", False), *((name, True) for name in FACTORIES)])
def test_a_bot_finishes_it_through_the_real_physics(name, fires):
    world = Pilot(World(FACTORIES[name]), fires).play()
    assert world.won and world.time_s > 150
    assert fires or all(drone.hits_left == drone.kind.hits for drone in world.drones)
