"""One run through a factory."""

from cmath import phase, rect
from typing import NamedTuple

from games.r_unit.rules import machinery
from games.r_unit.rules.drones import Drone
from games.r_unit.rules.factory import (
    FLOOR,
    GENERATORS,
    POWERED,
    WALL,
    Cell,
    Factory,
    Place,
    cell_of,
    cells_of,
    centre_of,
    middle_of,
    within,
)
from games.r_unit.rules.robot import NEVER_S, RADIUS_M, STEP_S, Intent, Robot
from games.r_unit.rules.ways import SIDES, clear_for, find_way, rolling

FULL_ARMOUR, HIT, RADIATION_PER_S, CHARGE = 100, 10, 8, 50
RECHARGE_S, SAFE_S = 30, 0.6
NOTICE_S, EASY_NOTICE_S = 0.75, 1.5
DARK_BELOW, MUZZLE_GLOW_S = 0.22, 0.8
RELOAD_S, SHOT_HEIGHT_M, SHOT_RANGE_M = 0.3, 0.6, 9.5
OUR_SHOT_M_PER_S, THEIR_SHOT_M_PER_S = 14, 6.5
DRONE_RADIUS_M, PICKUP_M, GENERATOR_REACH_M, DOOR_REACH_M = 0.55, 0.9, 0.75, 1.4
BELT_M_PER_S = 1.7
FALLEN_M = -3
AWAKE_WITHIN_M, CALLED_WITHIN_M = 19, 9
THINK_EVERY_STEPS = 6
ASSIST_ANGLE, ASSIST_M = 1.1, 5.5


class Happening(NamedTuple):
    kind: str
    place: Place
    name: str = ""


class Shot:
    def __init__(self, place: Place, velocity: Place, height: float, ours: bool) -> None:
        self.place, self.stride, self.height, self.ours = place, velocity * STEP_S, height, ours
        self.steps_left = SHOT_RANGE_M / abs(self.stride)


