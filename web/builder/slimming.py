"""Pyodide without what no page of ours uses: fewer bytes to fetch, symbols to link and modules to run at start."""

import json
import re
import shutil
import zipfile
from pathlib import Path

from web.builder import cache, runtime, toolchain
from web.builder.archives import stored_zip
from web.builder.steps import BuildError, run

SURVEY = Path(__file__).with_name("survey.js")
FEATURES = "exception-handling reference-types bulk-memory mutable-globals multivalue sign-ext nontrapping-float-to-int"

SITE_CUSTOMISE = """
import builtins, zipimport
from importlib import import_module

class Later:
    "A module, or one of its names, that is imported when first used."
    def __init__(self, *path): self._path = path
    def _real(self):
        module = import_module(self._path[0])
        return getattr(module, self._path[1]) if self._path[1:] else module
    def __getattr__(self, name): return getattr(self._real(), name)
    def __call__(self, *given, **named): return self._real()(*given, **named)

builtins._Later = Later

# zipimport reads and unmarshals each module twice, the first time only to learn its file's name.
def get_filename(self, name):
    ending = "/__init__.pyc" if self.is_package(name) else ".pyc"
    return f"{self.archive}/{self.prefix}{name.rpartition('.')[2]}{ending}"

zipimport.zipimporter.get_filename = get_filename
"""
NO_PACKAGE_LOADER = """
from collections import UserString
from pyodide_js import loadedPackages  # A snapshot expects Python to hold this.
SITE_PACKAGES, DSO_DIR = UserString("/lib/python3.13/site-packages"), UserString("/usr/lib")
def init_loaded_packages(): pass
"""
PUT_OFF = "ast|copy|inspect|linecache|logging|signal|socket|subprocess|textwrap|tokenize|traceback"
"""Pyodide and asyncio import these at start, and use them only for errors, or for what a page cannot do."""
LIBRARY_EDITS = [
    (
        "asyncio/__init__.py",
        r"(?s)from \.base_events.*",
        "".join(
            f"from .{name} import *\n" for name in ("coroutines", "events", "exceptions", "futures", "locks", "tasks")
        )
        + "run = None\n",
    ),
    ("asyncio/events.py", r"=(socket|subprocess)\.\w+", "=None"),
    ("asyncio/futures.py", r"logging\.DEBUG", "10"),
    ("asyncio/log.py", r"logging\.getLogger\(__package__\)", "_Later('logging', 'root')"),
    ("concurrent/futures/_base.py", r"logging\.getLogger\(.*", "_Later('logging', 'root')"),
    ("pyodide/webloop.py", r"asyncio\.DefaultEventLoopPolicy", "asyncio.events.BaseDefaultEventLoopPolicy"),
    ("_pyodide/jsbind.py", r"no_default = .*", "no_default = object()"),
    ("_pyodide/_base.py", r"(?m)^import ast$", "from __future__ import annotations\nimport ast"),
    ("_pyodide/_importhook.py", r"from importlib\.abc import .*", "Loader = MetaPathFinder = object"),
    ("_pyodide/docstring.py", r"from inspect import _empty, signature", "return ''"),
    ("pyodide/code.py", r"\A", "from __future__ import annotations\n"),
]
SCRIPT_EDITS = [
    # These four lines of Python would load the whole compiler front end.
    (r'API\._pyodide\._base\.eval_code\("\{\}"\)', 'API._pyodide._base.import_module("builtins").dict()'),
    (r'API\.runPythonInternal\("import (\w+); \1((?:\.__dict__)?)"\)', r'API._pyodide._base.import_module("\1")\2'),
    # The same small module would be compiled for each of some 300 functions.
    (
        r"var module=(new WebAssembly\.Module\(new Uint8Array\(bytes\)\))",
        r"var module=convertJsFunctionToWasm[sig]??=\1",
    ),
    # SDL uses no WebGL extension, and turning on all of them is slow.
    (r"GL\.initExtensions\(context\)", ""),
    # A snapshot's side module must come back to the same place.
    (r"getMemory\(metadata\.memorySize\+memAlign\)", r"flags.memoryBase??\g<0>"),
]
EXPORT = re.compile(r'var (\w+)=Module\["\1"\]=wasmExports\["(\w+)"\];')
"""Where the script gives one of the wasm's exports a name."""


