"""A game's files, by name. Pictures are fetched when first drawn, at the size needed."""

import json
from collections.abc import Callable
from typing import Any

Fetch = Callable[[str, int, Callable[[str], None]], None]

MAX_REMEMBERED = 4000
HALVED = "@half"
"""Ends the path of a picture whose smallest level is still too large to be drawn smoothly."""


class Library:
    def __init__(self, folder: str, fetch: Fetch, on_arrival: Callable[[], None]) -> None:
        self._folder = folder
        self.index = self.data("index")
        self._pictures = self.index["pictures"]
        self.fonts = f"{folder}/regular.ttf", f"{folder}/bold.ttf"
        self._fetch = fetch
        self._on_arrival = on_arrival
        self._paths: dict[str, str | None] = {}
        self.awaited: set[str] = set()
        """The files of pictures that were asked for and have not come."""
        self._parts: dict[str, tuple[str, int, int]] = {}
        self._chosen: dict[tuple[str, int], str] = {}

    def data(self, name: str) -> Any:
        """One of the JSON files that came with the game's code."""
        with open(f"{self._folder}/{name}.json", encoding="utf-8") as file:
            return json.load(file)

    def late(self, name: str) -> str | None:
        """The path of a data file that is fetched when first asked for."""
        return self._file(*self.index["late"][name])

    def late_data(self, name: str) -> Any:
        """A JSON file that is fetched when first asked for. None until it has come."""
        if (path := self.late(name)) is None:
            return None
        with open(path, encoding="utf-8") as file:
            return json.load(file)

    def aspect(self, name: str) -> float:
        """Width over height."""
        return float(self._pictures[name]["aspect"])

    def path(self, name: str, width_px: int) -> str | None:
        """The smallest level that is sharp at this width; until it arrives, any other that has."""
        if (name, width_px) in self._chosen:
            return self._chosen[name, width_px]
        levels = self._pictures[name]["levels"]
        if path := self._level(*next((level for level in levels if level[0] >= width_px * 0.9), levels[-1])):
            if len(self._chosen) > MAX_REMEMBERED:
                self._chosen.clear()
            path = self._chosen[name, width_px] = path + (HALVED if levels[0][0] > 2.2 * width_px else "")
            return path
        return next((self._level(*level) for level in reversed(levels) if self._paths.get(level[1])), None)

    def _level(self, width: int, file: str, size: int, start: int = 0, end: int = 0) -> str | None:
        if (path := self._file(file, size)) is None:
            self.awaited.add(file)
        if path is None or not end:
            return path
        self._parts[part := f"{path}#{start}"] = path, start, end
        return part

    def readable(self, path: str, scratch: str) -> str:
        """A picture that shares its file is copied out to `scratch`, since pygame opens only paths here."""
        if path not in self._parts:
            return path
        whole, start, end = self._parts[path]
        with open(whole, "rb", buffering=0) as source, open(scratch, "wb", buffering=0) as copy:
            source.seek(start)
            copy.write(source.read(end - start))
        return scratch

    def _file(self, file: str, size: int) -> str | None:
        if file not in self._paths:
            self._paths[file] = None
            self._fetch(file, size, lambda path: self._arrived(file, path))
        return self._paths[file]

    def _arrived(self, file: str, path: str) -> None:
        self._paths[file] = path
        self.awaited.discard(file)
        self._on_arrival()
