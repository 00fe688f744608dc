from collections import Counter

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.chromium import (
    Fingers,
    button,
    centre,
    expose_stage,
    keyed,
    mirror_text,
    playable,
    python,
    screenshot,
)

SLUG = "cores-3d"
SMALL = {"viewport": {"width": 320, "height": 568}, "reduced_motion": "reduce"}
NO_WEBGL_2 = """const get = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind == "webgl2" ? null : get.call(this, kind, ...rest);
};"""


def paint_next(page, done):
    button(page, "Dica").tap()
    page.wait_for_function("!pyodide.runPython('stage.scene.easel.turning')")
    page.touchscreen.tap(*centre(button(page, "Pintar a parte marcada")))
    expect(mirror_text(page, f"{done} de 12" if done < 12 else "Você pintou tudo!")).to_be_attached()


def shares(image):
    """Of strong red, strong green and dark grey."""
    small = image.convert("RGB").resize((120, 120), Image.Resampling.NEAREST).tobytes()
    kinds = Counter(
        (r > g + 80, g > r + 40, 60 < r < 140 and abs(r - g) < 6) for r, g in zip(small[::3], small[1::3], strict=True)
    )
    return [sum(count for kind, count in kinds.items() if kind[at]) / 120**2 for at in range(3)]


def test_taps_and_drags_finish_a_model_and_save_its_picture(open_game):
    page = open_game(SLUG, script="window.buzzes = 0; navigator.vibrate = () => ++buzzes", **SMALL)
    keyed(page, "model-1").tap()
    expect(button(page, "Dica")).to_be_enabled()
    expose_stage(page)
    before, fingers = python(page, "stage.scene.easel.orbit.zoom"), Fingers(page)
    for finger, point in ((1, (160, 220)), (1, (200, 230)), (2, (120, 230)), (2, (60, 230))):
        fingers.put(finger, point)
    fingers.lift(1)
    fingers.lift(2)
    assert python(page, "stage.scene.easel.orbit.zoom") > 1.5 * before
    expect(mirror_text(page, "0 de 12")).to_be_attached()
    for done in range(1, 13):
        paint_next(page, done)
    with page.expect_download() as download:
        button(page, "Salvar imagem").tap()
    image = Image.open(download.value.path())
    red, green, grey = shares(image)
    assert image.size == (1440, 1440) and red > 0.08 and green > 0.02 and grey < 0.001
    assert shares(image.crop((0, 0, 1440, 720)))[0] > 0.8 * 2 * red and page.evaluate("buzzes") == 12


@pytest.mark.parametrize("lost", ["'solid'", "'solid', 'canvas'"])
def test_a_lost_context_costs_no_progress(open_game, lost):
    page = open_game(SLUG, **SMALL)
    keyed(page, "model-1").tap()
    expose_stage(page)
    paint_next(page, 1)
    page.evaluate(f"""async () => {{
        for (const id of [{lost}]) {{
            const canvas = document.getElementById(id), gl = canvas.getContext("webgl2") ?? canvas.getContext("webgl");
            const switcher = gl.getExtension("WEBGL_lose_context");
            const heard = type => new Promise(done => canvas.addEventListener(type, () => setTimeout(done, 50)));
            switcher.loseContext();
            await heard("webglcontextlost");
            switcher.restoreContext();
            await heard("webglcontextrestored");
        }}
    }}""")
    paint_next(page, 2)
    assert shares(screenshot(page).crop((0, 70, 320, 470)))[0] > 0.05


def test_without_webgl_2_it_says_so_and_a_2d_game_plays(new_page, host):
    page = new_page(script=NO_WEBGL_2)
    page.goto(f"{host.url}{SLUG}/")
    expect(page.get_by_role("heading", name="Este aparelho não mostra jogos em 3D")).to_be_visible()
    assert not [path for path in host.requests if path.endswith(".wasm")]
    page.locator("#trouble a").tap()
    page.locator("#card-missao-fracao").tap()
    playable(page)
