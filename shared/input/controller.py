"""Keys, gamepads and the on-screen pad, as the actions of an action game."""

from collections.abc import Mapping, Sequence
from math import hypot

from shared.input.pointers import Point

DEAD_ZONE = 0.25
WALKING = {
    "left": ("ArrowLeft", "KeyA", "PadLeft"),
    "right": ("ArrowRight", "KeyD", "PadRight"),
}
"""Codes name a key by its place, so these hold with Caps Lock on and on any layout."""


def _live(across: float, down: float) -> Point:
    return (across, down) if hypot(across, down) > DEAD_ZONE else (0, 0)


class Controller:
    """An action is held while any of its sources holds it: a key's code, or a finger's id."""

    def __init__(self, bindings: Mapping[str, Sequence[str]]) -> None:
        self.actions = {code: action for action, codes in bindings.items() for code in codes}
        self.stick: Point = 0, 0
        self.aim: Point = 0, 0
        self._holds: dict[str | int, str] = {}
        self._pressed: set[str] = set()

    def hold(self, source: str | int, action: str | None) -> None:
        if action is None:
            self._holds.pop(source, None)
        elif self._holds.get(source) != action:
            self._holds[source] = action
            self.tap(action)

    def tap(self, action: str) -> None:
        self._pressed.add(action)

    def tilt(self, axes: Sequence[float]) -> None:
        self.stick, self.aim = _live(axes[0], axes[1]), _live(axes[2], axes[3])

    def release_all(self) -> None:
        self._holds.clear()
        self._pressed.clear()
        self.stick = self.aim = 0, 0

    def held(self, action: str) -> bool:
        return action in self._holds.values()

    def take(self, action: str) -> bool:
        """Whether it was pressed since the last time of asking, even if let go before any frame saw it held."""
        pressed = action in self._pressed
        self._pressed.discard(action)
        return pressed
