"""One run through a dream. Its collections are replaced and never changed, so that a copy is cheap."""

from collections.abc import Iterator
from typing import NamedTuple

from games.cancao_dos_sonhos.rules.hero import HEIGHT, STEP_S, Hero, Intent
from games.cancao_dos_sonhos.rules.level import POWERS, Level
from shared.maps.tiled import Thing

START_HEARTS, MOST_HEARTS = 3, 5
SAFE_S, STUN_S = 1.2, 0.22
RECOIL_PX_PER_S = 280, 330
BOUNCE_PX_PER_S = 640
PUNCH_S, PUNCH_REST_S = 0.2, 0.3
PUNCH_PX, SUPER_PUNCH_PX = 78, 160
ENEMY_PX_PER_S, ENEMY_HALF_WIDTH, ENEMY_HEIGHT = 70, 18, 38
STOMP_MARGIN_PX = 14
REACH_PX = {"heart": 22, "note": 24, "cage": 36}
PUFF_HOLDS_S, PUFF_RETURNS_S = 0.8, 2.8
THORN_MARGIN_PX = 8
PORTAL_DEPTH_PX = 40
EDGE_MARGIN_PX = 45


class Happening(NamedTuple):
    kind: str
    x: float
    y: float
    name: str = ""


class World:
    def __init__(self, level: Level, *, gentle: bool = False) -> None:
        self.level, self.gentle = level, gentle
        self.time_s, self.hearts, self.checkpoint = 0.0, START_HEARTS, 0
        self.won = False
        self.rescued: tuple[str, ...] = ()
        self.gone: frozenset[tuple[str, int]] = frozenset()
        """What was taken, defeated, shattered or passed, by kind and number."""
        self.left = {kind: list(enumerate(things)) for kind, things in level.things.items()}
        """The rest, with their numbers."""
        self.stepped_at: dict[int, float] = {}
        self.open_until: dict[str, float] = {}
        self.head_starts = [patrol.start - patrol.left for patrol in level.patrols]
        self.happened: list[Happening] = []
        self.safe_ground = self.checkpoint_place()
        self.hero = Hero(*self.safe_ground)

    @property
    def powers(self) -> tuple[str, ...]:
        return POWERS[: self.level.powers + len(self.rescued)]

    @property
    def portal_open(self) -> bool:
        return len(self.rescued) == len(self.level.things["cage"])

    @property
    def reach(self) -> float:
        return SUPER_PUNCH_PX if "punch" in self.powers else PUNCH_PX

    def checkpoint_place(self) -> tuple[float, float]:
        point = self.level.things["checkpoint"][self.checkpoint]
        return point.x + point.w, point.y + point.h

    def enemy(self, at: int, ago_s: float = 0) -> tuple[float, int]:
        """Where it is on its patrol, and which way it faces."""
        left, right, _, _ = self.level.patrols[at]
        walked = (self.head_starts[at] + (self.time_s - ago_s) * ENEMY_PX_PER_S) % (2 * (right - left))
        return (left + walked, 1) if walked < right - left else (2 * right - left - walked, -1)

    def puff_age_s(self, at: int) -> float:
        """How long ago it was stepped on, or 0 if it is whole."""
        age = self.time_s - self.stepped_at.get(at, -PUFF_RETURNS_S)
        return age if age < PUFF_RETURNS_S else 0

    def seconds_open(self, gate: str) -> float:
        return max(0, self.open_until.get(gate, 0) - self.time_s)

    def step(self, intent: Intent) -> None:
        hero, things, powers = self.hero, self.level.things, self.powers
        self.time_s += STEP_S
        self.happened = []
        hero.age()
        if hero.since_hurt_s > STUN_S:
            hero.run(intent.move, "speed" in powers)
        if jump := hero.jump(intent, "double" in powers):
            self._note(jump)
        if intent.punch and hero.since_punch_s >= PUNCH_REST_S:
            hero.since_punch_s = 0
            self._note("punch")
        above, falling = hero.y, hero.vy
        down = hero.fall(intent.rise and "glide" in powers, any(hero.touches(*wind[:4]) for wind in things["wind"]))
        hero.move(down, self._walls(), self._ledges(), self.level.width)
        if hero.floor is not None:
            self._stand(hero.floor, landed=falling > 0)
        if hero.since_punch_s < PUNCH_S:
            self._punch()
        self._meet_dangers(above)
        self._collect()
        self._ring()
        self._advance()

    def _note(self, kind: str, place: tuple[float, float] | None = None, name: str = "") -> None:
        self.happened.append(Happening(kind, *(place or (self.hero.x, self.hero.y)), name))

    def remove(self, kind: str, at: int) -> None:
        self.gone |= {(kind, at)}
        self.left = {**self.left, kind: [each for each in self.left[kind] if each[0] != at]}

    def _walls(self) -> list[Thing]:
        things = self.level.things
        shut = [gate for _, gate in self.left["gate"] if not self.seconds_open(gate.name)]
        return [*things["ground"], *things["rock"], *(crystal for _, crystal in self.left["crystal"]), *shut]

    def _ledges(self) -> list[Thing]:
        whole = [puff for at, puff in self.left["puff"] if self.puff_age_s(at) < PUFF_HOLDS_S]
        return self.level.things["platform"] + whole

    def _stand(self, floor: Thing, landed: bool) -> None:
        puffs = self.level.things["puff"]
        if landed:
            self._note("land")
        if floor not in puffs:
            margin = min(EDGE_MARGIN_PX, floor.w / 2)
            self.safe_ground = min(floor.x + floor.w - margin, max(floor.x + margin, self.hero.x)), floor.y
        elif not self.puff_age_s(at := puffs.index(floor)):
            self.stepped_at = {**self.stepped_at, at: self.time_s - STEP_S}
            self._note("puff")

    def _enemies_about(self) -> Iterator[tuple[int, float, float]]:
        for at, _ in self.left["enemy"]:
            left, right, y, _start = self.level.patrols[at]
            if left - 2 * SUPER_PUNCH_PX < self.hero.x < right + 2 * SUPER_PUNCH_PX:
                yield at, self.enemy(at)[0], y

    def _punch(self) -> None:
        hero = self.hero

        def hits(x: float, y: float, w: float, h: float) -> bool:
            near, far = sorted((hero.x, hero.x + hero.facing * self.reach))
            return x < far and near < x + w and y - 16 < hero.y < y + h + HEIGHT + 16

        for at, x, y in self._enemies_about():
            if hits(x - ENEMY_HALF_WIDTH, y - ENEMY_HEIGHT, 2 * ENEMY_HALF_WIDTH, ENEMY_HEIGHT):
                self.remove("enemy", at)
                self._note("stomp", (x, y))
        for at, crystal in self.left["crystal"] if "punch" in self.powers else ():
            if hits(*crystal[:4]):
                self.remove("crystal", at)
                self._note("shatter", (crystal.x + crystal.w / 2, crystal.y + crystal.h / 2))
                for number, thorns in self.left["thorns"]:
                    if thorns.name == crystal.name:
                        self.remove("thorns", number)

    def _meet_dangers(self, above: float) -> None:
        hero = self.hero
        for at, x, y in self._enemies_about():
            if not hero.touches(x - ENEMY_HALF_WIDTH, y - ENEMY_HEIGHT, 2 * ENEMY_HALF_WIDTH, ENEMY_HEIGHT):
                continue
            if above < hero.y and above <= y - ENEMY_HEIGHT + STOMP_MARGIN_PX:
                self.remove("enemy", at)
                self._note("stomp", (x, y))
                hero.launch(BOUNCE_PX_PER_S)
                hero.spare_jump = True
            else:
                self._hurt(x)
        for _, (x, y, w, h, _, _) in self.left["thorns"]:
            if hero.touches(x + THORN_MARGIN_PX, y + THORN_MARGIN_PX, w - 2 * THORN_MARGIN_PX, h):
                self._hurt(hero.x + hero.facing)
        if self.hero.y > self.level.bottom:
            self._note("fall")
            if not self.gentle:
                self._lose_heart()
            if self.hero is hero:
                self.come_back(self.safe_ground if self.gentle else self.checkpoint_place())

    def _hurt(self, from_x: float) -> None:
        hero = self.hero
        if hero.since_hurt_s >= SAFE_S:
            self._note("hurt")
            hero.since_hurt_s = 0
            hero.launch(RECOIL_PX_PER_S[1])
            hero.vx = RECOIL_PX_PER_S[0] * (1 if hero.x > from_x else -1)
            self._lose_heart()

    def _lose_heart(self) -> None:
        self.hearts -= 1
        if self.hearts == 0:
            self.hearts, self.checkpoint = START_HEARTS, 0
            self._note("restart")
            self.come_back(self.checkpoint_place())

    def come_back(self, place: tuple[float, float]) -> None:
        self.safe_ground, self.hero = place, Hero(*place)
        self.hero.since_hurt_s = 0
        self.head_starts = list(self.head_starts)
        for at, (left, right, y, _) in enumerate(self.level.patrols):
            if y == place[1] and left - EDGE_MARGIN_PX <= place[0] <= right + EDGE_MARGIN_PX:
                far_end = right - left if place[0] < (left + right) / 2 else 0
                self.head_starts[at] = far_end - self.time_s * ENEMY_PX_PER_S
        self._note("return")

    def _collect(self) -> None:
        for kind, reach in REACH_PX.items():
            for at, thing in self.left[kind]:
                if abs(thing.x - self.hero.x) < 2 * reach and self.hero.near(thing, reach):
                    self.remove(kind, at)
                    self._note("rescue" if kind == "cage" else kind, thing[:2], thing.name)
                    if kind == "heart":
                        self.hearts = min(MOST_HEARTS, self.hearts + 1)
                    elif kind == "cage":
                        self.rescued += (thing.name,)

    def _ring(self) -> None:
        """A gate that he reaches in time stays open, so that he can come back for a note."""
        for _, bell in self.left["bell"]:
            if self.hero.touches(*bell[:4]):
                seconds = bell.properties["seconds"]
                if self.seconds_open(bell.name) < seconds - 2 * STEP_S:
                    self._note("bell", (bell.x + bell.w / 2, bell.y))
                self.open_until = {**self.open_until, bell.name: self.time_s + seconds}
        for at, gate in self.left["gate"]:
            if self.seconds_open(gate.name) and self.hero.touches(*gate[:4]):
                self.remove("gate", at)
                self._note("gate")

    def _advance(self) -> None:
        points = self.level.things["checkpoint"]
        if self.checkpoint + 1 < len(points) and self.hero.x >= points[self.checkpoint + 1].x:
            self.checkpoint += 1
            self._note("checkpoint", self.checkpoint_place())
        if self.portal_open and self.hero.x > self.level.portal.x + PORTAL_DEPTH_PX:
            self.won = True
            self._note("portal")
