"""Touch, mouse and keys as browsers really send them."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.chromium import Fingers, button, centre, mirror_text, options, playable, python
from tests.support.missao import choice, start_quiz

COUNT_PRESSES = """from shared.ui.buttons import Button
presses = []
Button.press = lambda self: presses.append(self.text)"""


@pytest.mark.parametrize("how", ["tap", "click"])
def test_one_tap_or_click_is_exactly_one_press(open_game, how):
    page = open_game()
    python(page, COUNT_PRESSES)
    getattr(button(page, "Jogar"), how)()
    page.wait_for_timeout(600)
    assert python(page, "len(presses)") == 1


def test_a_sliding_tap_answers_while_another_finger_rests(open_game):
    page = open_game()
    start_quiz(page)
    fingers, (x, y) = Fingers(page), centre(choice(page))
    fingers.put(1, (200, 200))
    fingers.put(2, (x, y))
    fingers.put(2, (x + 40, y + 9))
    fingers.lift(2)
    expect(mirror_text(page, "1/1 acertos")).to_be_visible()


def test_controls_respond_after_random_fingers(open_game):
    page, random = open_game(), Random(4)
    start_quiz(page)
    fingers = Fingers(page)
    for _ in range(150):
        finger = random.randrange(4)
        if finger in fingers.held and random.random() < 0.6:
            fingers.lift(finger)
        else:
            fingers.put(finger, (random.uniform(130, 385), random.uniform(300, 840)))
    for finger in list(fingers.held):
        fingers.lift(finger)
    expect(mirror_text(page, "0/0 acertos")).to_be_hidden()
    button(page, "Menu").tap()
    start_quiz(page)
    choice(page).tap()
    expect(mirror_text(page, "1/1 acertos")).to_be_visible()


@pytest.mark.parametrize("interruption", ["cancel", "blur", "visibilitychange"])
def test_an_interrupted_touch_submits_nothing(open_game, interruption):
    page = open_game()
    start_quiz(page)
    fingers = Fingers(page)
    fingers.put(1, centre(choice(page)))
    if interruption == "cancel":
        fingers.cancel()
    else:
        page.evaluate("name => (name == 'blur' ? window : document).dispatchEvent(new Event(name))", interruption)
        fingers.lift(1)
    expect(mirror_text(page, "0/0 acertos")).to_be_visible()
    choice(page).tap()
    expect(mirror_text(page, "1/1 acertos")).to_be_visible()


def test_drags_and_pinches_neither_scroll_nor_zoom_the_game_but_the_hub_scrolls(open_game):
    page = open_game(is_mobile=True, viewport={"width": 320, "height": 568})
    fingers = Fingers(page)

    def swipe(*paths):
        for step in range(8):
            for finger, (x, y, across, down) in enumerate(paths):
                fingers.put(finger, (x + across * step, y + down * step))
        for finger in list(fingers.held):
            fingers.lift(finger)

    swipe((160, 300, 0, -30))
    swipe((150, 200, -15, 0), (170, 200, 15, 0))
    assert page.evaluate("[scrollY, visualViewport.scale, document.documentElement.scrollHeight]") == [0, 1, 568]
    button(page, "Voltar ao Quintal").tap()
    expect(page.get_by_role("link", name="Missão Fração")).to_be_visible()
    swipe((160, 300, 0, -30))
    page.wait_for_function("scrollY > 0")


def test_html_fields_keep_their_keys_while_a_game_runs(open_game):
    page = open_game()
    page.evaluate("""document.body.insertAdjacentHTML("afterbegin", "<input id=one><input id=two>"); one.focus()""")
    page.keyboard.type("a b c")
    page.keyboard.press("Backspace")
    page.keyboard.press("Tab")
    assert page.evaluate("[one.value, document.activeElement.id]") == ["a b ", "two"]
    expect(button(page, "Jogar")).to_be_visible()


def test_a_click_brings_the_keys_back_from_the_host_page(embed):
    page, game = embed("missao-fracao/")
    playable(game)
    assert page.evaluate("document.activeElement.tagName") == "BODY"
    page.get_by_role("heading", name="Aula").click()
    mirror_text(game, "partes coloridas").click()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Space")
    expect(options(game)).to_have_count(3)
    page.wait_for_timeout(300)
    assert page.evaluate("scrollY") == 0
