"""The page to beat: Pyodide's defaults and the whole pygame-ce package as source, to one blank frame."""

import shutil

from web.builder import runtime, toolchain

PAGE = """<!doctype html><canvas id="canvas"></canvas><script src="pyodide/pyodide.js"></script>
<script type="module">
const archive = fetch("pygame.zip").then(response => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await archive, "zip");
pyodide.canvas.setCanvas2D(canvas);
pyodide.runPython("import pygame; pygame.display.init(); pygame.display.set_mode((390, 844)); pygame.display.flip()");
performance.mark("playable");
</script>"""


def write(folder):
    shutil.copytree(toolchain.npm_packages() / "pyodide", folder / "pyodide")
    shutil.make_archive(folder / "pygame", "zip", runtime.compiled() / "site", "pygame")
    (folder / "index.html").write_text(PAGE)
