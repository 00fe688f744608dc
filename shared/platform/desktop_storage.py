"""Saves on the desktop: one file for each key."""

from pathlib import Path
from urllib.parse import quote, unquote


class FolderStorage:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _path(self, key: str) -> Path:
        return self._folder / f"{quote(key, safe='')}.json"  # Windows allows no colon in a name.

    def get(self, key: str) -> str | None:
        path = self._path(key)
        return path.read_text("utf-8", errors="replace") if path.exists() else None

    def set(self, key: str, text: str) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        draft = self._path(key).with_suffix(".draft")
        draft.write_text(text, "utf-8")
        draft.replace(self._path(key))

    def names(self) -> list[str]:
        return [unquote(path.stem) for path in self._folder.glob("*.json")]
