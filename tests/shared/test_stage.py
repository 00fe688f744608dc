"""Presses, time, text and textures, on a scene made for the purpose."""

import pygame
import pytest

from games.missao_fracao import MANIFEST
from shared.app.clock import MAX_STEP_S, Clock
from shared.app.scene import Scene
from shared.draw import textures
from shared.input import events
from shared.ui.buttons import Button, Look
from shared.ui.layout import Column


class TwoButtons(Scene):
    def __init__(self):
        self.pressed = []

    def view(self, room):
        buttons = (Button(name, lambda name=name: self.pressed.append(name), Look((9, 9, 99))) for name in "ab")
        return Column(*buttons, gap=60)


@pytest.fixture
def player(play):
    player = play(MANIFEST)
    player.stage.go(TwoButtons())
    player.wait(1)
    return player


@pytest.mark.parametrize(("slide", "pressed"), [(0, ["a"]), (32, ["a"]), (60, []), (108, [])])
def test_a_press_may_slide_a_little_but_not_to_another_button(player, slide, pressed):
    x, y = player.centre("a")
    player.send(events.DOWN, finger_id=1, pos=(x, y))
    player.send(events.UP, finger_id=1, pos=(x, y + slide))
    assert player.stage.scene.pressed == pressed


def test_a_resting_finger_blocks_nothing(player):
    player.send(events.DOWN, finger_id=7, pos=player.centre("b"))
    player.tap("a")
    assert player.stage.scene.pressed == ["a"]


@pytest.mark.parametrize("interruption", [events.CANCEL, events.INTERRUPT])
def test_an_interrupted_press_does_nothing(player, interruption):
    for kind in (events.DOWN, interruption, events.UP):
        player.send(kind, finger_id=1, pos=player.centre("a"))
    assert player.stage.scene.pressed == []


def test_the_desktop_gives_the_keyboard_a_focus(player):
    for key in (pygame.K_TAB, pygame.K_TAB, pygame.K_RETURN, pygame.K_TAB, pygame.K_SPACE):
        player.platform.queue.append(
            player.platform.focus.press(pygame.Event(pygame.KEYDOWN, key=key, mod=0, unicode=""))
        )
        player.stage.pump()
    assert player.stage.scene.pressed == ["b", "a"]


def test_the_clock_takes_huge_zero_and_backward_steps():
    clock = Clock()
    for frame_s in (5, 5, 605, 600):
        clock.tick(frame_s)
    assert clock.now == MAX_STEP_S


def test_fractions_are_stacked_and_a_tally_is_not(player):
    painter = player.stage.fitted.ui.painter
    top, bottom, rule = painter.set("3/4", 20, True).lines[0].runs
    assert (top.content, bottom.content, rule.kind) == ("3", "4", "rule") and top.y < bottom.y
    assert [run.content for run in painter.set("3/4 acertos", 20, True, stack=False).lines[0].runs] == ["3/4 acertos"]


def test_the_texture_cache_keeps_to_its_limit_and_keeps_what_is_drawn(player):
    cache = player.stage.fitted.ui.painter.textures
    for frame in range(80):
        cache.get("always", lambda: pygame.Surface((500, 500), pygame.SRCALPHA))
        cache.get(frame, lambda: pygame.Surface((600, 600), pygame.SRCALPHA))
        cache.end_frame()
        assert cache.bytes <= textures.LIMIT_BYTES and cache.find("always")
    assert not cache.find(0) and cache.find(79)
