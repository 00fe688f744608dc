"""Script time on each game's heaviest screens, unthrottled."""

from functools import partial
from statistics import mean, quantiles
from typing import NamedTuple

from tests.bench.start_up import UNTIL_PLAYABLE
from tests.support import ilha, missao
from tests.support.chromium import Fingers, button, expose_stage, keyed, python
from tests.support.pilot import CROWD

STOPWATCH = """window.times = {frames: [], presses: [], lags: []};
const timed = (list, action) => function (...given) {
    const start = performance.now();
    try { return action.apply(this, given) } finally { times[list].push(performance.now() - start) }
};
const frame = requestAnimationFrame, listen = addEventListener;
window.requestAnimationFrame = action => frame(timed("frames", action));
window.addEventListener = (type, action, ...rest) =>
    listen(type, type == "pointerup" ? timed("presses", action) : action, ...rest);
let painted;
const clear = WebGLRenderingContext.prototype.clear;
WebGLRenderingContext.prototype.clear = function (mask) { painted = true; clear.call(this, mask) };
listen("pointerdown", () => {
    painted = false;
    const count = frames => frame(() => setTimeout(() => painted ? times.lags.push(frames) : count(frames + 1)));
    count(1);
});"""
NO_DRAWING = "--disable-gl-drawing-for-tests"
"""Every GL call is still made, but no core is kept busy filling the pixels, which on a phone the GPU does."""
NO_INSTANCES = """const draw = WebGL2RenderingContext.prototype.drawArraysInstanced;
WebGL2RenderingContext.prototype.drawArraysInstanced = function (mode, first, count) {
    draw.call(this, mode, first, count, 0);
};"""
"""The same for the one call that zengl draws with, which that switch does not cover."""
FRAMES_HAVE_STOPPED = "window.seen === (window.seen = times.frames.length)"


def missao_fracao(page):
    """Explanations, which animate the most shapes, and right answers with their stars."""
    missao.start_quiz(page)
    for answered in range(18):
        missao.choice(page, right=answered % 3 == 0).tap()
        page.wait_for_timeout(1000)
        button(page, "Próxima").tap()


def ilha_das_medidas(page):
    """The opening, the map, and the first two islands with their particles."""
    hands = ilha.ByTouch(page)
    ilha.to_map(hands)
    ilha.mend_islands(hands, 2, pause_ms=900)


def cancao_dos_sonhos(page):
    """The forest with all five friends in tow, running, jumping and punching."""
    for name in ("Começar a aventura", *["Continuar"] * 3):
        button(page, name).tap()
        page.wait_for_timeout(3000)  # Time to read the story, while the level's pictures are decoded.
    page.evaluate("times.frames.length = 0")
    expose_stage(page)
    python(page, "w = stage.scene.world; w.gentle = True; w.level = w.level._replace(powers=4); w.left['cage'] = []")
    for way in ("ArrowRight", "ArrowLeft") * 2:
        page.keyboard.down(way)
        for _ in range(9):
            page.keyboard.press("j")
            page.keyboard.press(" ", delay=450)
        page.keyboard.up(way)


FULL_BOARD = """
visit = stage.scene.visit
rows = stage.library.data("catalogue")
for copy in range(1, {copies}):
    for name, number, *rest, recipes in rows[4:790]:
        twin = lambda each: each if each in visit.catalogue.starters else f"{{each}}~{{copy}}"
        recipes = [[twin(a), twin(b)] for a, b in recipes if (twin(a), twin(b)) != (a, b)] or [["agua", twin(name)]]
        rows.append([twin(name), number + 1000 * copy, *rest, recipes])
type(visit).picture = lambda self, name: "item-" + name.partition("~")[0]
found = {{"kind": "set", "life": 0, "value": {{str(row[1]): 1 for row in rows}}}}
visit.lab.save.put("found", found)
visit = type(visit)(stage, type(visit.catalogue)(rows), visit.restart)
for name in list(visit.lab.known)[:100]:
    visit.board.add(name, (stage.random.random(), stage.random.random()))
stage.go(type(stage.scene)(visit))
stage.refresh()
"""


