"""Seconds to the `playable` mark, on a slow phone's CPU and line."""

import tempfile
from math import nan
from typing import NamedTuple

from tests.support.chromium import PHONE, launch_options

CPU_SLOWDOWN = 4
BITS_PER_S = 9e6
LATENCY_S = 0.06
UNTIL_PLAYABLE = """new Promise(done => new PerformanceObserver(
    list => list.getEntriesByName("playable").length && done()).observe({type: "mark", buffered: true}))"""
"""Polling would take time from the page."""


ART_PAINTED = """new Promise(done => {
    new PerformanceObserver(list => done(list.getEntries().find(each => each.url)?.startTime ?? NaN))
        .observe({type: "largest-contentful-paint", buffered: true});
    setTimeout(done, 500, NaN);
})"""
STAY_MS = 6000
"""A first visit lasts this long after it is playable. In that time our page keeps its files and its snapshot."""


class Route(NamedTuple):
    url: str
    card: str = ""
    """Pressed as soon as the page has loaded."""
    framed: bool = False
    offline: bool = False
    """Whether it works with no network."""


class Visits(NamedTuple):
    first_s: float
    later_s: float
    offline_s: float
    art_s: float
    megabytes: float


def visit(playwright, profile, route, offline=False):
    # A frame of another site would get a process of its own, which the throttle would miss.
    options = launch_options(*["--disable-site-isolation-trials"] * route.framed)
    context = playwright.chromium.launch_persistent_context(
        profile, **options, **PHONE, device_scale_factor=2, offline=offline
    )
    page = context.pages[0]
    page.wait_for_timeout(1000)  # Lets the browser finish its own start.
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    page.goto(route.url, wait_until="load" if route.card or route.framed else "commit")
    if route.card:
        page.evaluate("slug => document.getElementById('card-' + slug).click()", route.card)
    while route.framed and "?" not in page.frames[-1].url:
        page.wait_for_timeout(100)
    (frame := page.frames[-1]).evaluate(UNTIL_PLAYABLE)
    marked_at = frame.evaluate("performance.timeOrigin + performance.getEntriesByName('playable')[0].startTime")
    return context, (marked_at - page.evaluate("performance.timeOrigin")) / 1000


def visits(playwright, host, route):
    """Each later visit is in a new browser process, with the first one's profile."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        host.bytes_sent = 0
        context, first_s = visit(playwright, profile, route)
        megabytes, art_s = host.bytes_sent / 1e6, context.pages[0].evaluate(ART_PAINTED) / 1000
        context.pages[0].wait_for_timeout(STAY_MS)
        context.close()
        later_s = [nan, nan]
        for offline in range(1 + route.offline):
            context, later_s[offline] = visit(playwright, profile, route, bool(offline))
            context.close()
    return Visits(first_s, *later_s, art_s, megabytes)
