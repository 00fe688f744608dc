"""Packs one title with pygbag: its code and first-screen files in an archive, and its page."""

import shutil
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from shared.app.manifest import Manifest
from web.builder import cache
from web.builder.archives import title_archive
from web.builder.project import ART, SHELL
from web.builder.steps import run

TEMPLATE = SHELL / "title.html"


class Title(NamedTuple):
    archive: bytes
    page: str
    """Still a template: only the finished site knows the names of the other titles' files."""


def pack(manifest: Manifest, files: Mapping[str, bytes]) -> Title:
    def make(entry: Path) -> None:
        from assets import pictures  # numpy is slow to import, and a warm build never needs it.

        staged, icon = entry / manifest.slug, entry / "icon.png"
        staged.mkdir()
        for name, content in files.items():
            (staged / name).write_bytes(content)
        (staged / "main.py").touch()  # pygbag insists on one; ours travels in the shared archive.
        pictures.load(ART / "icon.svg").save(icon)
        options = "--build", "--no_opt", "--template", str(TEMPLATE), "--icon", str(icon), "--title", manifest.title
        advice = "Reinstall the Python packages: delete .venv, or install Quintal again."
        run(sys.executable, "-m", "pygbag", *options, staged, cwd=entry, advice=advice)
        # pygbag's archive carries timestamps, which would change its hash on every build.
        with zipfile.ZipFile(staged / "build" / "web" / f"{manifest.slug}.apk") as packed:
            members = {name: packed.read(f"assets/{name}") for name in files}
        (entry / "archive").write_bytes(title_archive(members))
        shutil.move(staged / "build" / "web" / "index.html", entry / "page")
        shutil.rmtree(staged)

    key = cache.digest(Path(__file__), TEMPLATE, manifest, list(files), *files.values())
    entry = cache.cached("titles", key, make)
    return Title((entry / "archive").read_bytes(), (entry / "page").read_text("utf-8"))
