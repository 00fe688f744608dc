"""The board under the child's fingers: dragging, choosing, and how orbs move."""

from collections.abc import Callable, Iterator
from functools import partial
from math import dist
from typing import NamedTuple

from games.misturaria.rules.board import Orb, Place, inside
from games.misturaria.screens.invitation import paint_invitation, suggested
from games.misturaria.screens.look import GOLD, MIST, paint_sky
from games.misturaria.screens.orbs import paint_halo, paint_name, paint_orb
from games.misturaria.screens.visit import Visit
from shared.draw.geometry import WHITE, Box, overshoot
from shared.draw.painter import Painter
from shared.draw.particles import burst
from shared.input.handling import TAP_CSS_PX
from shared.input.pointers import Gesture, Point
from shared.ui.area import Spot

GLIDE_S = 0.4
BOUNCE_ORBS = 0.72
CROWDED_FROM = 24
NAME_WIDTH, NAME_HEIGHT = 110, 32
FEW = 4
"""When more orbs than this change at once, the whole board is drawn again."""


class Motion(NamedTuple):
    start: Point
    scale: float
    began_at: float


class Table(Gesture):
    def __init__(self, visit: Visit, mix: Callable[[Orb, Orb], None]) -> None:
        self.visit, self.board, self.stage, self.mix = visit, visit.board, visit.stage, mix
        self.area = self.field = Box(0, 0, 1, 1)
        """All of the board, and the part where an orb's middle may lie."""
        self.side = 1.0
        self.chosen: Orb | None = None
        self.glowing: set[str] = set()
        self.changed_at = -99.0
        self._held: dict[int, tuple[Orb, Point, Point | None]] = {}
        """Each finger's orb, where the finger is, and where it began while it may still be a tap."""
        self._motions: dict[Orb, Motion] = {}
        self._resting: set[tuple[Orb, Place]] = set()
        self._spark: tuple[Point, float] = (0, 0), -99

    def point_of(self, orb: Orb) -> Point:
        return self.field.x + orb.place[0] * self.field.w, self.field.y + orb.place[1] * self.field.h

    def place_of(self, point: Point) -> Place:
        return inside((point[0] - self.field.x) / self.field.w, (point[1] - self.field.y) / self.field.h)

    def box_at(self, point: Point) -> Box:
        return Box(point[0] - self.side / 2, point[1] - self.side / 2, self.side, self.side)

    def arrange(self, area: Box) -> Iterator[Spot]:
        crowded = len(self.board.orbs) > CROWDED_FROM and area.w * area.h < 400_000
        self.side = (88 if self.visit.small else 68) * (0.85 if crowded else 1)
        room = area.inset(self.side / 2 + 4)
        self.area, self.field = area, Box(room.x, room.y, max(1, room.w), max(1, room.h - 14))
        for orb in self.board.orbs:
            name, box = self.visit.lab.known[orb.item].name, self.box_at(self.point_of(orb))
            yield Spot(f"orb-{orb.key}", name, box, partial(self.choose, orb), orb is self.chosen)

    def _orb_near(self, point: Point, reach: float) -> Orb | None:
        held = [orb for orb, _, _ in self._held.values()]
        free = (orb for orb in reversed(self.board.orbs) if orb not in held)
        nearest = min(free, key=lambda orb: dist(self.point_of(orb), point), default=None)
        return nearest if nearest and dist(self.point_of(nearest), point) < reach * self.side else None

    def changed(self) -> None:
        self.changed_at = self.stage.now
        self.chosen = self.chosen if self.chosen in self.board.orbs else None
        self.board.keep()
        self.stage.refresh()

    def glide(self, orb: Orb, start: Point, scale: float = 1) -> None:
        self._motions[orb] = Motion(start, scale, self.stage.now)

    def put(self, item: str, start: Point | None = None) -> Orb:
        orb = self.board.add(item, self.board.free_place(self.field.w / self.side, self.field.h / self.side))
        self.glide(orb, start or self.point_of(orb), 0.5)
        return orb

    def choose(self, orb: Orb) -> None:
        """The first of two waits, ringed; the second is mixed with it."""
        first, self.chosen = self.chosen, None if self.chosen else orb
        if first is None:
            self.stage.sound.cue("add")
            self.visit.say(self.visit.lab.known[orb.item].name)
        elif first is not orb:
            self.mix(orb, first)
        self.changed()

    def fuse(self, a: Orb, b: Orb, made: str) -> None:
        self.board.remove(a, b)
        self.glide(self.board.add(made, b.place), self.point_of(b), 0.2)
        self._spark = self.point_of(b), self.stage.now

    def bounce(self, a: Orb, b: Orb) -> None:
        (x, y), reach = self.point_of(b), BOUNCE_ORBS * self.side
        if dist(self.point_of(a), (x, y)) < self.side:
            middle = min(self.field.x + self.field.w - reach, max(self.field.x + reach, x))
            a.place, b.place = self.place_of((middle + reach, y)), self.place_of((middle - reach, y))
        for orb in (a, b):
            self.glide(orb, (x, y), 0.7)

    def take(self, item: str, pointer: int, point: Point) -> "Table":
        """A finger has pulled an item out of the drawer."""
        self._held[pointer] = Orb(0, item, (0, 0)), point, None
        self.stage.sound.cue("add")
        self.visit.say(self.visit.lab.known[item].name)
        return self

    def _accept_invitation(self, point: Point) -> None:
        """The pair that an empty board suggests becomes real under a finger."""
        pair = suggested(self.visit, self.area)
        if any(box.holds(point) for box in pair.values()):
            for name, box in pair.items():
                self.glide(self.board.add(name, self.place_of(box.centre)), box.centre, 0.7)
            self.changed()

    def down(self, pointer: int, point: Point) -> None:
        if not self.board.orbs:
            self._accept_invitation(point)
        if orb := self._orb_near(point, 0.62):
            self._held[pointer] = orb, self.point_of(orb), point
        elif self.chosen:
            self.chosen = None
            self.stage.refresh()

    def move(self, pointer: int, point: Point) -> None:
        if pointer in self._held:
            orb, _, start = self._held[pointer]
            if start is None or dist(start, point) * self.zoom >= TAP_CSS_PX:
                self._held[pointer] = orb, point, None

    def up(self, pointer: int, point: Point) -> None:
        self.move(pointer, point)
        if pointer not in self._held:
            return
        target, (orb, _, tap) = self._orb_near(point, 0.85), self._held.pop(pointer)
        if orb.key and orb not in self.board.orbs:
            return  # Another finger has used it.
        if tap is not None:
            self.choose(orb)
        elif point[0] > self.area.x + self.area.w or point[1] > self.area.y + self.area.h + self.side:
            self.board.remove(orb)
        else:
            orb = orb if orb.key else self.board.add(orb.item, (0, 0))
            orb.place = self.place_of(point)
            self.board.lift(orb)
            self.glide(orb, point, 1.15)
            if target is not None:
                self.mix(orb, target)
        self.changed()

    def cancel(self, pointer: int) -> None:
        self._held.pop(pointer, None)

    def _paint_orb(self, painter: Painter, orb: Orb, point: Point) -> None:
        box = self.box_at(point)
        paint_orb(painter, self.visit, orb.item, box)
        if not self.visit.small:
            paint_name(painter, self.visit.lab.known[orb.item].name, box, NAME_WIDTH - 8, 13, plate=True)

    def _reach_of(self, place: Place) -> Box:
        """All that an orb at that place may cover, with its name."""
        x, y = self.field.x + place[0] * self.field.w, self.field.y + place[1] * self.field.h
        return Box(x - NAME_WIDTH / 2, y - self.side / 2, NAME_WIDTH, self.side + NAME_HEIGHT).inset(-2)

    def paint(self, painter: Painter, screen: Box) -> None:
        """What lies still is drawn once, with the sky, so that a full board costs no more than an empty one."""
        self._motions = {
            orb: each for orb, each in self._motions.items() if painter.progress(each.began_at, GLIDE_S) < 1
        }
        held = [orb for orb, _, _ in self._held.values()]
        lit = [*{orb.item: orb for orb in self.board.orbs if orb.item in self.glowing}.values(), self.chosen]
        lively = {*held, *lit, *self._motions}
        resting = {(orb, orb.place): orb for orb in self.board.orbs if orb not in lively}

        empty = not self.board.orbs

        def paint_resting(part: Box) -> None:
            paint_sky(painter, screen)
            if empty:
                paint_invitation(painter, self.visit, self.area)
            near = part.inset(-NAME_WIDTH / 2 - 2, -self.side - 4)
            for orb in resting.values():
                if near.holds(point := self.point_of(orb)):
                    self._paint_orb(painter, orb, point)

        moved, self._resting = self._resting ^ resting.keys(), {*resting}
        changed = [screen] if len(moved) > FEW else [self._reach_of(place) for _, place in moved]
        painter.still((self.field, self.visit.small, empty), screen, paint_resting, changed)
        for orb in (orb for orb in self.board.orbs if orb in lively and orb not in held):
            (x, y), scale = self.point_of(orb), 1.0
            if motion := self._motions.get(orb):
                left = 1 - overshoot(painter.progress(motion.began_at, GLIDE_S))
                x, y, scale = (
                    x + (motion.start[0] - x) * left,
                    y + (motion.start[1] - y) * left,
                    1 + (motion.scale - 1) * left,
                )
            with painter.moved(scale=scale, about=(x, y)):
                if orb in lit:
                    paint_halo(painter, self.box_at((x, y)), self.changed_at)
                self._paint_orb(painter, orb, (x, y))

    def paint_held(self, painter: Painter) -> None:
        for orb, point, tap in self._held.values():
            if tap is None and (target := self._orb_near(point, 0.85)):
                painter.box(self.box_at(self.point_of(target)).inset(-5), WHITE, 99, line=3)
            with painter.moved(scale=1.15, about=point):
                self._paint_orb(painter, orb, point)
        burst(painter, *self._spark, [GOLD, MIST, WHITE])
