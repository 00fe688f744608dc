"""Starting Chromium, and the few things that every browser test does."""

import base64
import io
import re

from PIL import Image

from web.builder import toolchain
from web.checks import chromium

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--enable-unsafe-swiftshader",
]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Mobile Safari/604.1"
IPAD = """for (const [name, value] of [["platform", "MacIntel"], ["maxTouchPoints", 5]])
    Object.defineProperty(navigator, name, {value})"""
APPLE = {"iPhone": {"user_agent": IPHONE}, "iPad": {"script": IPAD}}


def launch_options(*more):
    return {"executable_path": chromium(), "args": [*FLAGS, *more]}


def playable(frame, count=1):
    frame.wait_for_function(f"performance.getEntriesByName('playable').length >= {count}", timeout=60_000)


def button(frame, name):
    return frame.locator("#mirror").get_by_role("button", name=name, exact=True)


def mirror_text(frame, text):
    return frame.locator("#mirror").get_by_text(text, exact=not isinstance(text, re.Pattern))


def options(frame):
    return frame.get_by_role("group", name="Respostas").get_by_role("button")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def screenshot(page):
    return Image.open(io.BytesIO(page.screenshot(scale="css"))).convert("RGB")


def drawn_under(page, locator):
    """The colour on the canvas just inside a control's left edge."""
    box = locator.bounding_box()
    return screenshot(page).getpixel((box["x"] + 8, box["y"] + box["height"] / 2))


def python(frame, code):
    return frame.evaluate("code => pyodide.runPython(code)", code)


class Fingers:
    """Real multi-touch, through the DevTools protocol."""

    def __init__(self, page):
        self._session, self.held = page.context.new_cdp_session(page), {}

    def _send(self, kind, fingers):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def put(self, finger, point):
        kind = "touchMove" if finger in self.held else "touchStart"
        self.held[finger] = point
        self._send(kind, self.held)

    def lift(self, finger):
        self._send("touchEnd", {finger: self.held.pop(finger)})

    def cancel(self):
        self.held = {}
        self._send("touchCancel", {})


def keyed(frame, key):
    return frame.locator(f'#mirror [data-key="{key}"]')


def expose_stage(frame):
    """Gives the page's Python a global `stage`: that of the running game."""
    find = "stage = next(each._client for each in gc.get_objects() if type(each).__name__ == 'Browser')"
    python(frame, f"import gc, json\n{find}")


HAND_CRANKED = """(() => {
    let waiting = [], now;
    const real = requestAnimationFrame;
    window.requestAnimationFrame = action => now === undefined ? real(action) : waiting.push(action);
    window.crank = async sixtieths => {
        if (now === undefined) {
            now = performance.now();
            await new Promise(real);
        }
        do {
            const part = Math.min(5, sixtieths);
            sixtieths -= part;
            now += part * 1000 / 60;
            for (const action of waiting.splice(0)) action(now);
        } while (sixtieths > 0);
    };
})()"""
"""After the first `crank`, frames come only when a test asks, so a slow machine cannot spoil a bot's timing."""


def crank(page, sixtieths):
    page.evaluate("n => crank(n)", sixtieths)


def pass_gate(page):
    a, b = map(int, re.findall(r"\d+", mirror_text(page, re.compile("Quanto é")).text_content()))
    page.get_by_role("textbox", name="Resultado").fill(str(a * b))
    page.keyboard.press("Enter")


FAKE_CAMERA = """window.film = Object.assign(document.createElement("canvas"), {width: 640, height: 640});
window.showToCamera = async data => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(data), each => each.charCodeAt(0))]));
    const side = Math.min(image.width, image.height);
    const [left, top] = [(image.width - side) / 2, (image.height - side) / 2];
    film.getContext("2d").drawImage(image, left, top, side, side, 9, 9, 620, 620);
};
(navigator.mediaDevices ?? {}).getUserMedia = async () => {
    Object.assign(film.getContext("2d"), {fillStyle: "white"}).fillRect(0, 0, 640, 640);
    setInterval(() => film.getContext("2d").fillRect(0, 0, 1, 1), 50);
    return film.captureStream();
};"""


def show_to_camera(page, picture):
    """`picture` is a locator on another page."""
    page.evaluate("data => showToCamera(data)", base64.b64encode(picture.screenshot()).decode())


def serious_faults(page):
    """What axe-core finds. The mirror is transparent on purpose: tests/games checks the contrast of what is drawn."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((toolchain.npm_packages(dev=True) / "axe-core/axe.min.js").read_text())
    faults = page.evaluate("async () => (await axe.run({resultTypes: ['violations']})).violations")
    return [
        (each["id"], node["html"])
        for each in faults
        if each["impact"] in ("serious", "critical")
        for node in each["nodes"]
    ]
