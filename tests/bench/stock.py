"""The pages to beat: stock Pyodide with all of pygame-ce as source, and Phaser, each to one blank frame."""

import shutil

from tests.support import npm
from web.builder import runtime, toolchain

PAGE = """<!doctype html><canvas id="canvas"></canvas><script src="pyodide/pyodide.js"></script>
<script type="module">
const archive = fetch("pygame.zip").then(response => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await archive, "zip");
pyodide.canvas.setCanvas2D(canvas);
pyodide.runPython("import pygame; pygame.display.init(); pygame.display.set_mode((390, 844)); pygame.display.flip()");
window.pyodide = pyodide;
performance.mark("playable");
</script>"""
PHASER = """<!doctype html><script src="phaser.js"></script><script>
new Phaser.Game({width: 390, height: 844, scene: {}}).events.once("postrender", () => performance.mark("playable"));
</script>"""
BLITTING = """
import time
screen = pygame.display.set_mode((1688, 780))
layers = [pygame.Surface((1688, 780), pygame.SRCALPHA) for _ in range(2)]
sprite = pygame.Surface((96, 96), pygame.SRCALPHA)
for each in (*layers, sprite):
    each.fill((40, 120, 200, 180))
began = time.perf_counter()
for frame in range(60):
    for pace, layer in enumerate(layers, 1):
        screen.blits([(layer, (-frame * pace, 0)), (layer, (1688 - frame * pace, 0))])
    screen.blits([(sprite, (at * 26, at * 11)) for at in range(60)])
    pygame.display.flip()
(time.perf_counter() - began) * 1000 / 60
"""
"""Milliseconds a frame, for two parallax layers and 60 sprites."""


def write(folder):
    shutil.copytree(toolchain.npm_packages() / "pyodide", folder / "pyodide")
    shutil.make_archive(folder / "pygame", "zip", runtime.compiled() / "site", "pygame")
    (folder / "index.html").write_text(PAGE)
    (folder / "phaser.js").write_bytes(npm.file_of("phaser@4.3.0", "dist/phaser.min.js"))
    (folder / "phaser.html").write_text(PHASER)
