import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.chromium import button, mirror_text, playable
from tests.support.missao import choice, start_quiz
from web import hosting
from web.builder import offline
from web.builder.output import Output
from web.builder.project import find_games

WORKERS = {"service_workers": "allow", "viewport": {"width": 480, "height": 320}}
NEIGHBOUR = (
    "async () => { localStorage.neighbour = 1; await (await caches.open('theirs')).put('/x', new Response('y')) }"
)
CACHED = """async keep => {
    const urls = [];
    for (const cache of await Promise.all((await caches.keys()).map(name => caches.open(name))))
        for (const request of await cache.keys())
            if (keep && !keep.includes(request.url)) await cache.delete(request);
            else urls.push(request.url);
    return urls;
}"""
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update().catch(() => {});
    const worker = registration.installing;
    while (worker?.state == "installing") await new Promise(resume => setTimeout(resume, 50));
    return Boolean(registration.waiting);
}"""


def wait_until_kept(page, slug):
    expect(page.locator(f"[data-ready={slug}]")).not_to_have_attribute("hidden", "", timeout=60_000)
    page.evaluate("navigator.serviceWorker.ready")


@pytest.fixture
def next_build(built, tmp_path):
    """The same site but for Missão Fração's archive, its words and what names them. Returns its changed files."""
    folder, output = shutil.copytree(built, tmp_path / "b"), Output()
    (archive,), (inventory,) = folder.glob("code/missao-fracao.*"), folder.glob("files/inventory.*")
    renamed = {
        f"code/{archive.name}": output.hashed(
            "code", "missao-fracao.bin", archive.read_bytes().replace(b"Recorde", b"Maximos")
        )
    }

    def edited(path):
        return re.sub("|".join(map(re.escape, renamed)), lambda found: renamed[found[0]], path.read_text()).encode()

    renamed[f"files/{inventory.name}"] = new_inventory = output.hashed("files", "inventory.json", edited(inventory))
    output.files.update(
        {
            str(page.relative_to(folder)): edited(page)
            for page in [*folder.rglob("*.html"), folder / "manifest.webmanifest"]
        }
    )
    offline.write_worker(new_inventory, output)
    for url in renamed:
        (folder / url).unlink()
    for url, content in output.files.items():
        (folder / url).write_bytes(content)
    return folder, list(renamed.values())


def test_it_is_installable(new_page, host):
    page = new_page(**WORKERS)
    page.goto(host.url)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert found["errors"] == [] and manifest["display_override"] == ["window-controls-overlay"]
    assert [each["url"] for each in manifest["shortcuts"]] == [f"{game.manifest.slug}/" for game in find_games()]
    assert {(icon["sizes"], icon["purpose"]) for icon in manifest["icons"]} >= {
        ("512x512", "maskable"),
        ("192x192", "any"),
    }
    assert all(page.request.get(host.url + icon["src"]).ok for icon in manifest["icons"])


@pytest.mark.long
def test_download_all_resumes_and_all_six_games_play_with_the_server_stopped(new_page, host, built):
    page, host.faults = new_page(**WORKERS), {"model-9": "429", "lofi": "html"}
    page.goto(host.url)
    page.get_by_role("button", name=re.compile(r"Baixar tudo \(\d+ MB\)")).tap()
    again = page.get_by_role("button", name="Continuar")
    expect(again).to_be_visible(timeout=120_000)
    expect(page.locator("[data-ready=cores-3d]")).to_be_hidden()
    host.faults, host.requests = {}, []
    again.tap()
    expect(page.get_by_role("button", name="Tudo pronto")).to_be_visible(timeout=120_000)
    expect(page.get_by_text("Pronto sem internet", exact=True).locator("visible=true")).to_have_count(6)
    assert not [path for path in host.requests if "/runtime/" in path]
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.close()
    host.faults, failures = {".": "404"}, []
    page.on("requestfailed", lambda request: failures.append(request.url))
    page.on("response", lambda response: response.ok or failures.append(response.url))
    for game, (control, then) in zip(
        find_games(),
        [
            ("^Jogar", "Menu"),
            ("Continuar", None),
            ("Brincar", "Dica"),
            ("Começar", "Continuar"),
            ("Cogumelo", "Dica"),
            ("Linha", "Pausa"),
        ],
        strict=True,
    ):
        page.goto(f"{host.url}{game.manifest.slug}/?seed=3")
        playable(page)
        controls = page.locator("#mirror").get_by_role("button")
        (controls.filter(has_text=re.compile(control, re.I)) if then else controls).last.tap()
        expect(button(page, then) if then else controls.first).to_be_enabled()
    assert [url for url in failures if "sw.js" not in url] == []


def test_an_update_is_whole_or_nothing_and_waits_for_the_end_of_a_game(open_game, host, next_build):
    (folder, changed), page = next_build, open_game(**WORKERS)
    wait_until_kept(page, "missao-fracao")
    page.evaluate(NEIGHBOUR)
    host.pages, before = hosting.Pages(folder), page.evaluate(CACHED, None)
    for fault, url in zip(
        ("cut", "html", "404", "429"), [*changed[::-1], "missao-fracao/index.html", "sw.js"], strict=True
    ):
        host.faults = {re.escape(url): fault}
        assert not page.evaluate(UPDATE), url
        page.evaluate(CACHED, before)  # Or the next try would not need the file that fails in it.
    host.faults = {".": "404"}
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    playable(page)
    start_quiz(page)
    host.faults, host.requests = {}, []
    assert page.evaluate(UPDATE)
    assert {
        path.removeprefix("/escola/jogos/") for path in host.requests if re.search("/(files|code|runtime)/", path)
    } <= {*changed}
    choice(page).tap()
    button(page, "Menu").tap()
    expect(mirror_text(page, "Recorde: 110 pontos")).to_be_attached()
    with page.expect_event("load"):
        button(page, "Voltar ao Quintal").tap()
    host.faults = {".": "404"}
    page.locator("#card-missao-fracao").tap()
    expect(mirror_text(page, "Maximos: 110 pontos")).to_be_attached()
    assert page.evaluate("async () => localStorage.neighbour + await (await caches.match('/x')).text()") == "1y"


def test_a_page_killed_right_after_an_answer_has_kept_it(open_game):
    page = open_game(script="(navigator.storage ?? {}).persist = async () => (window.asked = true)", **WORKERS)
    start_quiz(page)
    choice(page).tap()
    assert page.evaluate("asked")
    again, url = page.context.new_page(), page.url
    page.close(run_before_unload=False)
    again.goto(url)
    expect(mirror_text(again, "Recorde: 110 pontos")).to_be_attached()
