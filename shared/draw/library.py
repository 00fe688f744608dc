"""A game's fonts and pictures, by name. Pictures are fetched when first drawn, at the size needed."""

import json
from collections.abc import Callable
from typing import NamedTuple

Fetch = Callable[[str, int, Callable[[str], None]], None]


class Level(NamedTuple):
    width: int
    file: str
    size: int


class Library:
    def __init__(self, folder: str, fetch: Fetch, on_arrival: Callable[[], None]) -> None:
        with open(f"{folder}/index.json", encoding="utf-8") as file:
            self._pictures = json.load(file)
        self.fonts = f"{folder}/regular.ttf", f"{folder}/bold.ttf"
        self._fetch = fetch
        self._on_arrival = on_arrival
        self._paths: dict[str, str | None] = {}

    def aspect(self, name: str) -> float:
        """Width over height."""
        return float(self._pictures[name]["aspect"])

    def path(self, name: str, width_px: float) -> str | None:
        """The smallest level that is sharp at this width; until it arrives, any other that has."""
        levels = [Level(*level) for level in self._pictures[name]["levels"]]
        wanted = next((level for level in levels if level.width >= width_px * 0.9), levels[-1])
        if wanted.file not in self._paths:
            self._paths[wanted.file] = None
            self._fetch(wanted.file, wanted.size, lambda path: self._arrived(wanted.file, path))
        paths = (self._paths.get(level.file) for level in (wanted, *reversed(levels)))
        return next((path for path in paths if path), None)

    def _arrived(self, file: str, path: str) -> None:
        self._paths[file] = path
        self._on_arrival()
