"""A game's files, by name. Pictures are fetched when first drawn, at the size needed."""

import json
from collections.abc import Callable
from typing import Any

Fetch = Callable[[str, int, Callable[[str], None]], None]

MAX_REMEMBERED = 4000


class Library:
    def __init__(self, folder: str, fetch: Fetch, on_arrival: Callable[[], None]) -> None:
        self._folder = folder
        self.index = self.data("index")
        self._pictures = self.index["pictures"]
        self.fonts = f"{folder}/regular.ttf", f"{folder}/bold.ttf"
        self._fetch = fetch
        self._on_arrival = on_arrival
        self._paths: dict[str, str | None] = {}
        self._chosen: dict[tuple[str, int], str] = {}

    def data(self, name: str) -> Any:
        """One of the JSON files that came with the game's code."""
        with open(f"{self._folder}/{name}.json", encoding="utf-8") as file:
            return json.load(file)

    def late(self, name: str) -> str | None:
        """The path of a data file that is fetched when first asked for."""
        return self._file(*self.index["late"][name])

    def aspect(self, name: str) -> float:
        """Width over height."""
        return float(self._pictures[name]["aspect"])

    def path(self, name: str, width_px: int) -> str | None:
        """The smallest level that is sharp at this width; until it arrives, any other that has."""
        if path := self._chosen.get((name, width_px)):
            return path
        levels = self._pictures[name]["levels"]
        _, file, size = next((level for level in levels if level[0] >= width_px * 0.9), levels[-1])
        if path := self._file(file, size):
            if len(self._chosen) > MAX_REMEMBERED:
                self._chosen.clear()
            self._chosen[name, width_px] = path
            return path
        return next(filter(None, (self._paths.get(level[1]) for level in reversed(levels))), None)

    def _file(self, file: str, size: int) -> str | None:
        if file not in self._paths:
            self._paths[file] = None
            self._fetch(file, size, lambda path: self._arrived(file, path))
        return self._paths[file]

    def _arrived(self, file: str, path: str) -> None:
        self._paths[file] = path
        self._on_arrival()
