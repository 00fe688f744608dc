"""The user's cache folder: slow things are made there once, under a key of all their inputs."""

import hashlib
import os
import shutil
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from web.builder.steps import BuildError, console

COMPLETE = ".complete"
MOST_WORKERS = 8


def folder() -> Path:
    return Path(os.environ.get("QUINTAL_CACHE") or user_cache_path("quintal", appauthor=False)).resolve()


def digest(*inputs: object) -> str:
    """A short hash. A `Path` stands for its file's content, anything else for its `repr`."""
    total = hashlib.sha256()
    for item in inputs:
        content = item.read_bytes() if isinstance(item, Path) else item
        total.update(hashlib.sha256(content if isinstance(content, bytes) else repr(content).encode()).digest())
    return total.hexdigest()[:12]


def cached(kind: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills, made only if no finished one has this key.

    It is filled in place, because a conda environment cannot be moved. A marker written last tells a
    finished folder from one that an interrupted build left behind.
    """
    entry = folder() / kind / key
    if (entry / COMPLETE).exists():
        return entry
    entry.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(entry.parent / f"{key}.lock")
    try:
        lock.acquire(timeout=2)
    except Timeout:
        console.print(f"Waiting for another build that is making the same {kind}")
        lock.acquire()
    try:
        if not (entry / COMPLETE).exists():
            if entry.exists():
                shutil.rmtree(entry)
            entry.mkdir()
            make(entry)
            (entry / COMPLETE).touch()
    finally:
        lock.release()
    return entry


def cached_bytes(kind: str, key: str, make: Callable[[], bytes]) -> bytes:
    return (cached(kind, key, lambda entry: (entry / "data").write_bytes(make())) / "data").read_bytes()


def cached_each(kind: str, sources: Sequence[Path], make: Callable[[Path, Path], object], *tools: Path) -> list[Path]:
    """A folder for each source, filled by `make(source, folder)` on all cores. A `ValueError` blames its source."""
    version, root = digest(*tools), folder() / kind
    keys = [digest(version, source.name, source) for source in sources]
    missing = {key: source for key, source in zip(keys, sources, strict=True) if not (root / key / COMPLETE).exists()}
    if missing:
        pool = ProcessPoolExecutor(min(len(missing), os.cpu_count() or 1, MOST_WORKERS))
        jobs = {source: pool.submit(cached, kind, key, partial(make, source)) for key, source in missing.items()}
        try:
            for source, job in jobs.items():
                try:
                    job.result()
                except ValueError as error:
                    raise BuildError(f"{source}: {error}.", "Correct that file and build again.") from error
        finally:
            pool.shutdown(cancel_futures=True)
    return [root / key for key in keys]
