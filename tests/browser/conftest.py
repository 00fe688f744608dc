import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import PHONE, launch_options, playable
from tests.support.hosts import Host

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options("--disable-gpu-compositing"))


@pytest.fixture
def host(built):
    server = Host(built)
    yield server
    server.close()


@pytest.fixture
def new_page(browser, host):
    """Opens a phone, or another device. No test may leave an uncaught error or reach another origin."""
    contexts, errors, strays = [], [], []
    ours = (f"http://127.0.0.1:{host.port}/", f"http://localhost:{host.port}/", "blob:", "data:")

    def start(script=None, uncaught=False, **device):
        context = browser.new_context(**{**PHONE, "service_workers": "block", **device})
        contexts.append(context)
        context.on("weberror", lambda error: uncaught or errors.append(error.error))
        context.on("request", lambda request: request.url.startswith(ours) or strays.append(request.url))
        if script:
            context.add_init_script(script)
        return context.new_page()

    yield start
    for context in contexts:
        context.close()
    assert (errors, strays) == ([], [])


@pytest.fixture
def open_game(new_page, host):
    def start(slug="missao-fracao", query="?seed=1", **options):
        page = new_page(**options)
        page.goto(f"{host.url}{slug}/{query}")
        playable(page)
        return page

    return start


@pytest.fixture
def embed(new_page, host):
    """Opens a tall page of another site that frames ours. Returns the page and the frame."""

    def start(path, attributes="", style="", **options):
        page = new_page(**options)
        frame = f'<iframe src="{host.url}{path}" style="width:360px;height:640px;border:0;{style}" {attributes}>'
        page.goto(host.other_site(f'<body style="height:3000px"><h1>Aula</h1>{frame}</iframe>'))
        return page, page.locator("iframe").element_handle().content_frame()

    return start
