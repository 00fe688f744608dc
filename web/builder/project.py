"""Where the sources are, in a checkout or an installed wheel, and which games they hold."""

import importlib
import pkgutil
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import games
from shared.app.manifest import Manifest

ROOT = Path(games.__file__).resolve().parent.parent
WEB = ROOT / "web"
SHELL = WEB / "shell"
ART = ROOT / "assets" / "art"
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
        return self.art / "cover.svg"

    def sources(self) -> list[Path]:
        """The Python that it runs in the browser."""
        return sorted(path for path in self.folder.rglob("*.py") if path.name != BAKER)

    def baked(self) -> Baked:
        if not (self.folder / BAKER).exists():
            return Baked()
        baked: Baked = importlib.import_module(f"games.{self.folder.name}.bake").bake(self.content)
        return baked


def find_games() -> list[Game]:
    """Every package under `games/`, in the hub's order."""
    names = [package.name for package in pkgutil.iter_modules(games.__path__) if package.ispkg]
    found = [Game(importlib.import_module(f"games.{name}").MANIFEST, ROOT / "games" / name) for name in names]
    return sorted(found, key=lambda game: game.manifest.position)


def shared_sources() -> list[Path]:
    """The Python that every title needs in the browser."""
    shared = [path for path in (ROOT / "shared").rglob("*.py") if not path.name.startswith("desktop")]
    return sorted([ROOT / "main.py", ROOT / "games" / "__init__.py", *shared])