def misturaria(page, copies=1):
    """Everything found and 100 orbs: flinging the drawer, dragging an orb, and flinging the Árvore and Álbum."""
    button(page, "Brincar").tap()
    expose_stage(page)
    python(page, FULL_BOARD.format(copies=copies))
    page.wait_for_timeout(3000)
    page.evaluate("times.frames.length = 0")
    fingers = Fingers(page)
    for screen, x in ((None, 720), (None, 300), ("Árvore", 400), ("Álbum", 400)):
        if screen:
            button(page, screen).tap()
            page.wait_for_timeout(600)
        for _ in range(4):
            for y in range(290, 130, -16):
                fingers.put(1, (x, y))
            fingers.lift(1)
            page.wait_for_timeout(700)
        if screen:
            button(page, "Voltar").tap()


def cores_3d(page):
    """The largest model, orbiting and then being tapped."""
    expose_stage(page)
    python(page, "stage.scene.pick(len(stage.scene.models) - 1); stage.refresh()")
    page.wait_for_timeout(3000)
    page.evaluate("times.frames.length = times.presses.length = 0")
    fingers = Fingers(page)
    for turn in range(5):
        for x in range(300, 540, 12):
            fingers.put(1, (x, 160))
        fingers.lift(1)
        page.wait_for_timeout(1200)
        for y in range(70, 260, 24):
            page.touchscreen.tap(380 + 20 * turn, y)


def r_unit(page):
    """Twelve drones and forty shots, with the robot rolling among them."""
    page.wait_for_timeout(2000)  # Time to choose.
    keyed(page, "first").tap()
    button(page, "Pausa").wait_for()
    expose_stage(page)
    python(page, CROWD)
    page.wait_for_timeout(2000)
    page.evaluate("times.frames.length = 0")
    for key in "wasd" * 12:
        page.keyboard.press(key, delay=700)


SCENES = {
    "r-unit": r_unit,
    "cores-3d": cores_3d,
    "misturaria": misturaria,
    "misturaria x10": partial(misturaria, copies=10),
    "missao-fracao": missao_fracao,
    "ilha-das-medidas": ilha_das_medidas,
    "cancao-dos-sonhos": cancao_dos_sonhos,
}


class Frames(NamedTuple):
    open_ms: float
    mean_ms: float
    p99_ms: float
    stall_ms: float
    lag_frames: float
    still_percent: float
    heap_mb: float
    textures_mb: float


def busy_share(page):
    """Of one core, over three seconds."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.wait_for_timeout(3000)
    return (
        next(
            each["value"]
            for each in session.send("Performance.getMetrics")["metrics"]
            if each["name"] == "TaskDuration"
        )
        / 3
    )


def measure(browser, host, scene, software_gl=False):
    slug, device = (
        scene.split()[0],
        {"viewport": {"width": 844, "height": 390}, "device_scale_factor": 2, "has_touch": True},
    )
    context = browser.new_context(**device)
    context.add_init_script(STOPWATCH if software_gl else STOPWATCH + NO_INSTANCES)
    page = context.new_page()
    page.goto(host.url + "?seed=11")
    page.wait_for_function("window.pyodide")
    page.wait_for_timeout(2000)
    chosen_at = page.evaluate(
        "slug => { const now = performance.now(); document.getElementById('card-' + slug).click(); return now }", slug
    )
    page.evaluate(UNTIL_PLAYABLE)
    open_ms = page.evaluate("performance.getEntriesByName('playable')[0].startTime") - chosen_at
    page.evaluate("times.frames.length = 0")
    SCENES[scene](page)
    times = page.evaluate("times")
    expose_stage(page)
    memory = (
        page.evaluate("pyodide._module.HEAP8.length / 2 ** 20"),
        python(page, "stage.fitted.ui.painter.textures.bytes / 2**20"),
    )
    python(page, "stage.scene.interrupted(); stage.refresh()")
    page.wait_for_function(FRAMES_HAVE_STOPPED, polling=500)
    page.wait_for_function("document.querySelector('[data-ready]:not([hidden])')", polling=500, timeout=90_000)
    still = 100 * busy_share(page)
    context.close()
    frames = times["frames"]
    p99_ms, stall_ms = quantiles(frames, n=100)[98], max(frames + times["presses"])
    return Frames(open_ms, mean(frames), p99_ms, stall_ms, max(times["lags"]), still, *memory)
