"""The files of a site, gathered in memory and then written over the previous build."""

import gzip
from pathlib import Path, PurePosixPath
from typing import TypedDict

from web.builder import cache
from web.builder.steps import BuildError

PACKED = ".webp", ".mp3", ".png", ".woff2"
RECORD = ".quintal-files"
"""Lists what a build wrote, so that the next one deletes nothing else."""


class SiteFile(TypedDict):
    url: str
    size: int
    wire: int


class Output:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def hashed(self, folder: str, name: str, content: bytes) -> str:
        """Adds a file under a name that changes exactly when its content does. Returns its URL."""
        path = PurePosixPath(folder, name)
        url = str(path.with_suffix(f".{cache.digest(content)}{path.suffix}"))
        self.files[url] = content
        return url

    def late(self, name: str, content: bytes) -> tuple[str, int]:
        """Adds a file that a game fetches when it needs it. Returns its name in files/, and its size."""
        return self.hashed("files", name, content).removeprefix("files/"), len(content)

    def wire(self, url: str) -> int:
        """A file's size as GitHub Pages sends it."""
        content = self.files[url]
        if url.endswith(PACKED):
            return len(content)
        return int(cache.cached_bytes("sizes", cache.digest(content), lambda: b"%d" % len(gzip.compress(content, 6))))

    def download(self, folder: str, name: str, content: bytes) -> SiteFile:
        """Adds a hashed file that the page downloads with a progress bar."""
        url = self.hashed(folder, name, content)
        return {"url": url, "size": len(content), "wire": self.wire(url)}

    def write(self, out: Path) -> None:
        """Pages go last, so that a build cut short leaves the previous site working."""
        try:
            before = previous_files(out)
            out.mkdir(parents=True, exist_ok=True)
            (out / RECORD).write_text("\n".join(sorted({*before, *self.files})))
            for url in sorted(self.files, key=lambda url: (url == "sw.js", url.endswith(".html"))):
                _replace(out / url, self.files[url])
            for url in before - self.files.keys():
                (out / url).unlink(missing_ok=True)
            (out / RECORD).write_text("\n".join(sorted(self.files)))
        except OSError as error:
            advice = "Free some disk space, or choose another folder with --out."
            raise BuildError(f"Could not write {error.filename or out}: {error.strerror}.", advice) from error


def previous_files(out: Path) -> set[str]:
    """What the last build left in `out`. Refuses a folder that holds someone else's files."""
    if (out / RECORD).is_file():
        listed = (out / RECORD).read_text().splitlines()
        return {url for url in listed if (out / url).resolve().is_relative_to(out.resolve())}
    if out.exists() and (not out.is_dir() or any(not path.name.startswith(".") for path in out.iterdir())):
        raise BuildError(f"{out} already holds files that Quintal did not build.", "Choose another with --out.")
    return set()


def _replace(path: Path, content: bytes) -> None:
    if path.is_file() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(content)
    draft.replace(path)
