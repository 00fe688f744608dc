"""What moves and shines near the robot in one frame."""

from cmath import phase
from collections import defaultdict
from math import sin

from games.r_unit.rules import machinery
from games.r_unit.rules.factory import GENERATORS, Cell, Place, middle_of
from games.r_unit.rules.world import RECHARGE_S, Happening, World
from games.r_unit.screens.building import HAZARD, PLAIN, SLATS, SOUTH, WALL_M, Tint, block, model
from games.r_unit.screens.look import KEY_COLOURS
from games.r_unit.screens.nearby import Nearby, tint_of
from games.r_unit.screens.shaders import LIGHT_FLOATS, LIGHTS
from shared.maps.tiled import Thing

CYAN, RED, GREEN, AMBER, OFF = (0.3, 0.9, 1.0), (1.0, 0.25, 0.2), (0.3, 1, 0.45), (1, 0.7, 0.2), (0.16, 0.17, 0.2)
MOODS: dict[str, Tint] = {
    "patrol": (0.55, 0.75, 1),
    "suspicious": (1, 0.85, 0.15),
    "search": (1, 0.55, 0.1),
    "chase": RED,
}
BURSTS: dict[str, tuple[Tint, float, float]] = {
    "spark": (AMBER, 0.7, 0.35),
    "hit": (RED, 1, 0.45),
    "destroyed": (AMBER, 2, 0.8),
    "slam": (AMBER, 1.6, 0.5),
    "key": ((1, 1, 1), 1.3, 0.7),
    "charge": (GREEN, 1.2, 0.8),
    "generator": (CYAN, 3.4, 1.4),
    "defeat": (AMBER, 2, 1.2),
    "victory": (GREEN, 2.6, 1.2),
}
"""The colour, reach and life in seconds of each happening's sparks."""
MOST_BURSTS = 12
CONE_MARGIN_M = 6
"""A drone this far out of view may still throw its cone into it."""
HOVER_M, LAMP_M = 1.05, 2.5
DOOR_SINKS_S = 0.6
EVERYWHERE = -1e3, -1e3, 1e3, 1e3
STEADY = -1


def flicker(time_s: float, room: int) -> float:
    """A room's lamps dip together, and less than once a second."""
    return 1 - 0.7 * min(1, max(0, sin(5.2 * time_s + room) - 0.6) * 6) * (sin(1.1 * time_s + 2 * room) > -0.3)


def dimmed(tint: Tint, strength: float) -> Tint:
    return tint[0] * strength, tint[1] * strength, tint[2] * strength


