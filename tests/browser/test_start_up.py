"""Old browsers, failed downloads, crashes and long sessions."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import APPLE, button, drawn_under, mirror_text, playable, python
from tests.support.missao import choice, start_quiz
from tests.support.ways_in import FIND, WAYS_IN
from web.builder.project import find_games

GREEN = (61, 220, 132)
FILES = [r"pyodide\.\w+\.wasm", r"pyodide\.\w+\.js", r"library\.", r"pygame\.", r"shared\.", r"missao-fracao\.\w+\.bin"]
# Shortens the waits for a stall and between retries.
IMPATIENT = """for (const name of ["setInterval", "setTimeout"]) {
    const real = window[name];
    window[name] = (action, ms, ...rest) => real(action, ms / 8, ...rest);
}"""


@pytest.mark.parametrize("script", ["delete window.WebAssembly", "WebAssembly.validate = () => false"])
@pytest.mark.parametrize("path", ["", "missao-fracao/"])
def test_an_old_browser_is_told_so_before_any_big_download(new_page, host, script, path):
    page = new_page(script)
    page.goto(host.url + path, wait_until="networkidle")
    expect(page.get_by_role("heading", name="Este navegador é antigo demais")).to_be_visible()
    assert not [path for path in host.requests if "/runtime/" in path]


@pytest.mark.parametrize("missing", ["webgl2", "webgl"])
def test_a_2d_game_plays_without_webgl(open_game, missing):
    page = open_game(
        script=f"""const real = HTMLCanvasElement.prototype.getContext;
        HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {{
            return kind.includes("{missing}") ? null : real.call(this, kind, ...rest);
        }}"""
    )
    assert drawn_under(page, button(page, "Jogar")) == GREEN
    start_quiz(page)
    choice(page).tap()
    expect(mirror_text(page, "1/1 acertos")).to_be_visible()


@pytest.mark.parametrize(
    ("file", "fault"),
    [  # The short run tries each file and each fault, and the long one every other pair.
        pytest.param(file, fault, marks=[pytest.mark.long] * (at % 4 != turn))
        for at, file in enumerate(FILES)
        for turn, fault in enumerate(["404", "cut", "html", "stall"])
    ],
)
def test_a_failed_download_ends_in_a_retry_that_works(new_page, host, file, fault):
    host.faults = {file: fault}
    page = new_page(IMPATIENT)
    page.goto(host.url + "missao-fracao/", wait_until="domcontentloaded")
    expect(page.get_by_role("heading", name="Não deu para baixar o jogo")).to_be_visible()
    assert page.evaluate("performance.getEntriesByName('playable').length") == 0
    host.faults = {}
    page.get_by_role("button", name="Tentar de novo").tap()
    expect(button(page, "Jogar")).to_be_visible()


def test_a_failure_behind_the_hub_is_retried_when_a_card_is_chosen(new_page, host):
    host.faults = {"library": "429"}
    page = new_page(IMPATIENT)
    page.goto(host.url, wait_until="networkidle")
    host.faults = {}
    page.get_by_role("link", name="Missão Fração").tap()
    playable(page)


def test_title_art_and_real_progress_show_while_the_runtime_arrives(new_page, host):
    host.faults = {r"pyodide\.\w+\.wasm": "stall"}
    page = new_page()
    page.goto(host.url + "missao-fracao/", wait_until="domcontentloaded")
    expect(page.get_by_role("heading", name="Missão Fração")).to_be_visible()
    page.wait_for_function("document.getElementById('title-art').naturalWidth && progress.value > 35")
    page.wait_for_timeout(300)
    assert page.evaluate("progress.value") < 75


def test_wasm_served_under_another_type_starts(open_game, host):
    host.faults = {r"\.wasm": "mistyped"}
    expect(button(open_game(), "Jogar")).to_be_visible()


@pytest.mark.parametrize("device", APPLE.values(), ids=APPLE)
def test_pyodides_ios_fallback_plays(open_game, device):
    page = open_game(**device)
    start_quiz(page)
    choice(page).tap()
    expect(mirror_text(page, "1/1 acertos")).to_be_visible()


@pytest.mark.other_browsers
@pytest.mark.parametrize("device", APPLE.values(), ids=APPLE)
@pytest.mark.parametrize("slug", WAYS_IN)
def test_every_game_takes_input_on_the_ios_fallback(open_game, slug, device):
    page, (presses, words) = open_game(slug, **device), WAYS_IN[slug]
    for name in presses:
        page.wait_for_function(FIND, arg=name).tap()
    expect(page.locator("#mirror")).to_contain_text(words)


@pytest.mark.long
def test_twenty_tours_keep_one_page_a_flat_heap_and_no_stack_switching(new_page, host):
    page = new_page()
    page.goto(host.url)
    page.evaluate("window.samePage = true")
    readings, opened = [], 0
    for _ in range(20):
        for game in find_games():
            page.get_by_role("link", name=game.manifest.title).tap()
            playable(page, opened := opened + 1)
            page.go_back()
        blocks = python(page, "import gc, sys; gc.collect(); sys.getallocatedblocks()")
        readings.append((page.evaluate("[pyodide._module.HEAP8.length, pyodide._module.stackSave()]"), blocks))
    assert readings[0][0] == readings[-1][0]
    assert readings[-1][1] - readings[4][1] < 500
    assert page.evaluate("[window.samePage, 'Suspending' in WebAssembly, !!pyodide._module.jspiSupported]") == [
        True,
        False,
        False,
    ]


def test_a_hidden_tab_loses_no_time(open_game):
    page = open_game(
        script="""let ahead = 0;
        const real = requestAnimationFrame;
        window.requestAnimationFrame = action => real(now => action(now + ahead));
        window.hide = hidden => {
            ahead += 600000;
            const value = hidden ? "hidden" : "visible";
            Object.defineProperty(document, "visibilityState", {value, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }"""
    )
    start_quiz(page)
    choice(page).tap()
    page.evaluate("hide(true)")
    page.wait_for_timeout(2200)
    shown = page.evaluate("""async () => {
        hide(false);
        for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
        return mirror.textContent;
    }""")
    assert "Muito bem!" in shown
    expect(mirror_text(page, "Muito bem!")).to_be_hidden()
    expect(mirror_text(page, "1/1 acertos")).to_be_visible()


@pytest.mark.parametrize("broken", ["view", "backdrop"], ids=["in a press", "in a frame"])
def test_a_python_exception_saves_and_offers_a_way_back(open_game, broken):
    page = open_game()
    start_quiz(page)
    option = choice(page)
    python(
        page,
        "from games.missao_fracao.screens.quiz import Quiz\n"
        f"real = Quiz.{broken}\nQuiz.{broken} = lambda self, *rest: 1 / 0 if self.chosen else real(self, *rest)",
    )
    option.tap()
    expect(page.get_by_role("heading", name="Opa, o jogo tropeçou!")).to_be_visible()
    expect(page.get_by_role("link", name="Voltar ao Quintal")).to_be_visible()
    page.get_by_role("button", name="Tentar de novo").tap()
    playable(page, 2)
    expect(mirror_text(page, "Recorde: 110 pontos")).to_be_visible()
    assert drawn_under(page, button(page, "Jogar")) == GREEN


def test_a_dead_interpreter_offers_a_reload(open_game):
    page = open_game(uncaught=True)
    page.evaluate("try { pyodide.runPython('import os; os.abort()') } catch {}")
    page.get_by_role("button", name="Tentar de novo").tap()
    expect(button(page, "Jogar")).to_be_visible()
    start_quiz(page)


def test_every_module_of_every_game_imports_from_what_the_site_ships(open_game):
    for game in find_games():
        page = open_game(game.manifest.slug)
        for source in game.sources():
            name = ".".join(source.relative_to(game.folder.parent.parent).with_suffix("").parts)
            python(page, f"import {name.removesuffix('.__init__')}")
    with pytest.raises(Exception, match="No module named 'wave'"):
        python(page, "import wave")


def test_a_later_visit_starts_from_a_snapshot_and_survives_a_damaged_one(open_game):
    page, opened = open_game(), "caches.keys().then(names => names.find(name => name.includes('snapshot')))"
    stored = f"{opened}.then(name => name && caches.open(name)).then(async cache => (await cache?.keys())?.length)"
    for _ in range(100):
        page.wait_for_timeout(200)
        if page.evaluate(stored):
            break
    mark = "hash('the same only within one interpreter')"
    first = python(page, mark)
    page.reload()
    playable(page)
    assert python(page, mark) == first
    page.evaluate(f"""{opened}.then(name => caches.open(name))
        .then(async cache => cache.put((await cache.keys())[0], new Response("x".repeat(99))))""")
    page.reload()
    playable(page)
    assert python(page, mark) != first