def _edited(text: str, name: str, pattern: str, replacement: str) -> str:
    text, count = re.subn(pattern, replacement, text)
    if not count:
        raise BuildError(f"Pyodide's {name} has nothing like {pattern!r}.", f"Update {__file__}.")
    return text


def _put_off(source: str) -> str:
    def each_name(found: re.Match[str]) -> str:
        return "; ".join(f"{name} = _Later('{found[1]}', '{name}')" for name in re.findall(r"\w+", found[2]))

    source = re.sub(rf"(?m)^import ({PUT_OFF})$", r"\1 = _Later('\1')", source)
    return re.sub(rf"(?m)^from ({PUT_OFF}) import (\([^)]*\)|.*)", each_name, source)


def _library(original: Path) -> bytes:
    with zipfile.ZipFile(original) as archive:
        files = {name: archive.read(name).decode() for name in archive.namelist() if name.endswith(".py")}
    for name, pattern, replacement in LIBRARY_EDITS:
        files[name] = _edited(files[name], name, pattern, replacement)
    files |= {
        name: _put_off(files[name])
        for name in files
        if name.startswith(("asyncio/", "concurrent/", "pyodide/", "_pyodide/"))
    }
    files |= {"sitecustomize.py": SITE_CUSTOMISE, "pyodide/_package_loader.py": NO_PACKAGE_LOADER}
    return stored_zip({name: text.encode() for name, text in files.items()})


def _make(entry: Path) -> None:
    original, sides = toolchain.npm_packages() / "pyodide", sorted(runtime.compiled().glob("site/**/*.so"))
    wasm, advice = entry / "pyodide.asm.wasm", f"Update {__file__} for this Pyodide."
    for name in ("pyodide.mjs", "pyodide.js", "pyodide-lock.json"):
        shutil.copy(original / name, entry)
    (entry / "python_stdlib.zip").write_bytes(_library(original / "python_stdlib.zip"))
    found = json.loads(run(toolchain.node(), SURVEY, original, wasm, *sides, advice=advice))
    script = (original / "pyodide.asm.js").read_text("utf-8")
    for pattern, replacement in SCRIPT_EDITS:
        script = _edited(script, "script", pattern, replacement)
    # Side modules carry scripts of their own, which call exports by name too.
    texts = (
        EXPORT.sub("", script),
        (original / "pyodide.js").read_text("utf-8"),
        *(side.read_text("latin-1") for side in sides),
    )
    named = {
        *found["imports"],
        *re.findall(r"\b_(\w+)", " ".join(texts)),
        *re.findall(r'(?:"|wasmExports\.)(\w+)', texts[0]),
    }
    kept = named.intersection(found["exports"])
    (entry / "pyodide.asm.js").write_text(EXPORT.sub(lambda each: each[0] * (each[2] in kept), script), "utf-8")
    graph = [
        {"name": "page", "root": True, "reaches": sorted(kept)},
        *({"name": name, "export": name} for name in sorted(kept)),
    ]
    (entry / "graph.json").write_text(json.dumps(graph))
    features = (f"--enable-{feature}" for feature in FEATURES.split())
    run(
        toolchain.emscripten() / "bin/wasm-metadce",
        *features,
        wasm,
        "-f",
        entry / "graph.json",
        "-o",
        wasm,
        advice=advice,
    )


def pyodide() -> Path:
    """A folder laid out as the npm package is."""
    key = cache.digest(
        Path(__file__), SURVEY, str(runtime.compiled()), toolchain.npm_packages() / "pyodide/package.json"
    )
    return cache.cached("pyodide", key, _make)
