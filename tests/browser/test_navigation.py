import pytest
from playwright.sync_api import expect

from tests.support.chromium import button, playable
from web.builder.project import find_games


def test_the_hub_has_a_card_for_each_game_before_python_arrives(new_page, host):
    host.faults = {"runtime": "stall"}
    page = new_page()
    page.goto(host.url)
    for game in find_games():
        card = page.get_by_role("link", name=game.manifest.title)
        expect(card).to_contain_text(game.manifest.ages)
        expect(card).to_contain_text(game.manifest.summary)
        assert card.evaluate("card => [card.href, card.querySelector('img').naturalWidth > 0]") == [
            f"{host.url}{game.manifest.slug}/",
            True,
        ]


def test_back_and_forward_keep_the_query(new_page, host):
    page = new_page()
    page.goto(host.url + "?seed=3")
    card = page.get_by_role("link", name="Missão Fração")
    card.tap()
    playable(page)
    assert (page.url, page.title()) == (host.url + "missao-fracao/?seed=3", "Missão Fração · Quintal")
    page.go_back()
    expect(card).to_be_visible()
    page.go_forward()
    playable(page, 2)
    button(page, "Voltar ao Quintal").tap()
    expect(card).to_be_visible()
    assert page.url == host.url + "?seed=3"


@pytest.mark.parametrize("path", ["missao-fracao", "missao-fracao/", "missao-fracao/index.html"])
def test_a_deep_link_plays_and_leads_to_the_hub(new_page, host, path):
    page = new_page()
    page.goto(host.url + path)
    playable(page)
    assert not [path for path in host.requests if "quintal." in path or "woff2" in path]
    button(page, "Voltar ao Quintal").tap()
    expect(page).to_have_url(host.url)
    page.wait_for_function("document.querySelector('#hub header img').naturalWidth > 0")
    page.go_back()
    playable(page, 2)


def test_leaving_while_a_game_loads_does_not_open_it_later(new_page, host):
    page, held = new_page(), []
    page.route("**/code/missao-fracao.*", lambda route: held.append(route))
    page.goto(host.url + "missao-fracao/", wait_until="domcontentloaded")
    page.get_by_role("link", name="Voltar ao Quintal").tap()
    page.wait_for_function("window.pyodide")
    with page.expect_event("requestfinished", lambda request: "code/missao-fracao" in request.url):
        held[0].continue_()
    page.wait_for_timeout(500)
    expect(page.get_by_role("link", name="Missão Fração")).to_be_visible()
    assert page.evaluate("performance.getEntriesByName('playable').length") == 0


def test_a_second_visit_downloads_no_runtime(open_game, host):
    page = open_game()
    host.requests.clear()
    page.goto(host.url + "missao-fracao/")
    playable(page)
    assert not [path for path in host.requests if "library" in path or "pygame" in path]


def test_a_page_can_reach_no_other_origin_and_runs_no_injected_script(new_page, host):
    page = new_page()
    page.goto(host.url + "creditos/")
    other = host.other_site("") + "?leak"
    page.evaluate("document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = true'}))")
    assert page.evaluate("url => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'refused')", other) == "refused"
    assert "/lms" not in host.requests and not page.evaluate("window.ran")
