"""Gabriel, his friends and the enemies: which drawing each shows, and where."""

from collections import deque
from math import exp, sin
from typing import NamedTuple

from games.cancao_dos_sonhos.rules.hero import Hero
from games.cancao_dos_sonhos.rules.level import CREATURES
from games.cancao_dos_sonhos.rules.world import PUNCH_S, SAFE_S, World
from games.cancao_dos_sonhos.screens.look import HATS, YELLOW
from games.cancao_dos_sonhos.screens.wardrobe import frame_of, put, stand
from shared.draw import icons
from shared.draw.geometry import Box, ease_out
from shared.draw.painter import Painter

LUCK_BEHIND_STEPS, BETWEEN_STEPS = 15, 9
TRAIL_STEPS = 400


def _pose(hero: Hero, x: float, time_s: float) -> str:
    if hero.since_punch_s < PUNCH_S:
        return "gabriel-punch"
    if hero.floor is None:
        airborne = "glide" if hero.gliding else "jump" if hero.vy < 0 else "fall"
        return "gabriel-hurt" if hero.since_hurt_s < 0.35 else f"gabriel-{airborne}"
    if abs(hero.vx) > 20:
        return frame_of("gabriel-run", 6, x * hero.facing, 1 / 19)
    return "gabriel-idle-2" if time_s % 3.2 > 3.05 else "gabriel-idle-1"


def paint_gabriel(painter: Painter, world: World, x: float, y: float, since_landing_s: float) -> None:
    hero, time_s = world.hero, world.time_s
    stretch = 1 + 0.2 * exp(-hero.since_jump_s * 9) - 0.22 * exp(-since_landing_s * 12)
    if hero.floor is not None and not hero.vx:
        stretch += 0.015 * sin(time_s * 4)
    alpha = 0.62 + 0.38 * sin(hero.since_hurt_s * 34) if hero.since_hurt_s < SAFE_S else 1
    pose = "gabriel-cheer-1" if world.won else _pose(hero, x, time_s)
    stand(painter, pose, x, y, hero.facing, stretch, alpha)
    if world.powers:
        stand(painter, f"hat-{HATS[len(world.powers) - 1][0]}", x, y, hero.facing, stretch, alpha)
    if (progress := hero.since_punch_s / PUNCH_S) < 1:
        side = 56 + world.reach * 0.3
        middle = x + hero.facing * (20 + (world.reach - 20 - side * 0.25) * ease_out(progress))
        put(painter, "arc", Box(middle, y - 36, 0, 0).centred(side, side), 1 - progress**3, flip=hero.facing < 0)


def paint_enemies(painter: Painter, world: World, view: Box, ago_s: float) -> None:
    for at, _ in world.left["enemy"]:
        x, facing = world.enemy(at, ago_s)
        if view.x - 40 < x < view.x + view.w + 40:
            gloating = world.hero.since_hurt_s < 0.7 and abs(world.hero.x - x) < 200
            pose = (
                frame_of("shade-cheer", 2, world.time_s, 6) if gloating else frame_of("shade-run", 4, world.time_s, 8)
            )
            stand(painter, pose, x, world.level.patrols[at].y, facing)


class Footprint(NamedTuple):
    x: float
    y: float
    facing: int
    firm: bool


class Party:
    """Luck and the freed creatures walk in Gabriel's footprints, so they make every jump that he does."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.gather()

    def gather(self) -> None:
        hero, longest = self.world.hero, LUCK_BEHIND_STEPS + BETWEEN_STEPS * len(CREATURES)
        floors = self.world.level.things["ground"] + self.world.level.things["platform"]
        edge = max((floor.x for floor in floors if floor.y == hero.y and floor.x <= hero.x), default=hero.x) + 12
        prints = (Footprint(max(edge, hero.x - 4 * back), hero.y, 1, True) for back in range(longest + 1))
        self._trail = deque(prints, TRAIL_STEPS)
        self._behind = [LUCK_BEHIND_STEPS + BETWEEN_STEPS * at for at in range(len(CREATURES) + 1)]
        self._before = [self._trail[behind] for behind in self._behind]

    def step(self) -> None:
        hero = self.world.hero
        self._before = [self._trail[behind] for behind in self._behind]
        firm = hero.floor is not None and hero.floor not in self.world.level.things["puff"]
        now = Footprint(hero.x, hero.y, hero.facing, firm)
        moved = abs(now.x - self._trail[0].x) > 2.5 or now.y != self._trail[0].y or firm != self._trail[0].firm
        if moved:
            self._trail.appendleft(now)
        for at, before in enumerate(self._before):
            behind = self._behind[at] + moved
            hurries = behind > LUCK_BEHIND_STEPS + BETWEEN_STEPS * at or not before.firm
            self._behind[at] = max(0, behind - hurries)

    def _scent(self, x: float) -> float | None:
        """Where the nearest shut cage is or, in a dream with none, the nearest note."""
        sought = self.world.left["cage"] or self.world.left["note"]
        return min((thing.x for _, thing in sought), key=lambda place: abs(place - x), default=None)

    def paint(self, painter: Painter, between: float) -> None:
        world = self.world
        names = "luck", *CREATURES[: world.level.powers], *world.rescued
        for at in reversed(range(len(names))):
            before, now, name = self._before[at], self._trail[self._behind[at]], names[at]
            x, y = before.x + (now.x - before.x) * between, before.y + (now.y - before.y) * between
            facing, time_s = now.facing, world.time_s + at * 0.37
            if world.won:
                pose = frame_of(f"{name}-cheer", 2, time_s, 5)
            elif world.hero.since_hurt_s < 0.35:
                pose = f"{name}-hurt"
            elif not now.firm:
                pose = f"{name}-jump"
            elif now != before:
                pose = frame_of(f"{name}-run", 2 if at else 4, time_s, 11)
            elif not at and (scent := self._scent(x)) is not None:
                pose, facing = frame_of("luck-sniff", 2, time_s, 5), 1 if scent > x else -1
                _paint_scent(painter, x, y, facing, time_s)
            else:
                pose = frame_of(f"{name}-idle", 2, time_s, 2.5)
            stand(painter, pose, x, y - (34 + 7 * sin(time_s * 4) if name == "moth" else 0), facing)


def _paint_scent(painter: Painter, x: float, y: float, facing: int, time_s: float) -> None:
    spark = painter.mask(icons.SPARKLE, icons.VIEW, (48, 48))
    for at in range(6):
        along = (at / 6 + time_s * 0.45) % 1
        box = Box(x + facing * (36 + along * 170), y - 12 - 26 * along + 6 * sin(along * 9), 0, 0)
        painter.stamp(spark, box.centred(16, 16), YELLOW, 1 - along**2)
