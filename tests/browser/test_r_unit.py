from playwright.sync_api import expect

from tests.support.chromium import (
    HAND_CRANKED,
    Fingers,
    button,
    centre,
    crank,
    expose_stage,
    keyed,
    mirror_text,
    python,
    screenshot,
)
from tests.support.pilot import CROWD

SLUG = "r-unit"
SMALL = {"viewport": {"width": 480, "height": 320}}
NEAR_A_GENERATOR = """
from games.r_unit.rules import factory, robot
world = stage.scene.world
generator = world.things["generator"][0]
middle = factory.middle_of(generator)
def clear(way):
    return all(world.heights.get(factory.cell_of(middle + way * far + way * 0.5j)) == 0 for far in (1.5, 2.5, 3.5))
way = next(filter(clear, (1, -1, 1j, -1j)))
world.robot = robot.Robot(middle + way * 3.5 + way * 0.5j)
json.dumps([-way.real, -way.imag])
"""
COUNT_DRAWS = """window.draws = window.vertices = 0;
for (const name of ["drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...given) {
        draws++;
        vertices += given[2] * given.at(-1);
        return draw.apply(this, given);
    };
}"""

COUNT_OBJECTS = """window.alive = new Set();
for (const kind of "Buffer Texture Renderbuffer Framebuffer Program Shader VertexArray Sampler".split(" ")) {
    const gl = WebGL2RenderingContext.prototype, make = gl["create" + kind], free = gl["delete" + kind];
    gl["create" + kind] = function (...given) { const made = make.apply(this, given); alive.add(made); return made };
    gl["delete" + kind] = function (made) { alive.delete(made); free.call(this, made) };
}"""


def start(open_game, script="", **options):
    page = open_game(SLUG, script=f"{HAND_CRANKED};{script}", **SMALL, **options)
    keyed(page, "first").press("Enter")
    expect(mirror_text(page, "🔋 Armadura: 100%")).to_be_attached()
    expose_stage(page)
    crank(page, 1)
    return page


def toward_a_generator(page):
    return page.evaluate("code => JSON.parse(pyodide.runPython(code))", NEAR_A_GENERATOR)


def brightness(page):
    return screenshot(page).convert("L").resize((1, 1)).getpixel((0, 0))


def test_keyboard_and_mouse_fire_and_start_a_generator_which_raises_the_light(open_game):
    page = start(open_game, has_touch=False)
    across, down = toward_a_generator(page)
    crank(page, 30)
    dark = brightness(page)
    page.mouse.click(440, 160)
    crank(page, 2)
    assert python(page, "world.shots[0].stride.real * 60") > 12
    page.keyboard.down({(1, 0): "d", (-1, 0): "a", (0, 1): "s", (0, -1): "w"}[across, down])
    crank(page, 100)
    expect(mirror_text(page, "⚙ Geradores ativados: 1/3")).to_be_attached()
    assert 12 < dark < brightness(page)


def test_the_stick_starts_a_generator_while_another_thumb_jumps_and_fires(open_game):
    page = start(open_game)
    (across, down), fingers = toward_a_generator(page), Fingers(page)
    fingers.put(1, (120, 200))
    fingers.put(1, (120 + 40 * across, 200 + 40 * down))
    fingers.put(2, centre(button(page, "Saltar")))
    fingers.put(2, centre(button(page, "Disparar")))
    crank(page, 15)
    assert python(page, "world.robot.height > 0.5 and world.since_shot_s < 1")
    crank(page, 50)
    expect(mirror_text(page, "⚙ Geradores ativados: 1/3")).to_be_attached()


def test_a_crowd_takes_under_thirty_draw_calls(open_game):
    page = start(open_game, COUNT_DRAWS)
    python(page, CROWD)
    python(page, "stage.scene.picture.middle = world.robot.place")
    crank(page, 7)
    page.evaluate("draws = vertices = 0")
    crank(page, 1)
    assert python(page, "len(world.awake) >= 12 and len(world.shots) >= 40")
    assert 10 < page.evaluate("draws") < 30
    assert 10_000 < page.evaluate("vertices") < 70_000


def test_leaving_frees_every_gl_object(open_game):
    page = start(open_game, COUNT_OBJECTS)
    page.set_viewport_size({"width": 400, "height": 320})
    page.wait_for_function("canvas.clientWidth == 400", polling=50)
    crank(page, 2)
    assert page.evaluate("alive.size") > 50
    python(page, "stage.platform.leave()")
    page.wait_for_function("alive.size == 0", polling=50)
