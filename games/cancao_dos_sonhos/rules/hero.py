"""How Gabriel moves. Distances are pixels of the level, with y downward, and his place is between his feet."""

from collections.abc import Sequence
from typing import NamedTuple

from shared.maps.tiled import Thing

STEP_S = 1 / 60
HALF_WIDTH, HEIGHT = 15, 64

RUN_PX_PER_S, RUN_PX_PER_S2 = 260, 1100
FAST_PX_PER_S, FAST_PX_PER_S2 = 380, 1500
BRAKE_PX_PER_S2 = 2000
AIR_BRAKE_PX_PER_S2 = 1100

GRAVITY_PX_PER_S2 = 1800
LAUNCH_PX_PER_S = 800
SECOND_LAUNCH_PX_PER_S = 700
CUT_PX_PER_S = 330
SHORTEST_HOLD_S = 0.1  # The quickest tap still clears an enemy.
LEDGE_GRACE_S = 0.12
EARLY_PRESS_S = 0.12
FALL_PX_PER_S = 900
GLIDE_PX_PER_S = 110
WIND_PX_PER_S, WIND_PX_PER_S2 = 300, 1400

NEVER_S = 99.0


class Intent(NamedTuple):
    move: int = 0
    jump: bool = False
    """Pressed since the last step."""
    rise: bool = False
    """The jump button is down."""
    punch: bool = False


def _toward(value: float, goal: float, most: float) -> float:
    return min(goal, value + most) if value < goal else max(goal, value - most)


class Hero:
    def __init__(self, x: float, y: float) -> None:
        self.x, self.y = x, y
        self.vx = self.vy = 0.0
        self.facing = 1
        self.floor: Thing | None = None
        self.gliding = self.spare_jump = False
        self.since_ground_s = self.since_press_s = self.since_jump_s = NEVER_S
        self.since_punch_s = self.since_hurt_s = NEVER_S

    def touches(self, x: float, y: float, w: float, h: float) -> bool:
        return x - HALF_WIDTH < self.x < x + w + HALF_WIDTH and y < self.y < y + h + HEIGHT

    def near(self, point: Thing, reach: float) -> bool:
        return self.touches(point.x - reach, point.y - reach, 2 * reach, 2 * reach)

    def age(self) -> None:
        self.since_ground_s += STEP_S
        self.since_press_s += STEP_S
        self.since_jump_s += STEP_S
        self.since_punch_s += STEP_S
        self.since_hurt_s += STEP_S

    def run(self, move: int, fast: bool) -> None:
        top, push = (FAST_PX_PER_S, FAST_PX_PER_S2) if fast else (RUN_PX_PER_S, RUN_PX_PER_S2)
        brake = BRAKE_PX_PER_S2 if self.floor else AIR_BRAKE_PX_PER_S2
        rate = brake if not move else push + brake if move * self.vx < 0 else push
        self.vx = _toward(self.vx, move * top, rate * STEP_S)
        self.facing = move or self.facing

    def launch(self, speed: float) -> None:
        self.vy, self.floor, self.since_jump_s = -speed, None, 0
        self.since_ground_s = self.since_press_s = NEVER_S

    def jump(self, intent: Intent, can_double: bool) -> str | None:
        """Which jump he starts, if any."""
        if intent.jump:
            self.since_press_s = 0
        if self.since_press_s <= EARLY_PRESS_S and self.since_ground_s <= LEDGE_GRACE_S:
            self.launch(LAUNCH_PX_PER_S)
            return "jump"
        if intent.jump and can_double and self.spare_jump:
            self.spare_jump = False
            self.launch(SECOND_LAUNCH_PX_PER_S)
            return "double-jump"
        if not intent.rise and self.since_jump_s >= SHORTEST_HOLD_S:
            self.vy = max(self.vy, -CUT_PX_PER_S)
        return None

    def fall(self, wings: bool, in_wind: bool) -> float:
        """Changes his speed, and returns how far down this step takes him."""
        before = self.vy
        self.gliding = wings and self.floor is None and (before > 0 or self.gliding) and self.since_jump_s > 0
        if self.gliding and in_wind:
            self.vy = _toward(before, -WIND_PX_PER_S, WIND_PX_PER_S2 * STEP_S)
        elif self.gliding:
            self.vy = _toward(before, GLIDE_PX_PER_S, GRAVITY_PX_PER_S2 * STEP_S * (2 if before > 0 else 0.5))
        else:
            self.vy = min(FALL_PX_PER_S, before + GRAVITY_PX_PER_S2 * STEP_S)
        return (before + self.vy) / 2 * STEP_S

    def move(self, down: float, walls: Sequence[Thing], ledges: Sequence[Thing], width: float) -> None:
        """Walls stop him from every side. Ledges only hold him from above."""
        self.x = min(width - HALF_WIDTH, max(HALF_WIDTH, self.x + self.vx * STEP_S))
        beside = [wall for wall in walls if wall.x - HALF_WIDTH < self.x < wall.x + wall.w + HALF_WIDTH]
        for wall in beside:
            if self.touches(*wall[:4]):
                self.x = wall.x - HALF_WIDTH if self.x < wall.x + wall.w / 2 else wall.x + wall.w + HALF_WIDTH
                self.vx = 0
        above, self.floor = self.y, None
        self.y += down
        for floor in (*beside, *ledges):
            if above <= floor.y <= self.y and floor.x - HALF_WIDTH < self.x < floor.x + floor.w + HALF_WIDTH:
                self.y, self.vy, self.floor = floor.y, 0, floor
                self.since_ground_s, self.spare_jump, self.gliding = 0, True, False
        for wall in beside:
            if down < 0 and self.touches(*wall[:4]):
                self.y, self.vy = wall.y + wall.h + HEIGHT, 0
