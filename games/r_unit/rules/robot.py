"""How the robot moves, in metres and seconds."""

from collections.abc import Sequence
from math import floor
from typing import NamedTuple

from games.r_unit.rules.factory import FLOOR, WALL, Place, within
from games.r_unit.rules.ways import Heights
from shared.maps.tiled import Thing

STEP_S = 1 / 60
RADIUS_M = 0.3
SPEED_M_PER_S, GRIP_PER_S = 4.3, 13
GRAVITY_M_PER_S2, LAUNCH_M_PER_S = 20, 7.3
LEDGE_GRACE_S = EARLY_PRESS_S = 0.12
KERB_M = 0.25
"""It rolls up this much, so a jump that only just falls short still lands."""
NEVER_S = 99.0


class Intent(NamedTuple):
    move: Place = 0
    """No longer than 1."""
    jump: bool = False
    fire: bool = False
    aim: Place = 0
    """A direction, or 0 to face the way it goes."""


def ground_under(heights: Heights, place: Place, radius: float = RADIUS_M) -> float:
    west, east, north, south = (
        floor(each) for each in (place.real - radius, place.real + radius, place.imag - radius, place.imag + radius)
    )
    at = heights.get
    return max(at((west, north), WALL), at((east, north), WALL), at((west, south), WALL), at((east, south), WALL))


class Robot:
    def __init__(self, place: Place) -> None:
        self.place, self.velocity = place, 0j
        self.height = self.rising = self.ground = 0.0
        self.heading = self.aim = -1j
        self.since_ground_s = self.since_press_s = NEVER_S

    @property
    def standing(self) -> bool:
        return self.since_ground_s == 0

    def step(self, intent: Intent, heights: Heights, platforms: Sequence[Thing], carried: Place) -> str | None:
        """Returns "jump" or "land" when it does."""
        self.velocity += (intent.move * SPEED_M_PER_S - self.velocity) * GRIP_PER_S * STEP_S
        if intent.move:
            self.heading = intent.move / abs(intent.move)
        self.aim = intent.aim / abs(intent.aim) if intent.aim else self.heading
        shift = self.velocity * STEP_S + carried
        for part in (shift.real, shift.imag * 1j):
            if part and ground_under(heights, self.place + part) <= self.height + KERB_M:
                self.place += part
        self.since_ground_s += STEP_S
        self.since_press_s = 0 if intent.jump else self.since_press_s + STEP_S
        if jumps := self.since_press_s <= EARLY_PRESS_S and self.since_ground_s <= LEDGE_GRACE_S:
            self.rising, self.since_press_s, self.since_ground_s = LAUNCH_M_PER_S, NEVER_S, NEVER_S
        self.ground = ground_under(heights, self.place)
        if self.height >= -KERB_M and any(within(platform, self.place, RADIUS_M) for platform in platforms):
            self.ground = max(self.ground, FLOOR)
        self.rising -= GRAVITY_M_PER_S2 * STEP_S
        self.height += self.rising * STEP_S
        if self.height > self.ground:
            return "jump" if jumps else None
        hard, self.height, self.rising, self.since_ground_s = self.rising < -3, self.ground, 0, 0
        return "land" if hard else None
