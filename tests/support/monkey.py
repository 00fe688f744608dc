"""Seeded random play: fingers, keys, rotation, hiding and reloads."""

from random import Random

from shared.input import events
from shared.saves import document
from shared.saves.store import PREFIX
from tests.support.layout import SIZES

KEYS = ["Enter", " ", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "a", "w", "j", "m", "Delete", "PadA", "PadDown"]


def assert_nothing_is_held(player):
    pointers, controller = player.stage._pointers, player.stage.scene.controller
    assert not pointers.pressed and not pointers.followed
    assert controller is None or not any(map(controller.held, controller.actions.values()))


def assert_all_is_stored(player):
    for name, save in player.stage.profile.store._open.items():
        stored = player.storage.data.get(PREFIX + name)
        assert save.document == (document.parse(stored) if stored else document.empty()), name


def rampage(play, manifest, seed, count):
    """Yields the player after each event."""
    random, player = Random(seed), play(manifest, seed=seed, reduced_motion=seed > 0)
    for _ in range(count):
        view, roll, finger = player.platform.view, random.random(), random.randrange(3)
        point = random.uniform(0, view.width), random.uniform(0, view.height)
        if (controls := player.controls) and random.random() < 0.7:
            x, y, width, height = random.choice(controls)["box"]
            point = x + width / 2, y + height / 2
        if roll < 0.3:
            player.touch(point, finger)
        elif roll < 0.62:
            player.send(
                random.choice([events.DOWN, events.MOVE, events.UP, events.CANCEL]), finger_id=finger, pos=point
            )
        elif roll < 0.74 and controls:
            player.send(events.ACTIVATE, control=random.choice(controls)["key"])
        elif roll < 0.86:
            random.choice([player.key, player.hold, player.release])(random.choice(KEYS))
        elif roll < 0.875:
            player.send(events.INTERRUPT)
            assert_nothing_is_held(player)
        elif roll < 0.878:
            player.send(random.choice([events.STORAGE, events.GRAPHICS_RESET]))
        elif roll < 0.886:
            player.resize(random.choice(SIZES[:5]))
        elif roll < 0.888:
            assert_all_is_stored(player)
            assert player.platform.notices == []
            player.close()
            player = play(manifest, seed=random.random(), storage=player.storage)
        else:
            player.skip(random.choice([0, 0.1, 0.4]))
        yield player
