"""Every game starts and takes input in Firefox and WebKitGTK, and starts again from its snapshot."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.ways_in import FIND, WAYS_IN
from web.builder import toolchain
from web.builder.project import find_games

pytestmark = pytest.mark.other_browsers

FRAME = """window.held = caches.open(arguments[1]);
const style = "position: fixed; inset: 0; width: 480px; height: 320px";
document.body.append(Object.assign(document.createElement("iframe"), {src: arguments[0], style}))"""


@pytest.fixture(scope="module")
def display():
    """Without one, neither browser has WebGL."""
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24"], stdout=subprocess.PIPE, text=True
    )
    yield {**os.environ, "DISPLAY": f":{server.stdout.readline().strip()}"}
    server.terminate()


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def driver(request, display):
    if request.param == "firefox":
        options, program = (
            webdriver.FirefoxOptions(),
            toolchain.program(toolchain.conda("geckodriver", "geckodriver"), "geckodriver"),
        )
        options.binary_location = shutil.which("firefox-esr")
        options.set_preference("webgl.force-enabled", True)
        started = webdriver.Firefox(options, webdriver.FirefoxService(str(program), env=display))
    else:
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        started = webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=display))
    started.set_window_size(700, 560)
    yield started
    started.quit()


def until(driver, script, *arguments):
    return WebDriverWait(driver, 45, 0.1).until(lambda _: driver.execute_script(script, *arguments))


@pytest.mark.parametrize("slug", [game.manifest.slug for game in find_games()])
def test_a_game_starts_and_takes_input(driver, host, slug):
    driver.get(f"{host.url}{slug}/?seed=1")
    until(driver, "return performance.getEntriesByName('playable').length")
    presses, words = WAYS_IN.get(slug, ([], ""))
    for name in presses:
        webdriver.ActionChains(driver, 0).move_to_element(
            until(driver, f"return ({FIND})(arguments[0])", name)
        ).click().pause(0.2).perform()
    until(driver, "return mirror.textContent.includes(arguments[0])", words)
    snapshots = f"quintal:snapshot:{host.url}"
    until(driver, "return caches.open(arguments[0]).then(each => each.keys()).then(keys => keys.length)", snapshots)
    assert driver.execute_script("return document.body.dataset.view") == "game"
    # A frame, since under WebDriver WebKit forgets its caches once no page holds them.
    driver.execute_script(FRAME, f"{host.url}{slug}/", snapshots)
    until(driver, "return frames[0].performance.getEntriesByName('playable').length")
    assert driver.execute_script("return Boolean(frames[0].pyodide._api.config._loadSnapshot)")
