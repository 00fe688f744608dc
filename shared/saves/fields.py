"""A game declares each thing that it saves as one of these. The kind says how two copies merge."""

from typing import Any, ClassVar, Generic, TypeVar

from shared.saves.store import Save

T = TypeVar("T")


class Field:
    kind: ClassVar[str]

    def __init__(self, name: str) -> None:
        self.name = name

    def _entry(self, save: Save) -> dict[str, Any]:
        entry: dict[str, Any] = save.document["fields"].get(self.name, {"kind": self.kind, "life": 0})
        return entry if entry["kind"] == self.kind else {"kind": self.kind, "life": entry["life"] + 1}

    def _value(self, save: Save, default: Any) -> Any:
        return self._entry(save).get("value", default)

    def _before_change(self, save: Save, default: Any) -> Any:
        save.begin_change()
        return self._value(save, default)

    def _store(self, save: Save, value: object) -> None:
        save.put(self.name, {**self._entry(save), "value": value})

    def delete(self, save: Save) -> None:
        """Leaves a tombstone, so that an older copy cannot bring the value back."""
        save.begin_change()
        save.put(self.name, {"kind": self.kind, "life": self._entry(save)["life"] + 1})


class Max(Field):
    """The highest whole number ever offered, from zero: a best score."""

    kind = "max"

    def read(self, save: Save) -> int:
        return int(self._value(save, 0))

    def offer(self, save: Save, value: int) -> None:
        self._store(save, max(value, self._before_change(save, value)))


class Min(Field):
    """The lowest number ever offered: a best time."""

    kind = "min"

    def read(self, save: Save) -> float | None:
        lowest: float | None = self._value(save, None)
        return lowest

    def offer(self, save: Save, value: float) -> None:
        self._store(save, min(value, self._before_change(save, value)))


class Counter(Field):
    """A total that only grows. Each device counts its own share."""

    kind = "counter"

    def read(self, save: Save) -> int:
        return int(sum(self._value(save, {}).values()))

    def add(self, save: Save, amount: int = 1) -> None:
        if amount < 0:
            raise ValueError(f"counter {self.name!r} cannot go down; count what is spent in another")
        shares, device = self._before_change(save, {}), save.store.device
        self._store(save, {**shares, device: shares.get(device, 0) + amount})


class Set(Field):
    """Names. Each counts its own additions and removals, and is a member while that count is odd."""

    kind = "set"

    def read(self, save: Save) -> frozenset[str]:
        return frozenset(member for member, changes in self._value(save, {}).items() if changes % 2)

    def add(self, save: Save, *members: str) -> None:
        counts = self._before_change(save, {})
        self._store(save, counts | {member: counts.get(member, 0) | 1 for member in members})

    def remove(self, save: Save, member: str) -> None:
        counts = self._before_change(save, {})
        if counts.get(member, 0) % 2:
            self._store(save, {**counts, member: counts[member] + 1})


class Latest(Field, Generic[T]):
    """The last value written, by logical clock and then by device id. It has the type of its default."""

    kind = "latest"

    def __init__(self, name: str, default: T) -> None:
        super().__init__(name)
        self.default = default

    def read(self, save: Save) -> T:
        value = self._value(save, [0, "", self.default])[2]
        return value if isinstance(value, type(self.default)) else self.default

    def write(self, save: Save, value: T) -> None:
        clock = self._before_change(save, [0])[0]
        self._store(save, [clock + 1, save.store.device, value])
