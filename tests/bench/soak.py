"""Memory over a long visit: tours of every game, each played by random keys and taps."""

import time
from random import Random

from tests.bench.frames import NO_INSTANCES
from tests.support.chromium import playable, python

VISIT_S = 12
IN_USE_MB = """() => {
    const {HEAPU32: words, ___heap_base: base, _sbrk} = pyodide._module, end = _sbrk(0) / 4;
    let at = base / 4 + 1, used = 0;
    while ((words[at] & 3) != 3) at++;
    for (let size; at < end && (size = words[at] & ~7); at += size / 4) used += words[at] & 2 ? size : 0;
    return used / 2 ** 20;
}"""
"""Walks dlmalloc's chunks. Each starts with its size, whose second bit says that it is in use."""


def soak(browser, host, slugs, minutes):
    """Yields the minute, the wasm heap and its use in MB, Python's objects and the stack pointer, after each tour."""
    page, random, began = (
        browser.new_page(viewport={"width": 480, "height": 320}, has_touch=True),
        Random(1),
        time.monotonic(),
    )
    page.add_init_script(NO_INSTANCES)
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
        objects = python(page, "import gc; gc.collect(); len(gc.get_objects())")
        yield (time.monotonic() - began) / 60, heap, page.evaluate(IN_USE_MB), objects, stack
