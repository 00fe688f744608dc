import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import button, mirror_text, options, playable
from tests.support.missao import choice, page_texts, start_quiz


@pytest.mark.parametrize(
    "framed", [pytest.param(False, marks=pytest.mark.long), True], ids=["under a sub-path", "in a cross-site iframe"]
)
def test_from_the_hub_through_25_questions_by_touch(new_page, embed, host, framed):
    if framed:
        page, game = embed("?seed=7", 'sandbox="allow-scripts allow-same-origin"')
    else:
        page = game = new_page()
        page.goto(host.url + "?seed=7")
    history = page.evaluate("history.length")
    game.get_by_role("link", name="Missão Fração").tap()
    playable(game)
    start_quiz(game)
    score = streak = right = 0
    for answered in range(1, 26):
        correct = answered % 6 != 0
        choice(game, correct).tap()
        streak = streak + 1 if correct else 0
        score, right = score + correct * (100 + 10 * streak), right + correct
        expect(mirror_text(game, f"{right}/{answered} acertos")).to_be_visible()
        expect(mirror_text(game, f"Pontos {score} • Nível {min(5, 1 + answered // 4)}")).to_be_visible()
        if correct and answered % 5 == 1:
            expect(button(game, "Próxima")).to_be_hidden()
        else:
            button(game, "Próxima").tap()
        if answered == 20:
            button(game, "Continuar").tap()
    assert page.evaluate("history.length") == history + (not framed)
    if framed:  # This browser gives another site's frame no storage.
        expect(game.get_by_role("status")).to_contain_text("não está sendo guardado")
        button(game, "Menu").tap()
    else:
        page.reload()
    expect(mirror_text(game, f"Recorde: {score} pontos")).to_be_visible()


def test_by_keyboard_alone(open_game):
    page = open_game(has_touch=False)
    page.keyboard.press("Enter")
    for answered in range(1, 4):
        expect(page.locator("#mirror h2:focus")).to_have_text(re.compile(r"\?$"))
        answer = choice(page).inner_text()
        for _ in range(options(page).all_inner_texts().index(answer) + 1):
            page.keyboard.press("Tab")
        page.keyboard.down("Enter")
        page.keyboard.down("Enter")  # Held, so it repeats.
        page.keyboard.up("Enter")
        expect(page.locator("#announcer")).to_contain_text("Muito bem!")
        page.wait_for_timeout(2200 if answered == 1 else 0)
        expect(button(page, "Próxima")).to_be_focused()
        expect(mirror_text(page, f"{answered}/{answered} acertos")).to_be_visible()
        page.keyboard.press("Space")


def test_a_screen_readers_click_answers_and_waits(open_game):
    page = open_game()
    start_quiz(page)
    choice(page).evaluate("""option => {
        for (const type of ["pointerdown", "pointerup"])
            option.dispatchEvent(new PointerEvent(type, {bubbles: true, width: 0, height: 0}));
        option.dispatchEvent(new MouseEvent("click", {bubbles: true}));
    }""")
    page.wait_for_timeout(2200)
    expect(mirror_text(page, "Muito bem!")).to_be_visible()
    expect(mirror_text(page, "1/1 acertos")).to_be_visible()


@pytest.mark.long
def test_a_seed_repeats_a_run(open_game):
    def first_questions(query):
        page, asked = open_game(query=query), []
        start_quiz(page)
        for _ in range(3):
            option = choice(page)
            asked.append(page_texts(page))
            option.tap()
            button(page, "Próxima").tap()
        return asked

    assert first_questions("?seed=5") == first_questions("?seed=5") != first_questions("?seed=6")
