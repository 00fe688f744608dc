"""Derives which library modules the browser needs, by importing them in the real Pyodide under Node."""

import json
import shutil
import zipfile
from collections.abc import Iterable, Mapping
from importlib import metadata, resources
from pathlib import Path

from web.builder import archives, cache, runtime, scanning, slimming, toolchain
from web.builder.steps import BuildError, run

PROBE = Path(__file__).with_name("probe.js")
STANDARD_ZIP = "/lib/python313.zip/"
OUR_PACKAGES = {"assets", "games", "main", "shared", "web"}
PURE_PACKAGES = {"jinja2": "Jinja2", "markupsafe": "MarkupSafe", "charset_normalizer": "charset-normalizer"}
"""Installed packages that the teacher's page runs in the browser, with their names on PyPI."""
LOADED_ON_USE = {
    "jinja2": ["jinja2.debug", "encodings.unicode_escape"],
    "charset_normalizer": ["encodings.cp1252", "encodings.utf_16", "encodings.utf_8_sig"],
    "zipfile": ["encodings.cp437"],
}
"""What these load only once they run, which importing them does not show."""

# pygame does without these when they are missing, and they would bring 30 standard modules to every start.
OPTIONAL_PYGAME = ["cursors", "sprite", "pkgdata", "_debug", "typing", "_data_classes", "surfarray", "sndarray"]

SCRIPT = """
import sys
at_start = list(sys.modules.values())
sys.dont_write_bytecode = True
sys.path += ["/site", "/pure"]
sys.modules.update(dict.fromkeys("pygame." + name for name in {optional!r}))
import pygame
try:
    None.missing
except AttributeError as error:  # Reporting an exception imports modules of its own.
    import traceback
    traceback.format_exception(error)
    import ast, logging, unicodedata
__import__("pyodide.code").code.eval_code("0")  # For the developer console and the tests.
missing = []
for name in {names!r}:
    try:
        __import__(name.rstrip("?"))
    except ImportError:
        missing += [] if name.endswith("?") else [name]
def files(modules):
    specs = [getattr(module, "__spec__", None) for module in modules]
    return sorted({{spec.origin for spec in specs if spec and spec.origin}})
found = {{"at_start": files(at_start), "files": files(list(sys.modules.values())), "missing": missing}}
answer = __import__("json").dumps(found)
"""


def _pure() -> Path:
    def make(entry: Path) -> None:
        for name in PURE_PACKAGES:
            shutil.copytree(
                str(resources.files(name)), entry / name, ignore=shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
            )

    return cache.cached("pure", cache.digest([metadata.version(name) for name in PURE_PACKAGES.values()]), make)


def _probe(names: list[str]) -> dict[str, list[str]]:
    pyodide, site = slimming.pyodide(), runtime.compiled() / "site"
    script = SCRIPT.format(optional=OPTIONAL_PYGAME, names=names)

    def make() -> bytes:
        advice = "That was Pyodide, run to list the modules that the games import. Check the newest import."
        return run(toolchain.node(), PROBE, pyodide, site, _pure(), stdin=script, advice=advice).encode()

    result: dict[str, list[str]] = json.loads(
        cache.cached_bytes("modules", cache.digest(PROBE, script, str(pyodide), str(site), str(_pure())), make)
    )
    return result


def needed_by(sources: Iterable[Path]) -> dict[str, bytes]:
    """The library sources that Pyodide, pygame and these files load, by their path in an archive."""
    imported = {
        name: path for name, path in scanning.imports(sources).items() if name.split(".")[0] not in OUR_PACKAGES
    }
    result = _probe(sorted({*imported, *(late for name in imported for late in LOADED_ON_USE.get(name, ()))}))
    for name in result["missing"]:
        advice = "Games can import pygame, zengl and most of the standard library."
        raise BuildError(f"{imported[name]} imports {name}, which the browser runtime does not have.", advice)
    return _sources(result["files"])


def at_start() -> dict[str, bytes]:
    """What Pyodide loads before any code of ours."""
    return _sources(_probe([])["at_start"])


def _sources(files: list[str]) -> dict[str, bytes]:
    site, pure = runtime.compiled() / "site", _pure()
    found = {}
    with zipfile.ZipFile(slimming.pyodide() / "python_stdlib.zip") as standard:
        for file in (file.removesuffix("c") for file in files):  # sitecustomize.py names every file as bytecode.
            if file.startswith(STANDARD_ZIP):
                found[file.removeprefix(STANDARD_ZIP)] = standard.read(file.removeprefix(STANDARD_ZIP))
            elif file.startswith(("/site/", "/pure/")) and file.endswith(".py"):
                _, mount, name = file.split("/", 2)
                found[name] = ((site if mount == "site" else pure) / name).read_bytes()
    return found


def beyond(shipped: Mapping[str, bytes], sources: list[Path]) -> bytes:
    """An archive of those files and the library modules that they need, but for what is shipped already."""
    modules = {**needed_by(sources), **archives.read_sources(sources)}
    return archives.bytecode_zip({name: source for name, source in modules.items() if name not in shipped})
