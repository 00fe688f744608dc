import pytest

from games.cancao_dos_sonhos.rules import progress
from games.cancao_dos_sonhos.rules.hero import Hero, Intent
from games.cancao_dos_sonhos.rules.level import CREATURES
from games.cancao_dos_sonhos.rules.world import World
from shared.saves.store import Store
from tests.support.memory import MemoryStorage
from tests.support.runner import LEVELS

JUMP, HOLD, RIGHT = Intent(jump=True, rise=True), Intent(rise=True), Intent(1)


def at(x, y, rescues=0, level="forest", **options):
    world = World(LEVELS[level], **options)
    world.hero, world.rescued = Hero(x, y), CREATURES[:rescues]
    world.step(Intent())
    return world


def run(world, intent, steps):
    """Returns the highest point."""
    highest = world.hero.y
    for _ in range(steps):
        world.step(intent)
        highest = min(highest, world.hero.y)
    return highest


def until(world, intent, kind):
    for _ in range(600):
        world.step(intent)
        if kind in [each.kind for each in world.happened]:
            return
    raise AssertionError(f"no {kind}")


def test_a_held_jump_is_178_px_and_a_tap_is_much_lower():
    heights = []
    for then in (HOLD, Intent()):
        world = at(100, 520)
        world.step(JUMP)
        heights.append(520 - run(world, then, 70))
    assert heights[0] == pytest.approx(800**2 / 3600, abs=1) and 60 < heights[1] < 120


@pytest.mark.parametrize(("late_steps", "jumps"), [(5, True), (12, False)])
def test_a_jump_just_after_the_ledge_counts(late_steps, jumps):
    world = at(1200, 470)
    while world.hero.floor:
        world.step(RIGHT)
    run(world, Intent(), late_steps)
    world.step(JUMP)
    assert (world.hero.vy < 0) is jumps


@pytest.mark.parametrize(("height", "jumps"), [(6, True), (80, False)])
def test_a_press_just_before_landing_counts(height, jumps):
    world = at(100, 520 - height)
    world.step(JUMP)
    assert (run(world, HOLD, 40) < 400) is jumps


def test_powers_add_up_and_each_works():
    def second_jump(world):
        world.step(JUMP)
        run(world, HOLD, 26)
        world.step(JUMP)
        return run(world, HOLD, 30) < 520 - 300

    def glide(world):
        world.step(JUMP)
        run(world, HOLD, 80)
        return world.hero.floor is None

    def long_punch(world):
        world.hero.x = world.enemy(0)[0] - 150
        world.step(Intent(punch=True))
        return ("enemy", 0) in world.gone

    def speed(world):
        run(world, RIGHT, 30)
        return {260: False, 380: True}[world.hero.vx]

    for rescues in range(5):
        works = [trial(at(100, 520, rescues)) for trial in (second_jump, glide, long_punch, speed)]
        assert works == [True] * rescues + [False] * (4 - rescues)


def test_an_enemy_falls_to_a_punch_or_a_stomp_and_hurts_from_the_side():
    world = at(630, 520)
    world.step(Intent(punch=True))
    assert ("enemy", 0) in world.gone
    world = at(680, 440)
    until(world, Intent(), "stomp")
    assert world.hero.vy < 0 and world.hearts == 3
    world = at(600, 520)
    until(world, RIGHT, "hurt")
    assert world.hearts == 2 and world.hero.vx < 0
    for _ in range(70):
        world.hero.x, world.hero.y = world.enemy(0)[0], 520
        world.step(Intent())
    assert world.hearts == 2


def test_enemies_stay_on_their_platforms():
    world, grounds = at(100, 520), [(0, 720), (1310, 1870), (2400, 3100), (3220, 3560)]
    for world.time_s in range(100):
        assert all(left < world.enemy(number)[0] < right for number, (left, right) in enumerate(grounds))


@pytest.mark.parametrize(("x", "y", "back", "enemy", "far"), [(2280, 460, 2430, 2, 3076), (3180, 500, 3250, 3, 3536)])
def test_a_checkpoint_over_a_pit_brings_him_back_on_ground(x, y, back, enemy, far):
    world = at(x, y)
    run(world, Intent(), 3)
    world.hero.x += 45 if x < 3000 else 12
    until(world, Intent(), "return")
    assert (world.hero.x, world.hearts, world.hero.since_hurt_s) == (back, 2, 0)
    assert world.enemy(enemy)[0] == pytest.approx(far)
    run(world, Intent(), 60)
    assert world.hero.floor is not None and world.hearts == 2


def test_at_zero_hearts_he_restarts_and_creatures_stay_free():
    world = at(1270, 600, rescues=2)
    world.hearts = 1
    until(world, Intent(), "restart")
    assert (world.hero.x, world.hearts, len(world.rescued)) == (160, 3, 2)


def test_gentle_falls_cost_nothing():
    world = at(1800, 540, gentle=True)
    until(world, RIGHT, "return")
    assert world.hearts == 3 and world.hero.x == 1825


def test_the_portal_needs_all_four():
    assert [at(4010, 510, rescues).won for rescues in (3, 4)] == [False, True]
    assert not at(3990, 510, 4).won


def test_a_puff_vanishes_and_returns():
    world = at(1150, 700, level="clouds")
    until(world, Intent(), "puff")
    run(world, Intent(), 40)
    assert world.hero.floor is not None
    until(world, Intent(), "return")
    run(world, Intent(), 120)
    assert world.puff_age_s(0) == 0


def test_a_run_is_kept_and_a_strange_one_is_ignored():
    save, levels = Store(MemoryStorage(), print).open("game"), list(LEVELS.values())
    world = at(1140, 300)
    until(world, RIGHT, "checkpoint")
    progress.keep(save, world)
    again = progress.resumed(save, levels)
    assert (again.rescued, again.hero.x, again.gone) == (("moth",), 1180, world.gone)
    for strange in ({"level": "gone"}, {"hearts": "many"}, {"gone": 7}):
        progress.keep(save, world)
        progress.RUN.write(save, {**progress.RUN.read(save), **strange})
        assert progress.resumed(save, levels) is None
