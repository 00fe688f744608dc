"""Archives of Python bytecode. The same sources always give the same bytes."""

import io
import tempfile
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from web.builder import cache, toolchain
from web.builder.project import ROOT
from web.builder.steps import run

COMPILE = """
import py_compile, sys
for name in sys.stdin.read().splitlines():
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(name, name + "c", doraise=True, optimize=2, invalidation_mode=unchecked)
"""


def stored_zip(members: Mapping[str, bytes]) -> bytes:
    """Not compressed: the host's gzip does better on the whole, and the phone is spared inflating it."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name in sorted(members):
            archive.writestr(zipfile.ZipInfo(name), members[name])
    return output.getvalue()


def title_archive(files: Mapping[str, bytes]) -> bytes:
    """In pygbag's layout, which `shared.platform.archives` unpacks."""
    return stored_zip(
        {**{f"assets/{name}": files[name] for name in files}, "contents": " ".join(sorted(files)).encode()}
    )


def read_sources(paths: Iterable[Path]) -> dict[str, bytes]:
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}


def bytecode_zip(sources: Mapping[str, bytes]) -> bytes:
    names = sorted(sources)

    def make() -> bytes:
        with tempfile.TemporaryDirectory(dir=cache.folder()) as scratch:
            for name in names:
                Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
                Path(scratch, name).write_bytes(sources[name])
            advice = "Correct the file named above and build again."
            command = toolchain.python(), "-I", "-c", COMPILE
            run(*command, cwd=Path(scratch), stdin="\n".join(names), advice=advice)
            return stored_zip({f"{name}c": Path(scratch, f"{name}c").read_bytes() for name in names})

    key = cache.digest(Path(__file__), toolchain.PYTHON, names, *(sources[name] for name in names))
    return cache.cached_bytes("bytecode", key, make)
