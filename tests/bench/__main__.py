"""`./build.sh bench`: start-up beside a stock page, and the cost of a frame."""

import argparse
import os
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright
from rich import box
from rich.table import Table

from tests.bench import frames, start_up, stock
from tests.support.chromium import launch_options
from tests.support.hosts import Host
from web.builder import site
from web.builder.project import find_games
from web.builder.steps import console, step

NO_DRAWING = "--disable-gl-drawing-for-tests"
"""Every GL call is still made, but no core is kept busy filling the pixels."""


def start_up_table(playwright, folder, slugs, runs):
    host = Host(folder, start_up.BITS_PER_S, start_up.LATENCY_S)
    pages = {"stock page": ("stock/",), **{slug: (f"{slug}/",) for slug in slugs}, f"hub, {slugs[0]}": ("", slugs[0])}
    results = {name: [] for name in pages}
    for run in range(runs):
        with step(f"Start-up, run {run + 1} of {runs}"):
            for name, route in pages.items():
                results[name].append(start_up.first_and_later(playwright, host, *route))
    medians = {name: start_up.Visits(*map(median, zip(*visits, strict=True))) for name, visits in results.items()}
    table, peer = Table("Page", "First visit", "Later visit", "MB", box=box.MARKDOWN), medians["stock page"]
    for name, (first_s, later_s, megabytes) in medians.items():
        first, later = (
            f"{first_s:.2f} s, {peer.first_s / first_s:.2f}x",
            f"{later_s:.2f} s, {peer.later_s / later_s:.2f}x",
        )
        table.add_row(name, first, later, f"{megabytes:.2f}")
    return table


def frame_table(browser, folder, slugs):
    table = Table(
        "Game (ms)",
        "Card to playable",
        "Frame, mean",
        "99th percentile",
        "Tap, median",
        "Longest",
        "Textures, MB",
        box=box.MARKDOWN,
    )
    for slug in (scene for scene in frames.SCENES if scene.split()[0] in slugs):
        with step(f"Frames of {slug}"):
            table.add_row(slug, *(f"{ms:.1f}" for ms in frames.measure(browser, Host(folder), slug)))
    return table


def main():
    console.width = 120
    known = [game.manifest.slug for game in find_games()]
    parser = argparse.ArgumentParser(prog="./build.sh bench", description=__doc__)
    parser.add_argument("--game", action="append", choices=known, help="only this game; may be repeated")
    parser.add_argument("--runs", type=int, default=3, help="alternating start-up runs; 0 skips them")
    parser.add_argument("--software-gl", action="store_true", help="let the CPU do the GPU's work during frames")
    arguments = parser.parse_args()
    slugs = arguments.game or known
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        site.build(folder)
        stock.write(folder / "stock")
        with sync_playwright() as playwright:
            if arguments.runs > 0:
                console.print(start_up_table(playwright, folder, slugs, arguments.runs))
            browser = playwright.chromium.launch(**launch_options(*[NO_DRAWING] * (not arguments.software_gl)))
            console.print(frame_table(browser, folder, slugs))
            console.print(f"Chromium {browser.version}, {os.cpu_count()} cores. docs/speed.md gives the method.")


main()
