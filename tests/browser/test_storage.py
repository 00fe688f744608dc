import pytest
from playwright.sync_api import expect

from tests.support.chromium import button, mirror_text, playable
from tests.support.missao import choice, start_quiz

BLOCKED = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no', 'SecurityError') }})"
FULL = "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError') }"
SAVE_KEY = "Object.keys(localStorage).find(key => /^quintal:save:.*:missao-fracao$/.test(key))"


def score(page, answers):
    start_quiz(page)
    for _ in range(answers):
        choice(page).tap()
        button(page, "Próxima").tap()
    button(page, "Menu").tap()


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_game_plays_and_says_so(open_game, script):
    page = open_game(script=script)
    expect(page.get_by_role("status")).to_contain_text("o progresso não está sendo guardado")
    page.get_by_role("button", name="Entendi").tap()
    score(page, 1)
    expect(page.get_by_role("status")).to_be_hidden()
    button(page, "Voltar ao Quintal").tap()
    page.get_by_role("link", name="Missão Fração").tap()
    expect(mirror_text(page, "Recorde: 110 pontos")).to_be_visible()


@pytest.mark.long
def test_a_second_tab_does_not_overwrite_the_first(open_game):
    first = open_game()
    second = first.context.new_page()
    second.goto(first.url)
    playable(second)
    score(first, 2)
    score(second, 1)
    second.reload()
    for page in (first, second):
        expect(mirror_text(page, "Recorde: 230 pontos")).to_be_visible()
    assert all(key.startswith("quintal:") for key in first.evaluate("Object.keys(localStorage)"))


@pytest.mark.parametrize(
    ("text", "notice"), [('{"format":1,"epoch":0,"fie', "danificado"), ('{"format":99}', "versão mais nova")]
)
def test_a_cut_off_or_future_save_is_not_destroyed(open_game, text, notice):
    page = open_game()
    score(page, 1)
    page.evaluate(f"text => localStorage.setItem({SAVE_KEY}, text)", text)
    page.reload()
    playable(page)
    expect(page.get_by_role("status")).to_contain_text(notice)
    score(page, 1)
    assert text in page.evaluate("Object.values(localStorage)")


def test_an_embed_offers_the_site_itself(embed, open_game, host):
    page, game = embed("missao-fracao/?seed=2")
    playable(game)
    with page.context.expect_page() as opened:
        game.get_by_role("link", name="Abrir em outra aba").tap()
    expect(opened.value).to_have_url(host.url + "missao-fracao/?seed=2")
    expect(open_game().get_by_role("link", name="Abrir em outra aba")).to_be_hidden()
