"""Plays Ilha das Medidas in a browser, by touch or by keyboard."""

import json
from pathlib import Path

from playwright.sync_api import expect

from games.ilha_das_medidas.rules.world import ISLANDS
from tests.support import solver
from tests.support.chromium import Fingers, button, expose_stage, keyed, options, python


class ByTouch:
    def __init__(self, page):
        self.page = page

    def press(self, control):
        control.tap()

    def slide(self, steps):
        marker = self.page.get_by_role("slider")
        expect(marker).to_be_enabled()
        box, fingers = marker.bounding_box(), Fingers(self.page)
        line = json.loads(
            python(self.page, "json.dumps([x * stage.fitted.ui.zoom for x in stage._controls['Marcador'].line])")
        )
        y = box["y"] + box["height"] / 2
        fingers.put(1, (line[0], y))
        fingers.put(1, (line[0] + line[2] * steps / int(marker.get_attribute("max")), y + 20))
        fingers.lift(1)


class ByKeyboard(ByTouch):
    def reach(self, control):
        for _ in range(60):
            if control.evaluate("element => element === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    def press(self, control):
        self.reach(control)
        self.page.keyboard.press("Enter")

    def slide(self, steps):
        self.reach(self.page.get_by_role("slider"))
        for _ in range(steps):
            self.page.keyboard.press("ArrowRight")


def answer(hands, right=True):
    """The solver runs inside the page only to look up each move; `hands` makes it."""
    page = hands.page
    python(page, f"{Path(solver.__file__).read_text()}\nplan = moves(stage.scene.exercise, {right})")
    while move := json.loads(python(page, "json.dumps(next(plan, None))")):
        kind, detail = move
        if kind == "slide":
            hands.slide(detail)
        else:
            hands.press(options(page).nth(detail) if kind == "option" else button(page, detail))


def to_map(hands):
    expose_stage(hands.page)
    for _ in range(3):
        hands.press(keyed(hands.page, "onward"))


def mend_islands(hands, count=None, pause_ms=0):
    page = hands.page
    for at, island in enumerate(ISLANDS[:count]):
        hands.press(keyed(page, f"island-{at}"))
        for mode in island.modes:
            hands.press(keyed(page, mode))
            for _ in range(3):
                answer(hands)
                page.wait_for_timeout(pause_ms)
                hands.press(button(page, "Próxima"))
        hands.press(button(page, "Voltar ao mapa"))
