"""Where the sources are, in a checkout or an installed wheel, and which games they hold."""

import importlib
import pkgutil
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import games
from shared import classroom, family
from shared.app.manifest import Manifest
from web.builder import scanning

ROOT = Path(games.__file__).resolve().parent.parent
WEB = ROOT / "web"
SHELL = WEB / "shell"
ART = ROOT / "assets" / "art"
OWN_MODELS = Path("modelos")
"""Where `quintal add-model` keeps its pages, in the current folder."""
BAKER = "bake.py"


class Baked(NamedTuple):
    """What a game's `bake.py` makes of its content at build time."""

    data: Mapping[str, object] = {}
    """Comes with the game's code, for `Library.data`."""
    late: Mapping[str, bytes] = {}
    """Fetched when asked for, by `Library.late`."""
    pictures: Mapping[str, Path] = {}
    text: str = ""
    """What players may read in it, so that the fonts keep those characters."""
    numberings: Mapping[str, list[str]] = {}
    """See `shared.saves.compact`."""
    collection: Mapping[str, Path] = {}
    """Hundreds of small, square pictures. Neighbours share a file, so that keeping them offline is quick."""


class Game(NamedTuple):
    manifest: Manifest
    folder: Path

    @property
    def content(self) -> Path:
        return self.folder / "content"

    @property
    def art(self) -> Path:
        return self.content / "art"

    @property
    def cover(self) -> Path:
        return self.art / "cover.svg" if self.manifest.ages else ART / "dog.svg"

    def sources(self) -> list[Path]:
        """All our Python that it runs in the browser, the shared part too."""
        own = (path for path in self.folder.rglob("*.py") if path.name != BAKER)
        return reached_from([ROOT / "main.py", *own])

    def baked(self) -> Baked:
        return _baked(self.folder)


@cache
def _baked(folder: Path) -> Baked:
    return (
        importlib.import_module(f"games.{folder.name}.bake").bake(folder / "content")
        if (folder / BAKER).exists()
        else Baked()
    )


def find_games() -> list[Game]:
    """Every package under `games/`, in the hub's order."""
    names = [package.name for package in pkgutil.iter_modules(games.__path__) if package.ispkg]
    found = [Game(importlib.import_module(f"games.{name}").MANIFEST, ROOT / "games" / name) for name in names]
    return sorted(found, key=lambda game: game.manifest.position)


def find_titles() -> list[Game]:
    """Everything that has a page: the games, the family's screens and a lesson's questions."""
    return [
        *find_games(),
        Game(family.MANIFEST, ROOT / "shared/family"),
        Game(classroom.MANIFEST, ROOT / "shared/classroom"),
    ]


def reached_from(sources: Iterable[Path]) -> list[Path]:
    """Those files, and all of ours that they import, however indirectly."""
    found, fresh = set[Path](), set(sources)
    while fresh:
        found |= fresh
        ours = (name for name in scanning.imports(fresh) if name.startswith(("games", "shared", "web.teacher")))
        modules = {ROOT.joinpath(*name.rstrip("?").split(".")) for name in ours}
        packages = {folder for path in (*fresh, *modules) for folder in (path, *path.parents) if ROOT in folder.parents}
        named = {*(module.with_suffix(".py") for module in modules), *(folder / "__init__.py" for folder in packages)}
        fresh = {path for path in named - found if path.is_file()}
    return sorted(found)


def shared_sources() -> list[Path]:
    """The Python that every title needs in the browser. The rest of `shared` travels with those that import it."""
    common = set.intersection(*({*game.sources()} for game in find_games()))
    return reached_from([*common, ROOT / "shared/platform/archives.py"])
