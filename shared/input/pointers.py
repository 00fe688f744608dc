"""Turns pointers into presses (down and up on the same control) and drags."""

from collections.abc import Mapping
from typing import Protocol

Point = tuple[float, float]

SLIDE_UNITS = 14  # A child's tap often ends a little outside the button where it began.


class Target(Protocol):
    enabled: bool
    draggable: bool

    def hit(self, point: Point, margin: float) -> bool: ...


class Pointers:
    """Remembers controls by key, because the widgets themselves are rebuilt between down and up."""

    def __init__(self) -> None:
        self.targets: Mapping[str, Target] = {}
        self.hovered: str | None = None
        self._held: dict[int, tuple[str, bool]] = {}

    @property
    def pressed(self) -> set[str]:
        return {key for key, inside in self._held.values() if inside}

    def _at(self, point: Point) -> str | None:
        topmost_first = reversed(list(self.targets.items()))
        return next((key for key, target in topmost_first if target.enabled and target.hit(point, 0)), None)

    def _still_on(self, key: str, point: Point) -> bool:
        target = self.targets.get(key)
        return target is not None and target.enabled and target.hit(point, SLIDE_UNITS)

    def down(self, pointer: int, point: Point) -> None:
        self._held.pop(pointer, None)
        key = self._at(point)
        # A drag belongs to the finger that began it.
        if key is not None and not (self.targets[key].draggable and key in self.pressed):
            self._held[pointer] = key, True

    def dragged(self, pointer: int) -> str | None:
        """The key of the control that this pointer is dragging."""
        key = self._held.get(pointer, ("",))[0]
        return key if key in self.targets and self.targets[key].draggable else None

    def move(self, pointer: int, point: Point) -> None:
        if pointer in self._held:
            key = self._held[pointer][0]
            self._held[pointer] = key, bool(self.dragged(pointer)) or self._still_on(key, point)
        else:
            self.hovered = self._at(point)

    def up(self, pointer: int, point: Point) -> str | None:
        """The key of the control that this release presses."""
        held = self._held.pop(pointer, None)
        self.hovered = None
        return held[0] if held and self._still_on(held[0], point) else None

    def cancel(self, pointer: int) -> None:
        self._held.pop(pointer, None)
        self.hovered = None

    def cancel_all(self) -> None:
        self._held.clear()
        self.hovered = None
