"""Rotation, odd sizes and lost graphics."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from shared.draw.geometry import Box
from tests.support.chromium import button, drawn_under, expose_stage, mirror_text, options, playable
from tests.support.layout import overlap
from tests.support.missao import choice, page_texts, start_quiz

OPTION_BLUE, GREEN = (41, 61, 120), (61, 220, 132)
LOSE = "window.gl = canvas.getContext('webgl').getExtension('WEBGL_lose_context'); gl.loseContext()"


def wait_for_backing(frame, width, height):
    frame.wait_for_function(f"canvas.width == {width} && canvas.height == {height}")


@pytest.mark.parametrize("ratio", [1, pytest.param(2, marks=pytest.mark.long), 3])
def test_rotating_mid_question_refills_the_box(open_game, ratio):
    page = open_game(device_scale_factor=ratio)
    start_quiz(page)
    asked = page_texts(page)
    for width, height in ((844, 390), (390, 844), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        wait_for_backing(page, width * ratio, height * ratio)
        assert page.locator("#canvas").bounding_box() == {"x": 0, "y": 0, "width": width, "height": height}
        assert drawn_under(page, options(page).last) == OPTION_BLUE
        assert page_texts(page) == asked
    choice(page, right=False).tap()
    button(page, "Próxima").tap()
    button(page, "Menu").tap()
    expect(button(page, "Jogar")).to_be_visible()


def test_the_backing_size_is_capped(open_game):
    page = open_game(viewport={"width": 2560, "height": 1440}, device_scale_factor=2)
    wait_for_backing(page, 3840, 2160)


def test_a_game_started_in_a_hidden_iframe_appears_and_resizes(embed):
    page, game = embed("missao-fracao/", style="display:none")
    game.wait_for_function("window.pyodide", polling=100)
    page.wait_for_timeout(500)
    assert game.evaluate("performance.getEntriesByName('playable').length") == 0
    for width, height in ((360, 640), (0, 0), (380, 320), (320, 568)):
        page.locator("iframe").evaluate(f"frame => frame.style = 'border:0;width:{width}px;height:{height}px'")
        if width:
            game.wait_for_function(f"canvas.width == {width} && canvas.height == {height} - notice.offsetHeight")
    playable(game)
    assert drawn_under(page, button(game, "Jogar")) == GREEN
    start_quiz(game)


def test_play_resumes_when_a_lost_context_returns(open_game):
    page = open_game()
    start_quiz(page)
    choice(page).tap()
    page.evaluate(LOSE)
    page.wait_for_timeout(2000)
    expect(mirror_text(page, "Muito bem!")).to_be_visible()
    page.evaluate("gl.restoreContext()")
    option = choice(page)
    assert drawn_under(page, option) == OPTION_BLUE
    option.tap()
    expect(mirror_text(page, "2/2 acertos")).to_be_visible()


def test_a_context_that_stays_lost_offers_a_reload(open_game):
    page = open_game()
    start_quiz(page)
    choice(page).tap()
    page.evaluate(LOSE)
    page.get_by_role("button", name="Tentar de novo").tap()
    expect(mirror_text(page, "Recorde: 110 pontos")).to_be_visible()


@pytest.mark.parametrize(
    ("width", "height", "insets"),
    [(320, 568, {"top": 44, "bottom": 34}), (568, 320, {"left": 44, "right": 44, "bottom": 21})],
)
def test_controls_keep_clear_of_notches_and_of_each_other(new_page, host, width, height, insets):
    page = new_page(viewport={"width": width, "height": height}, is_mobile=True)
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    page.goto(host.url + "missao-fracao/")
    playable(page)
    top, right, bottom, left = (insets.get(side, 0) for side in ("top", "right", "bottom", "left"))
    safe = Box(left, top, width - left - right, height - top - bottom)
    for step in (lambda: None, lambda: start_quiz(page), lambda: choice(page, right=False).tap()):
        step()
        boxes = [Box(*control.bounding_box().values()) for control in page.locator("#mirror button").all()]
        assert len(boxes) >= 3
        for box in boxes:
            assert safe.holds(box[:2]) and safe.holds((box.x + box.w, box.y + box.h)) and min(box[2:]) >= 44
        assert not any(overlap(a, b) for a, b in combinations(boxes, 2))


def test_a_still_screen_draws_nothing(open_game):
    page = open_game(
        script="window.count = 0; const real = requestAnimationFrame; requestAnimationFrame = f => (count++, real(f))"
    )
    page.wait_for_timeout(1500)
    before = page.evaluate("count")
    page.wait_for_timeout(700)
    assert 0 < before == page.evaluate("count")


@pytest.mark.parametrize("slug", ["missao-fracao", "misturaria", "cancao-dos-sonhos"])
def test_a_first_screen_keeps_to_its_bytes_and_draw_calls(open_game, host, slug):
    count = """window.draws = 0;
    const draw = WebGLRenderingContext.prototype.drawArrays;
    WebGLRenderingContext.prototype.drawArrays = function (...given) { draws++; return draw.apply(this, given) }"""
    page = open_game(slug, script=count, device_scale_factor=2)
    assert host.bytes_sent < 5_400_000
    expose_stage(page)
    assert 0 < page.evaluate("code => (draws = 0, pyodide.runPython(code), draws)", "stage._paint(stage.fitted)") < 50
