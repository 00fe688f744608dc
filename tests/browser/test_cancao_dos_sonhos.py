import json
from functools import partial

from playwright.sync_api import expect

from games.cancao_dos_sonhos.rules.world import World
from tests.support.chromium import (
    HAND_CRANKED,
    Fingers,
    button,
    centre,
    crank,
    expose_stage,
    mirror_text,
    playable,
    python,
)
from tests.support.runner import LEVELS, perform, playthrough

SLUG = "cancao-dos-sonhos"
SMALL = {"viewport": {"width": 480, "height": 320}}
FAKE_GAMEPAD = """window.pad = {buttons: Array.from({length: 16}, () => ({pressed: false})), axes: [0, 0, 0, 0]};
navigator.getGamepads = () => [null, pad];"""


def hero(page):
    return json.loads(python(page, "h = stage.scene.world.hero; json.dumps([h.x, h.y, h.since_punch_s < 9])"))


def enter_forest(page, before_last=lambda: None):
    for at, name in enumerate(["Começar a aventura", *["Continuar"] * 3]):
        if at == 3:
            before_last()
        button(page, name).press("Enter")
    expose_stage(page)


def test_the_keyboard_reaches_the_reunion_with_no_audio_at_all(open_game):
    deaf = "delete window.AudioContext; delete window.OfflineAudioContext; delete Navigator.prototype.vibrate;"
    page = open_game(SLUG, script=f"{deaf}{HAND_CRANKED}", has_touch=False, **SMALL)
    enter_forest(page, lambda: crank(page, 1))
    expect(button(page, "Pular")).to_have_count(0)
    crank(page, 0)
    crank(page, 0.5)
    perform(playthrough(World(LEVELS["forest"]))[0], page.keyboard.down, page.keyboard.up, partial(crank, page))
    crank(page, 90)
    expect(mirror_text(page, "Reencontro")).to_be_attached()
    page.reload()
    playable(page)
    expect(button(page, "Outros sonhos")).to_be_attached()


def test_three_touches_run_jump_and_punch_together(open_game):
    page = open_game(SLUG, script=HAND_CRANKED)
    enter_forest(page, lambda: crank(page, 1))
    fingers = Fingers(page)
    fingers.put(1, centre(button(page, "Esquerda")))
    fingers.put(1, centre(button(page, "Direita")))
    fingers.put(2, centre(button(page, "Pular")))
    fingers.put(3, centre(button(page, "Soco mágico")))
    crank(page, 25)
    x, y, punched = hero(page)
    assert x > 200 and y < 360 and punched
    fingers.cancel()
    crank(page, 50)
    resting = hero(page)
    crank(page, 10)
    assert hero(page) == resting


def test_a_framed_game_takes_the_keys_back_from_its_host(embed):
    page, frame = embed(f"{SLUG}/", has_touch=False)
    playable(frame)
    enter_forest(frame)
    page.keyboard.down("ArrowLeft")
    page.locator("h1").click()
    button(frame, "Continuar").click()
    assert python(frame, "stage.scene.hands.held('left')") is False
    page.keyboard.down("ArrowRight")
    page.keyboard.press(" ")
    frame.wait_for_function("pyodide.runPython('stage.scene.world.hero.x') > 220")
    assert page.evaluate("scrollY") == 0


def test_a_gamepad_plays(open_game):
    page = open_game(SLUG, script=FAKE_GAMEPAD, **SMALL)
    enter_forest(page)
    page.evaluate("pad.axes[0] = 1; pad.buttons[0].pressed = true")
    page.wait_for_function("pyodide.runPython('h = stage.scene.world.hero; h.x > 200 and h.y < 480')")
    page.evaluate("pad.buttons[9].pressed = true")
    expect(button(page, "Recomeçar")).to_be_attached()