class World:
    def __init__(self, factory: Factory, *, easy: bool = False) -> None:
        self.factory, self.things, self.easy = factory, factory.things, easy
        self.heights = dict(factory.heights)
        self.steps, self.armour = 0, float(FULL_ARMOUR)
        self.checkpoint = self.safe_ground = middle_of(self.things["start"][0])
        self.robot = Robot(self.checkpoint)
        self.drones = [Drone(number, thing) for number, thing in enumerate(self.things["drone"])]
        self.awake: list[Drone] = []
        self.shots: list[Shot] = []
        self.platforms = self.things["platform"]
        self.keys: list[str] = []
        self.running: list[int] = []
        """The generators that are on, by number."""
        self.opened_at: dict[int, float] = {}
        self.charged_at: dict[int, float] = {}
        self.explored: set[int] = set()
        self.happened: list[Happening] = []
        self.hidden = self.seen = self.won = False
        self.since_hit_s = self.since_shot_s = NEVER_S
        self._at_locked_door = False

    @property
    def time_s(self) -> float:
        return self.steps * STEP_S

    @property
    def power(self) -> int:
        return len(self.running)

    @property
    def over(self) -> bool:
        return self.won or self.armour <= 0

    def charger_wait_s(self, number: int) -> float:
        return max(0, self.charged_at.get(number, -RECHARGE_S) + RECHARGE_S - self.time_s)

    def can_open(self, door: str) -> bool:
        return door in self.keys or door in POWERED[: self.power]

    def assisted(self, aim: Place) -> Place:
        """Toward the drone in sight that is nearest to that direction, if any is near it."""
        ways = [drone.place - self.robot.place for drone in self.awake if drone.hits_left]
        near = [way for way in ways if abs(way) < ASSIST_M and (abs(phase(way / aim)) < ASSIST_ANGLE or abs(way) < 3)]
        seen = (way for way in near if clear_for(self.heights, self.robot.place, way) == 1)
        return min(seen, key=lambda way: abs(way) + 4 * abs(phase(way / aim)), default=aim)

    def way_on(self) -> list[Cell]:
        """To the nearest key, generator or exit that is wanted now."""
        heights = dict(self.heights)
        heights.update(
            (cell, FLOOR) for door in self.things["door"] if self.can_open(door.name) for cell in cells_of(door)
        )
        goals = {cell_of(middle_of(key)) for key in self.things["key"] if key.name not in self.keys}
        for number, generator in enumerate(self.things["generator"]):
            goals.update(
                () if number in self.running else ((x + dx, y + dy) for x, y in cells_of(generator) for dx, dy in SIDES)
            )
        if self.power == GENERATORS:
            goals = set(cells_of(self.things["exit"][0]))
        start = cell_of(self.robot.place)
        start = start if heights[start] >= FLOOR else cell_of(self.safe_ground)
        return find_way(start, rolling(self.factory, heights), goals.__contains__) or []

    def step(self, intent: Intent) -> None:
        robot, self.happened = self.robot, []
        if self.over:
            return
        self.steps += 1
        self.since_hit_s += STEP_S
        self.since_shot_s += STEP_S
        carried = self._carry()
        if moved := robot.step(intent, self.heights, self.platforms, carried):
            self._note(moved)
        if intent.fire and self.since_shot_s >= RELOAD_S:
            self.since_shot_s = 0
            self.shots.append(Shot(robot.place, robot.aim * OUR_SHOT_M_PER_S, robot.height + SHOT_HEIGHT_M, True))
            self._note("shot")
        self._meet_hazards()
        if self.steps % THINK_EVERY_STEPS == 1:
            self._take_stock()
            self._use_things()
        for drone in self.awake:
            self._fly(drone)
        self.shots = [shot for shot in self.shots if self._carry_on(shot)]
        if self.armour <= 0:
            self.armour = 0
            self._note("defeat")

    def _note(self, kind: str, place: Place | None = None, name: str = "") -> None:
        self.happened.append(Happening(kind, self.robot.place if place is None else place, name))

    def _carry(self) -> Place:
        """Moves the platforms, and returns how far they or a belt take the robot."""
        robot, before = self.robot, self.platforms
        self.platforms = [machinery.platform_at(platform, self.time_s) for platform in self.things["platform"]]
        for old, new in zip(before, self.platforms, strict=True):
            if within(old, robot.place, RADIUS_M) and robot.height >= 0 and self.heights[cell_of(robot.place)] < FLOOR:
                return complex(new.x - old.x, new.y - old.y)
        return self.factory.belts.get(cell_of(robot.place), 0) * BELT_M_PER_S * STEP_S * (robot.height == FLOOR)

    def _hurt(self, amount: float) -> None:
        self.armour -= amount / 2 if self.easy else amount

    def _hit(self, kind: str = "hit") -> None:
        if self.since_hit_s >= SAFE_S or kind == "fall":
            self.since_hit_s = 0
            self._hurt(HIT)
            self._note(kind)

    def _meet_hazards(self) -> None:
        robot, cell = self.robot, cell_of(self.robot.place)
        if cell in self.factory.radiation:
            self._hurt(RADIATION_PER_S * STEP_S)
            if self.steps % 30 == 0:
                self._note("radiation")
        elif (
            robot.height == FLOOR == self.heights[cell]
            and cell not in self.factory.belts
            and not any(within(press, robot.place, 1) for press in self.things["press"])
        ):
            self.safe_ground = centre_of(cell)
        for press in self.things["press"]:
            if within(press, robot.place, 7):
                if 0 <= machinery.press_phase_s(press, self.time_s) - machinery.PRESS_LANDS_AT_S < STEP_S:
                    self._note("slam", middle_of(press))
                if within(press, robot.place) and machinery.press_height(press, self.time_s) < 0.8:
                    self._hit()
        if robot.height < FALLEN_M:
            self.robot = Robot(self.safe_ground)
            self._hit("fall")

    def _take_stock(self) -> None:
        place = self.robot.place
        self.awake = [
            each
            for each in self.drones
            if each.hits_left and (each.state != "patrol" or abs(each.place - place) < AWAKE_WITHIN_M)
        ]
        self.hidden = (
            self.since_shot_s > MUZZLE_GLOW_S and machinery.light_at(self.factory, place, self.power) < DARK_BELOW
        )
        if (room := self.factory.room_at[cell_of(place)]) not in self.explored:
            self.explored.add(room)
            self._note("room", name=self.things["room"][room].name)

    def open_door(self, number: int) -> None:
        self.opened_at[number] = self.time_s
        self.heights.update(dict.fromkeys(cells_of(self.things["door"][number]), FLOOR))

    def _use_things(self) -> None:
        place, things = self.robot.place, self.things
        for key in things["key"]:
            if key.name not in self.keys and abs(middle_of(key) - place) < PICKUP_M:
                self.keys.append(key.name)
                self._note("key", middle_of(key), key.name)
        for number, charger in enumerate(things["charger"]):
            if (
                abs(middle_of(charger) - place) < PICKUP_M
                and 0 < self.armour < FULL_ARMOUR
                and not self.charger_wait_s(number)
            ):
                self.armour, self.charged_at[number] = min(FULL_ARMOUR, self.armour + CHARGE), self.time_s
                self._note("charge", middle_of(charger))
        for number, generator in enumerate(things["generator"]):
            if number not in self.running and within(generator, place, GENERATOR_REACH_M):
                self.running.append(number)
                self.checkpoint = self.safe_ground
                self._note("generator", middle_of(generator))
        locked = None
        for number, door in enumerate(things["door"]):
            if number not in self.opened_at and within(door, place, DOOR_REACH_M) | (
                door.name in POWERED[: self.power]
            ):
                if self.can_open(door.name):
                    self.open_door(number)
                    self._note("door", middle_of(door), door.name)
                else:
                    locked = door
        if locked and not self._at_locked_door:
            self._note("locked", middle_of(locked), locked.name)
        self._at_locked_door = locked is not None
        if self.power == GENERATORS and within(things["exit"][0], place):
            self.won = True
            self._note("victory")

    def _fly(self, drone: Drone) -> None:
        robot, before = self.robot, drone.state
        if not drone.hits_left:
            return
        if (self.steps + drone.number) % THINK_EVERY_STEPS == 0:
            drone.look(self.heights, robot.place, self.hidden)
            drone.plan(self.heights)
        drone.step(EASY_NOTICE_S if self.easy else NOTICE_S)
        if drone.state != before and drone.state == "suspicious":
            self._note("suspicious", drone.place)
        elif drone.state != before and drone.state == "chase":
            self.seen = True
            self._note("alarm", drone.place)
            for other in self.awake if drone.name == "guardian" else ():
                if other.state == "patrol" and abs(other.place - drone.place) < CALLED_WITHIN_M:
                    other.become("search", robot.place)
        if drone.state == "chase" and drone.sees and drone.loaded_s >= drone.kind.reload_s:
            way = robot.place - drone.place
            for angle in drone.kind.spread:
                self.shots.append(
                    Shot(
                        drone.place,
                        rect(THEIR_SHOT_M_PER_S, phase(way) + angle),
                        max(0, robot.ground) + SHOT_HEIGHT_M,
                        False,
                    )
                )
            if drone.kind.spread:
                drone.loaded_s = 0
                self._note("enemy-shot", drone.place)
            elif abs(way) < DRONE_RADIUS_M + RADIUS_M:
                drone.loaded_s = 0
                self._hit()

    def _carry_on(self, shot: Shot) -> bool:
        place = shot.place = shot.place + shot.stride
        shot.steps_left -= 1
        if self.heights.get(cell_of(place), WALL) > shot.height:
            self._note("spark", place - shot.stride)
            return False
        if shot.ours:
            x = place.real
            for drone in self.awake:  # Comparing one axis first spares most of the square roots.
                near = -DRONE_RADIUS_M < drone.place.real - x < DRONE_RADIUS_M
                if near and abs(drone.place - place) < DRONE_RADIUS_M and drone.hits_left:
                    drone.hits_left, drone.since_hit_s = drone.hits_left - 1, 0
                    self._note("spark" if drone.hits_left else "destroyed", drone.place)
                    if drone.state != "chase":
                        drone.become("search", self.robot.place)
                    return False
        elif (
            abs(self.robot.place - shot.place) < RADIUS_M + 0.1
            and abs(self.robot.height + SHOT_HEIGHT_M - shot.height) < 0.65
        ):
            self._hit()
            return False
        return shot.steps_left > 0
