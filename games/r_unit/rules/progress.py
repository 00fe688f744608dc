"""What is kept between visits: best times, medals, and the run under way."""

from games.r_unit.rules.factory import FLOOR, GENERATORS, KEYS, Factory, cell_of
from games.r_unit.rules.records import RUN, UNSEEN, best_time
from games.r_unit.rules.robot import Robot
from games.r_unit.rules.world import World
from shared.saves.store import Save


def keep(save: Save, world: World) -> None:
    if world.won:
        best_time(world.factory.name, world.easy).offer(save, round(world.time_s, 1))
        if not world.seen:
            UNSEEN.add(save, world.factory.name)
        return RUN.write(save, {})
    run = {"factory": world.factory.name, "easy": world.easy, "seen": world.seen, "steps": world.steps}
    found = {"keys": list(world.keys), "running": list(world.running), "explored": sorted(world.explored)}
    broken = [drone.number for drone in world.drones if not drone.hits_left]
    return RUN.write(save, {**run, **found, "broken": broken, "place": [world.checkpoint.real, world.checkpoint.imag]})


def resumed(save: Save, factory: Factory) -> World | None:
    """The run under way, at its last generator with full armour. It takes only what the map still has."""
    run = RUN.read(save)
    try:
        world = World(factory, easy=bool(run["easy"]))
        world.steps, world.seen = max(0, int(run["steps"])), bool(run["seen"])
        world.keys = [key for key in KEYS if key in run["keys"]]
        world.running = [number for number in range(GENERATORS) if number in run["running"]]
        world.explored = {number for number in range(len(factory.things["room"])) if number in run["explored"]}
        for drone in world.drones:
            drone.hits_left *= drone.number not in run["broken"]
        if factory.heights.get(cell_of(place := complex(*run["place"]))) == FLOOR:
            world.checkpoint = world.safe_ground = place
            world.robot = Robot(place)
    except (KeyError, TypeError, ValueError):
        return None
    return world
