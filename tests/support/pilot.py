"""A solver and a bot for R-Unit. The bot only makes the moves that a player could."""

import json
from itertools import pairwise

from games.r_unit.rules import machinery
from games.r_unit.rules.factory import (
    FLOOR,
    GENERATORS,
    PIT,
    POWERED,
    Factory,
    cell_of,
    cells_of,
    centre_of,
    middle_of,
    within,
)
from games.r_unit.rules.robot import Intent
from games.r_unit.rules.ways import LONGEST_JUMP, SIDES, far_end, find_way, quay, rolling
from web.builder.project import ROOT

FACTORIES = {
    path.stem: Factory(path.stem, json.loads(path.read_bytes()))
    for path in sorted(ROOT.glob("games/r_unit/content/factories/*.json"))
}


def reachable(factory, start, held):
    power = sum(isinstance(each, int) for each in held)
    opened = [door for door in factory.things["door"] if door.name in held or door.name in POWERED[:power]]
    heights = {**factory.heights, **{cell: FLOOR for door in opened for cell in cells_of(door)}}
    found = set()
    find_way(start, rolling(factory, heights), found.add)
    return found


def orders(factory):
    """Every state that some order of keys and generators leads to, with what it can reach. None is a dead end."""
    things = factory.things
    prizes = {key.name: {cell_of(middle_of(key))} for key in things["key"]}
    for number, generator in enumerate(things["generator"]):
        prizes[number] = {(x + dx, y + dy) for x, y in cells_of(generator) for dx, dy in SIDES}
    states, waiting = {}, [(frozenset(), cell_of(middle_of(things["start"][0])))]
    for held, cell in waiting:
        states[held, cell] = area = reachable(factory, cell, held)
        options = {
            (held | {prize}, min(cells & area)) for prize, cells in prizes.items() if prize not in held and cells & area
        }
        leaves = bool(area & {*cells_of(things["exit"][0])})
        assert leaves == (held >= {*range(GENERATORS)}), (
            f"holding {set(held)}, the exit is {'open' if leaves else 'shut'}"
        )
        assert options or leaves, f"stuck at {cell}, holding {set(held)}"
        waiting += [each for each in options if each not in waiting]
    return states


class Pilot:
    def __init__(self, world, fires=True):
        self.world, self.fires = world, fires

    def toward(self, place, jump=False):
        world, way = self.world, place - self.world.robot.place
        aim = world.assisted(world.robot.heading) if self.fires else 0
        fire = self.fires and aim != world.robot.heading
        return Intent(way / max(0.25, abs(way)), jump, fire, aim if fire else 0)

    def reach(self, place, jump=lambda: False):
        world = self.world
        robot = world.robot
        while robot is world.robot and abs(place - robot.place) > 0.22:
            yield self.toward(place, jump())

    def wait(self, done):
        here = self.world.robot.place
        while not done():
            yield self.toward(here)

    def ride(self, here, there):
        world, factory = self.world, self.world.factory
        for number, platform in enumerate(world.things["platform"]):
            for near, far in ((platform, far_end(platform)), (far_end(platform), platform)):
                if here in quay(factory, near) and there in quay(factory, far):

                    def docked(berth, later_s=0, platform=platform):
                        return machinery.platform_at(platform, world.time_s + later_s)[:2] == berth[:2]

                    yield from self.wait(lambda near=near: docked(near) and docked(near, 0.7))
                    while not docked(far):
                        yield self.toward(middle_of(world.platforms[number]))
                    berth = min(map(centre_of, cells_of(far)), key=lambda place: abs(place - centre_of(there)))
                    yield from self.reach(berth)
                    yield from self.reach(centre_of(there))
                    return

    def follow(self, cells):
        world = self.world
        robot = world.robot
        for here, there in pairwise([cell_of(robot.place), *cells]):
            start, goal = centre_of(here), centre_of(there)
            for press in world.things["press"]:
                if within(press, goal, 0.3) and not within(press, start, 0.3):
                    yield from self.wait(lambda press=press: machinery.press_phase_s(press, world.time_s) < 1)
            far = abs(goal - start)
            if far > LONGEST_JUMP + 1 or (start.real != goal.real and start.imag != goal.imag):
                yield from self.ride(here, there)
            else:
                climbs = world.heights[there] == 1 > robot.height
                yield from self.reach(
                    goal,
                    lambda climbs=climbs: (
                        robot.standing and ((climbs and robot.height < 1) or world.heights[cell_of(robot.place)] == PIT)
                    ),
                )
                yield from self.wait(lambda: robot.standing or robot is not world.robot)
            if robot is not world.robot or (
                world.armour < 50 and (self.to_charger() or [there])[-1] != cells[-1] != there and self.to_charger()
            ):
                return

    def to_charger(self):
        world = self.world
        ready = {
            cell_of(middle_of(each)) for at, each in enumerate(world.things["charger"]) if not world.charger_wait_s(at)
        }
        return find_way(cell_of(world.robot.place), rolling(world.factory, world.heights), ready.__contains__, most=260)

    def intents(self):
        while True:
            yield from self.follow((self.world.armour < 50 and self.to_charger()) or self.world.way_on())
            for _ in range(7):
                yield Intent()

    def play(self, longest_s=900):
        for intent in self.intents():
            self.world.step(intent)
            if self.world.over or self.world.time_s > longest_s:
                break
        return self.world


CROWD = """
from cmath import rect
from games.r_unit.rules import drones, factory, robot, world as rules
world = stage.scene.world
room = max(world.things["room"], key=lambda room: sum(world.heights[cell] == 0 for cell in factory.cells_of(room)))
floor = [factory.centre_of(cell) for cell in factory.cells_of(room) if world.heights[cell] == 0]
floor.sort(key=lambda place: abs(place - factory.middle_of(room)))
world.robot, world.running = robot.Robot(floor[0]), [0, 1, 2]
world.drones = [
    drones.Drone(at, room._replace(name=factory.DRONE_KINDS[at % 3], properties={"route": [post, floor[9]]}))
    for at, post in enumerate(floor[30:90:5])
]
step = world.step
def crowded(intent):
    step(intent)
    world.armour = 100
    while len(world.shots) < 40:
        world.shots.append(rules.Shot(floor[0], rect(3, stage.random.uniform(0, 7)), 0.6, len(world.shots) % 2 == 0))
    for drone in world.drones:
        drone.hits_left = 2
world.step = crowded
"""
"""Python for the page: keeps twelve drones and forty shots alive round the robot, in the largest room."""
