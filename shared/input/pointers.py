"""Turns pointers into presses (down and up on the same control) and drags."""

from collections.abc import Mapping
from typing import Protocol

Point = tuple[float, float]

SLIDE_UNITS = 14  # A child's tap often ends a little outside the button where it began.


class Gesture:
    """Follows raw pointers for a control, any number at once. It outlives the tree, so it can hold their state."""

    zoom = 1.0
    """CSS pixels to a unit of its points."""

    def down(self, pointer: int, point: Point) -> None: ...

    def move(self, pointer: int, point: Point) -> None: ...

    def up(self, pointer: int, point: Point) -> None:
        self.cancel(pointer)

    def cancel(self, pointer: int) -> None:
        """The pointer is gone, and must not count as a release."""

    def hover(self, point: Point) -> None: ...

    def wheel(self, point: Point, amount: float) -> None: ...


class Target(Protocol):
    enabled: bool
    draggable: bool
    gesture: Gesture | None

    def hit(self, point: Point, margin: float) -> bool: ...


class Pointers:
    """Remembers controls by key, because the widgets themselves are rebuilt between down and up."""

    def __init__(self) -> None:
        self.targets: Mapping[str, Target] = {}
        self.hovered: str | None = None
        self._held: dict[int, tuple[str, bool]] = {}
        self.followed: dict[int, Gesture] = {}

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
        self.cancel(pointer)
        if (key := self._at(point)) is None:
            return
        if (gesture := self.targets[key].gesture) is not None:
            self.followed[pointer] = gesture
            gesture.down(pointer, point)
        elif not (self.targets[key].draggable and key in self.pressed):  # A drag belongs to the finger that began it.
            self._held[pointer] = key, True

    def wheel(self, point: Point, amount: float) -> None:
        if (key := self._at(point)) is not None and (gesture := self.targets[key].gesture) is not None:
            gesture.wheel(point, amount)

    def dragged(self, pointer: int) -> str | None:
        """The key of the control that this pointer is dragging."""
        key = self._held.get(pointer, ("",))[0]
        return key if key in self.targets and self.targets[key].draggable else None

    def move(self, pointer: int, point: Point) -> None:
        if pointer in self.followed:
            self.followed[pointer].move(pointer, point)
        elif pointer in self._held:
            key = self._held[pointer][0]
            self._held[pointer] = key, bool(self.dragged(pointer)) or self._still_on(key, point)
        else:
            self.hovered = self._at(point)
            if self.hovered is not None and (gesture := self.targets[self.hovered].gesture) is not None:
                gesture.hover(point)

    def up(self, pointer: int, point: Point) -> str | None:
        """The key of the control that this release presses."""
        if pointer in self.followed:
            self.followed.pop(pointer).up(pointer, point)
        held = self._held.pop(pointer, None)
        self.hovered = None
        return held[0] if held and self._still_on(held[0], point) else None

    def cancel(self, pointer: int) -> None:
        if pointer in self.followed:
            self.followed.pop(pointer).cancel(pointer)
        self._held.pop(pointer, None)
        self.hovered = None

    def cancel_all(self) -> None:
        for pointer in list(self.followed):
            self.cancel(pointer)
        self._held.clear()
        self.hovered = None
