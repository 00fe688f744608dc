"""Memory over a long visit: tours of every game, each played by random keys and taps."""

import time
from random import Random

from tests.support.chromium import playable, python

VISIT_S = 12


def soak(browser, host, slugs, minutes):
    """Yields the minute, the wasm heap in MB, Python's live objects and the stack pointer, after each tour."""
    page, random, began = (
        browser.new_page(viewport={"width": 480, "height": 320}, has_touch=True),
        Random(1),
        time.monotonic(),
    )
    page.goto(host.url)
    while time.monotonic() - began < 60 * minutes:
        for slug in slugs:
            marks = page.evaluate("performance.getEntriesByName('playable').length")
            page.evaluate("slug => document.getElementById('card-' + slug).click()", slug)
            playable(page, marks + 1)
            until = time.monotonic() + VISIT_S
            while time.monotonic() < until:
                page.evaluate(
                    """share => { const all = [...mirror.querySelectorAll("button")]
                        .filter(each => !/Quintal|Perfis|alvar|Tela|cart/i.test(each.textContent));
                    all[Math.floor(share * all.length)]?.click() }""",
                    random.random(),
                )
                page.keyboard.press(random.choice(["ArrowRight", "ArrowUp", "j"]), delay=400)
            assert page.evaluate("document.body.dataset.view") == "game", slug
            page.go_back()
        heap, stack = page.evaluate("[pyodide._module.HEAP8.length / 2 ** 20, pyodide._module.stackSave()]")
        yield (
            (time.monotonic() - began) / 60,
            heap,
            python(page, "import gc; gc.collect(); len(gc.get_objects())"),
            stack,
        )
