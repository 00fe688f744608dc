"""Keeps documents in the device's storage. When storage fails, play goes on from memory."""

import contextlib
from collections.abc import Callable, Iterable
from typing import Literal, Protocol

from shared.saves import document
from shared.saves.document import Document, Entry

PREFIX = "quintal:"  # All of an owner's GitHub Pages sites share one storage.
BACKUP = f"{PREFIX}backup:"
LOCAL = "device", "local:"

Trouble = Literal["unavailable", "damaged", "too_new"]


class Storage(Protocol):
    """Text under keys. Every method raises `OSError` when storage is blocked or full."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def names(self) -> list[str]: ...


class Unkept:
    """A storage for what must leave no trace on the device."""

    def get(self, key: str) -> str | None:
        return None

    def set(self, key: str, text: str) -> None:
        pass

    def names(self) -> list[str]:
        return []


class Save:
    """One document. Games read and change it through `shared.saves.fields`."""

    def __init__(self, store: "Store", name: str) -> None:
        self.store = store
        self.name = name
        self.document = document.empty()
        self.changed = False
        self._seen: tuple[str, Document] | None = None
        self.pull()

    def pull(self) -> Document | None:
        """Merges in what is stored. Returns that, or None if it must not be written over."""
        try:
            stored = self._read()
        except document.TooNew:
            self.store.report("too_new")
            return None
        except OSError:
            self.store.report("unavailable")
            return None
        if stored is not self.document:
            self.document = document.merge(self.document, stored)
        return stored

    def _read(self) -> Document:
        text = self.store.storage.get(PREFIX + self.name)
        if text is None:
            return document.empty()
        if self._seen is None or self._seen[0] != text:
            try:
                self._seen = text, document.parse(text)
            except document.Damaged:
                self.store.set_aside(self.name, text)
                self._seen = text, self._last_good()
                self.changed = True
        return self._seen[1]

    def _last_good(self) -> Document:
        try:
            return document.parse(self.store.storage.get(BACKUP + self.name) or "")
        except document.Damaged:
            return document.empty()

    def push(self) -> None:
        stored = self.pull()
        if stored is not None and (self.changed or stored != self.document):
            text = document.dump(self.document)
            try:
                self.store.write(self.name, text)
            except OSError:
                self.store.report("unavailable")
                self.store.behind = True
            else:
                self._seen = text, self.document
        self.changed = False

    def begin_change(self) -> None:
        """Two tabs share this device's counters, so a change must start from the other tab's latest."""
        if not self.changed:
            self.pull()
            self.changed = True

    def names(self, start: str) -> list[str]:
        """What follows `start` in the name of each field that begins with it and has a value."""
        fields = self.document["fields"]
        return [name.removeprefix(start) for name in fields if name.startswith(start) and "value" in fields[name]]

    def put(self, name: str, entry: Entry) -> None:
        self.document = {**self.document, "fields": {**self.document["fields"], name: entry}}

    def take_in(self, other: Document) -> None:
        self.pull()
        merged = document.merge(self.document, other)
        self.changed |= merged != self.document
        self.document = merged

    def reset(self) -> None:
        """Starts again from nothing, here and wherever this document is merged later."""
        self.begin_change()
        self.document = document.empty(self.document["epoch"] + 1)


class Store:
    def __init__(self, storage: Storage, report: Callable[[Trouble], None]) -> None:
        self.storage = storage
        self.report = report
        self.device = ""
        """This device's id in counters and stamps. `shared.saves.profiles` sets it."""
        self.writes = 0
        """Counts the writes of what a family shares, so that sync can tell when there is news."""
        self.behind = False
        """A write failed, so memory may hold more than storage does."""
        self.flushed: Callable[[], None] = lambda: None
        """Called after each flush that had something to write."""
        self._open: dict[str, Save] = {}

    def open(self, name: str) -> Save:
        if name not in self._open:
            self._open[name] = Save(self, name)
        return self._open[name]

    def names(self, start: str) -> list[str]:
        """What follows `start` in the name of each document that begins with it."""
        keys = [PREFIX + name for name, save in self._open.items() if save.document != document.empty()]
        with contextlib.suppress(OSError):
            keys += self.storage.names()
        return sorted({key.removeprefix(PREFIX + start) for key in keys if key.startswith(PREFIX + start)})

    def flush(self) -> None:
        """Writes what changed, and whatever an earlier failure left unwritten."""
        changed = [save for save in self._open.values() if save.changed]
        if changed and self.behind:
            self.synchronise()
        else:
            for save in changed:
                save.push()
        if changed:
            self.flushed()

    def synchronise(self) -> None:
        """Takes in what another tab wrote, and writes back anything that its write left out."""
        self.behind = False
        for save in self._open.values():
            save.push()

    def write(self, name: str, text: str) -> None:
        """Keeps a second copy while there is room. Progress itself comes before any copy."""
        try:
            self.storage.set(PREFIX + name, text)
        except OSError:
            self._blank(key for key in self.storage.names() if key.startswith(BACKUP))
            self.storage.set(PREFIX + name, text)
        self.writes += not name.startswith(LOCAL)
        try:
            self.storage.set(BACKUP + name, text)
        except OSError:
            self._blank([BACKUP + name])

    def _blank(self, keys: Iterable[str]) -> None:
        with contextlib.suppress(OSError):
            for key in keys:
                self.storage.set(key, "")

    def forget_damaged(self, name: str) -> None:
        with contextlib.suppress(OSError):
            self._blank(key for key in self.storage.names() if key.startswith(f"{PREFIX}damaged:{name}:"))

    def set_aside(self, name: str, text: str) -> None:
        copy = 1
        while self.storage.get(key := f"{PREFIX}damaged:{name}:{copy}") not in (None, text):
            copy += 1
        self.storage.set(key, text)
        self.report("damaged")