class Staging:
    def __init__(self, world: World) -> None:
        self.world, self.nearby = world, Nearby(world.factory)
        self.bursts: list[tuple[Happening, float]] = []
        self.way: list[Cell] = []

    def _light(self, place: Place, height: float, reach: float, tint: Tint, strength: float = 1) -> None:
        self.lights += place.real, height, place.imag, reach, *dimmed(tint, strength), 1, *EVERYWHERE

    def stage(self, place: Place, height: float, between: float, now: float, calm: bool) -> None:
        self.solids: defaultdict[str, list[float]] = defaultdict(list)
        self.glows: list[float] = []
        self.cones: list[float] = []
        self.lights: list[float] = []
        beat = 0 if calm else now
        self._robot(place, height, beat)
        self._drones(between, beat)
        self._shots(now)
        self._things(beat)
        del self.lights[LIGHT_FLOATS * (LIGHTS // 2 - 1) :]
        self._lamps_on(beat, calm)
        for at, cell in enumerate(self.way):
            self.glows += cell[0] + 0.5, 0.3, cell[1] + 0.5, 0.26 + 0.1 * sin(at - 6 * beat), *CYAN, STEADY

    def _robot(self, place: Place, height: float, beat: float) -> None:
        world, robot = self.world, self.world.robot
        eyes: Tint = OFF if world.armour <= 0 else (1, 0.3, 0.3) if world.since_hit_s < 0.4 else (1, 1, 1)
        light = 0.21 if world.hidden else 0.3
        bob = 0.012 * abs(robot.velocity) * sin(17 * beat) / 4 + 0.012 * sin(3 * beat) - 0.12 * (world.armour <= 0)
        kick = robot.aim * max(0, 0.09 - world.since_shot_s)
        self.solids["robot-base"] += model(
            place, height, phase(robot.velocity + robot.heading * 0.3), eyes, 1.15, light
        )
        self.solids["robot-head"] += model(place - kick, height + bob, phase(robot.aim), eyes, 1.15, light)

    def _drones(self, between: float, beat: float) -> None:
        floor = self.nearby.floor.inset(-CONE_MARGIN_M)
        for drone in self.world.awake:
            place = drone.before + (drone.place - drone.before) * between
            if drone.hits_left and floor.holds((place.real, place.imag)):
                tint, heading = MOODS[drone.state], phase(drone.facing)
                flash = 0.3 + 1.2 * (drone.since_hit_s < 0.1)
                self.solids[drone.name] += model(
                    place, HOVER_M + 0.07 * sin(3 * beat + drone.number), heading, tint, 1, flash
                )
                self.cones += place.real, place.imag, heading, drone.kind.sight_m, *tint, drone.kind.half_angle

    def _shots(self, now: float) -> None:
        shots = self.world.shots
        for shot in shots:
            place, tint = shot.place, CYAN if shot.ours else RED
            self.glows += place.real, shot.height + 0.1, place.imag, 0.5, *tint, STEADY
        for shot in shots[-2:]:
            self._light(shot.place, 1, 2.6, CYAN if shot.ours else RED)
        self.bursts = [(each, at) for each, at in self.bursts[-MOST_BURSTS:] if now - at < BURSTS[each.kind][2]]
        for each, at in self.bursts:
            tint, reach, life_s = BURSTS[each.kind]
            self.glows += each.place.real, 0.9, each.place.imag, reach, *tint, (now - at) / life_s

    def _things(self, beat: float) -> None:
        world, solids, near, blocks = self.world, self.solids, self.nearby.things, self.solids["block"]
        for number, generator in near["generator"]:
            on, place = number in world.running, middle_of(generator)
            solids["generator"] += model(place, tint=CYAN if on else (0.75 + 0.2 * sin(2 * beat), 0.2, 0.1), light=0.15)
            self._light(place, 3, 6 if on else 3.4, CYAN if on else RED, 0.8)
        for _, key in near["key"]:
            if key.name not in world.keys:
                tint, place = tint_of(KEY_COLOURS[key.name]), middle_of(key)
                solids[f"key-{key.name}"] += model(
                    place, 0.9 + 0.1 * sin(2.5 * beat), SOUTH + 0.6 * sin(1.6 * beat), tint, 1.3, 0.5
                )
                self._light(place, 1.2, 2.6, tint)
        for number, charger in near["charger"]:
            waiting, place = world.charger_wait_s(number) / RECHARGE_S, middle_of(charger)
            solids["charger"] += model(
                place, tint=(0.25, 0.3 + 0.2 * (1 - waiting), 0.28) if waiting else GREEN, light=0.15
            )
        for _, way_out in near["exit"]:
            blocks += block(way_out, 0, 0.06, SLATS, GREEN if world.power == GENERATORS else OFF, 0.9)
        for number, door in near["door"]:
            sunk = min(1, (world.time_s - world.opened_at.get(number, world.time_s)) / DOOR_SINKS_S)
            tint = tint_of(KEY_COLOURS[door.name]) if door.name in KEY_COLOURS else (0.9, 0.42, 0.2)
            blocks += block(door, -sunk * (WALL_M - 0.24), WALL_M - 0.2 - sunk * (WALL_M - 0.24), SLATS, tint, 0.2)
        for _, press in near["press"]:
            low = machinery.press_height(press, world.time_s)
            warning = 0 < machinery.PRESS_LANDS_AT_S - machinery.press_phase_s(press, world.time_s) < 0.7
            blocks += block(
                press, low + 0.05, low + 0.55, HAZARD, (1, 0.2, 0.15) if warning else (0.55, 0.6, 0.68), 0.2
            )
            ram = Thing(press.x + press.w / 2 - 0.2, press.y + press.h / 2 - 0.2, 0.4, 0.4, "", {})
            blocks += block(ram, low + 0.5, 3.4, PLAIN, (0.8, 0.82, 0.86), 0.1)
        for platform in world.platforms:
            blocks += block(platform, -0.3, 0.01, HAZARD, (0.5, 0.62, 0.75), 0.35)

    def _lamps_on(self, time_s: float, calm: bool) -> None:
        for lamp in self.nearby.lamps:
            place = lamp.place
            if not machinery.lamp_is_on(lamp.thing, self.world.power):
                self.solids["lamp"] += model(place, LAMP_M, SOUTH, OFF, 1, 0.1)
                continue
            flickers = not calm and lamp.thing.properties.get("flicker")
            tint = dimmed(lamp.tint, flicker(time_s, lamp.room)) if flickers else lamp.tint
            self.solids["lamp"] += model(place, LAMP_M, SOUTH, tint, 1, 0.1)
            self.glows += place.real, LAMP_M, place.imag, 1.1, *dimmed(tint, 0.5), STEADY
            if len(self.lights) < LIGHT_FLOATS * LIGHTS:
                self.lights += place.real, LAMP_M, place.imag, lamp.reach, *dimmed(tint, 0.8), 0, *lamp.bounds
