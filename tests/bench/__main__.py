"""`./build.sh bench`: start-up beside stock pages, the cost of a frame, other waits, and memory."""

import argparse
import os
import tempfile
import time
from math import isnan
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright
from rich import box
from rich.table import Table

from tests.bench import chores, frames, soak, start_up, stock
from tests.bench.start_up import Route
from tests.support.chromium import launch_options, playable, python
from tests.support.hosts import Host
from tests.support.lms import Lms
from web.builder import site
from web.builder.project import find_games
from web.builder.steps import console, step

PARTS = "start", "frames", "chores"


def show(headings, rows):
    table = Table(*headings, box=box.MARKDOWN)
    for name, *cells in rows:
        table.add_row(
            name,
            *(
                each if isinstance(each, str) else "" if isnan(each) else f"{each:.{2 if each < 1 else 1}f}"
                for each in cells
            ),
        )
    console.print(table)


def start_up_rows(playwright, folder, slugs, runs):
    host = Host(folder, start_up.BITS_PER_S, start_up.LATENCY_S)
    lms = Lms(host, (folder / f"scorm/{slugs[0]}.zip").read_bytes())
    routes = {
        "stock page": Route(host.url + "stock/"),
        **{slug: Route(f"{host.url}{slug}/", offline=True) for slug in slugs},
    }
    once = {
        "hub, then a card": Route(host.url, slugs[0]),
        "iframe": Route(
            host.other_site(f'<iframe src="{host.url}{slugs[0]}/?seed=1" width=370 height=800></iframe>'), framed=True
        ),
        "SCORM package": Route(f"{lms.url}nested/pupil", framed=True),
        "teacher's page": Route(host.url + "professor/"),
        "Phaser": Route(host.url + "stock/phaser.html"),
    }
    results = {name: [] for name in routes | once}
    for run in range(runs):
        with step(f"Start-up, run {run + 1} of {runs}"):
            for name, route in (routes if run else routes | once).items():
                results[name].append(start_up.visits(playwright, host, route))
    medians = {name: start_up.Visits(*map(median, zip(*visits, strict=True))) for name, visits in results.items()}
    peer = medians["stock page"]
    for name, (*seconds, art_s, megabytes) in medians.items():
        pairs = zip(seconds, (peer.first_s, peer.later_s, peer.later_s), strict=True)
        yield (
            name,
            *("" if isnan(ours) else f"{ours:.2f} s, {theirs / ours:.2f}x" for ours, theirs in pairs),
            art_s,
            f"{megabytes:.2f}",
        )


def frame_rows(browser, host, slugs, software_gl):
    for scene in (scene for scene in frames.SCENES if scene.split()[0] in slugs):
        with step(f"Frames of {scene}"):
            yield scene, *frames.measure(browser, host, scene, software_gl)
    page = browser.new_page()
    page.goto(host.url + "stock/")
    playable(page)
    yield "stock blitting", "", python(page, stock.BLITTING)
    page.close()


def main():
    console.width = 160
    known = [game.manifest.slug for game in find_games()]
    parser = argparse.ArgumentParser(prog="./build.sh bench", description=__doc__)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} and soak; by default the first three"
    )
    parser.add_argument("--game", action="append", choices=known, help="only this game; may be repeated")
    parser.add_argument("--runs", type=int, default=3, help="alternating start-up runs")
    parser.add_argument("--software-gl", action="store_true", help="let the CPU do the GPU's work during frames")
    arguments = parser.parse_args()
    slugs, parts = arguments.game or known, arguments.parts or PARTS
    if unknown := {*parts} - {*PARTS, "soak"}:
        parser.error(f"there is no part called {unknown.pop()}")
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        began = time.monotonic()
        site.build(folder := Path(name))
        console.print(f"The build took {time.monotonic() - began:.1f} s.")
        stock.write(folder / "stock")
        if "start" in parts and arguments.runs > 0:
            show(
                ("Page", "First visit", "Later visit", "Offline", "Art, s", "MB"),
                start_up_rows(playwright, folder, slugs, arguments.runs),
            )
        browser, host = (
            playwright.chromium.launch(**launch_options(*[frames.NO_DRAWING] * (not arguments.software_gl))),
            Host(folder),
        )
        if "chores" in parts:
            show(("Task (ms)", "Small", "Large"), chores.measure(browser, host))
        if "frames" in parts:
            headings = (
                "Card to playable",
                "Mean",
                "99th",
                "Longest",
                "Touch, frames",
                "Still, %",
                "Heap, MB",
                "Textures, MB",
            )
            show(("Scene (ms)", *headings), frame_rows(browser, host, slugs, arguments.software_gl))
        if "soak" in parts:
            rows = (
                (f"{minute:.0f}", heap, f"{used:.2f}", str(objects), str(stack))
                for minute, heap, used, objects, stack in soak.soak(browser, host, slugs, 30)
            )
            show(("Minute", "Heap, MB", "In use, MB", "Python objects", "Stack pointer"), rows)
        console.print(f"Chromium {browser.version}, {os.cpu_count()} cores. docs/speed.md gives the method.")


main()
