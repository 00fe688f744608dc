"""Seconds to the `playable` mark, on a slow phone's CPU and line."""

import tempfile
from typing import NamedTuple

from tests.support.chromium import PHONE, launch_options, playable

CPU_SLOWDOWN = 4
BITS_PER_S = 9e6
LATENCY_S = 0.06
UNTIL_PLAYABLE = """new Promise(done => new PerformanceObserver(
    list => list.getEntriesByName("playable").length && done()).observe({type: "mark", buffered: true}))"""
"""Polling would take time from the page."""


class Visits(NamedTuple):
    first_s: float
    later_s: float
    megabytes: float


def visit(playwright, profile, url, card):
    context = playwright.chromium.launch_persistent_context(profile, **launch_options(), **PHONE, device_scale_factor=2)
    page = context.pages[0]
    page.wait_for_timeout(1000)  # Lets the browser finish its own start.
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    page.goto(url, wait_until="load" if card else "commit")
    if card:
        page.evaluate("slug => document.getElementById('card-' + slug).click()", card)
    page.evaluate(UNTIL_PLAYABLE)
    playable(page)
    seconds = page.evaluate("performance.getEntriesByName('playable')[0].startTime") / 1000
    return context, seconds


def first_and_later(playwright, host, path, card=None):
    """The later visit is in a new browser process, with the first one's profile."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        host.bytes_sent = 0
        context, first_s = visit(playwright, profile, host.url + path, card)
        megabytes = host.bytes_sent / 1e6
        context.pages[0].wait_for_timeout(5000)
        context.close()
        context, later_s = visit(playwright, profile, host.url + path, card)
        context.close()
    return Visits(first_s, later_s, megabytes)
