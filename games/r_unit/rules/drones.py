"""Drones patrol, grow suspicious, chase, search and give up."""

from cmath import phase, rect
from math import radians
from typing import Literal, NamedTuple

from games.r_unit.rules.factory import Place, cell_of, centre_of
from games.r_unit.rules.robot import STEP_S
from games.r_unit.rules.ways import Heights, clear_for, find_way, flying
from shared.maps.tiled import Thing

State = Literal["patrol", "suspicious", "chase", "search"]

FELT_WITHIN_M = 1.0
"""This close, it notices the robot from any side and in any light."""
SUSPICION_FADES_S, LOST_AFTER_S, SEARCH_S, LONGEST_SEARCH_S = 1.6, 1.0, 3.0, 9.0
TURN_PER_S = 3.2
MOST_CELLS_SEARCHED = 420


class Kind(NamedTuple):
    sight_m: float
    half_angle: float
    patrol_m_per_s: float
    chase_m_per_s: float
    keeps_m: float
    """How close it comes in a chase."""
    hits: int
    reload_s: float
    spread: tuple[float, ...]
    """The angle of each shot of a volley."""


KINDS = {
    "watcher": Kind(6.5, radians(32), 1.5, 2.9, 3.2, 2, 1.5, (0,)),
    "sparker": Kind(4.2, radians(50), 2.3, 3.8, 0, 1, 1.4, ()),
    "guardian": Kind(9.5, radians(17), 0.8, 1.5, 5.5, 5, 2.4, (-0.22, 0, 0.22)),
}


class Drone:
    def __init__(self, number: int, thing: Thing) -> None:
        self.number, self.name, self.kind = number, thing.name, KINDS[thing.name]
        route: list[Place] = thing.properties["route"]
        self.route = route if route[0] == route[-1] else [*route, *route[-2:0:-1]]
        self.place = self.before = self.goal = route[0]
        self.facing: Place = rect(1, phase(route[1] - route[0])) if len(route) > 1 else 1j
        self.state: State = "patrol"
        self.hits_left, self.suspicion, self.sees = self.kind.hits, 0.0, False
        self.in_state_s = self.unseen_s = self.looked_s = self.loaded_s = self.since_hit_s = 9.0
        self._stop = 0
        self._way: list[Place] = []

    def become(self, state: State, goal: Place) -> None:
        self.state, self.goal, self.in_state_s, self.looked_s, self._way = state, goal, 0, 0, []

    def look(self, heights: Heights, robot: Place, hidden: bool) -> None:
        way = robot - self.place
        in_cone = abs(phase(way / self.facing)) < self.kind.half_angle or self.state == "chase"
        in_reach = abs(way) < FELT_WITHIN_M or (in_cone and not hidden and abs(way) < self.kind.sight_m)
        self.sees = in_reach and clear_for(heights, self.place, way) == 1
        if self.sees:
            self.goal, self.unseen_s = robot, 0

    def plan(self, heights: Heights) -> None:
        """Straight there if it can, and otherwise round the corners."""
        way = self.goal - self.place
        if clear_for(heights, self.place, way) == 1:
            self._way = [self.goal]
        elif not self._way or abs(self._way[-1] - self.goal) > 2:
            cells = find_way(
                cell_of(self.place),
                flying(heights),
                lambda cell: abs(centre_of(cell) - self.goal) < 1.2,
                self.goal,
                MOST_CELLS_SEARCHED,
            )
            self._way = [*map(centre_of, cells or ())]
            if cells is None and self.state == "patrol":
                self._next_stop()

    def _next_stop(self) -> None:
        self._stop = (self._stop + 1) % len(self.route)
        self.goal, self._way = self.route[self._stop], []

    def _turn(self, way: Place, pace: float = 1) -> None:
        most = TURN_PER_S * STEP_S * pace
        self.facing *= rect(1, max(-most, min(most, phase(way / self.facing))))

    def _fly(self, speed: float) -> None:
        if self._way and (far := abs(way := self._way[0] - self.place)) > speed * STEP_S:
            self.place += way / far * speed * STEP_S
            self._turn(way)
        elif self._way:
            self.place = self._way.pop(0)

    def step(self, notice_s: float) -> None:
        kind, self.before = self.kind, self.place
        self.in_state_s += STEP_S
        self.unseen_s += STEP_S
        self.loaded_s += STEP_S
        self.since_hit_s += STEP_S
        self.suspicion = min(1, max(0, self.suspicion + STEP_S / (notice_s if self.sees else -SUSPICION_FADES_S)))
        if self.sees and self.state in ("patrol", "search"):
            self.become("suspicious", self.goal)
        if self.state == "patrol":
            self._fly(kind.patrol_m_per_s)
            if len(self.route) == 1 and self.place == self.goal:
                self._turn(self.facing * 1j, 0.2)
            elif self.place == self.goal:
                self._next_stop()
        elif self.state == "suspicious":
            self._turn(self.goal - self.place)
            if self.suspicion == 1:
                self.become("chase", self.goal)
                self.loaded_s = kind.reload_s * 0.7
            elif not self.sees and self.suspicion == 0:
                self.become("search", self.goal)
        elif self.state == "chase":
            resting = not kind.spread and self.loaded_s < kind.reload_s / 2
            if resting or (self.sees and abs(self.goal - self.place) < kind.keeps_m):
                self._turn(self.goal - self.place)
            else:
                self._fly(kind.chase_m_per_s)
            if self.unseen_s > LOST_AFTER_S:
                self.become("search", self.goal)
        else:
            self._search()

    def _search(self) -> None:
        """It stops short of where it last saw the robot, so that one who has slipped into the dark stays safe."""
        if abs(self.goal - self.place) > 2 * FELT_WITHIN_M and self.in_state_s < LONGEST_SEARCH_S - SEARCH_S:
            return self._fly(self.kind.chase_m_per_s * 0.7)
        self.looked_s += STEP_S
        self._turn(self.facing * 1j, 0.65)
        if self.looked_s > SEARCH_S:
            self.become("patrol", self.route[self._stop])
        return None
