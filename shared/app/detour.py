"""A screen that is opened from another, and leads back to it."""

from collections.abc import Callable

from shared.app.scene import Scene
from shared.app.stage import Stage


class Detour(Scene):
    def __init__(self, stage: Stage, back: Callable[[], None]) -> None:
        self.stage, self.back = stage, back

    def come_back(self) -> None:
        """The way back for a screen that this one opens."""
        self.stage.go(self)

    def key(self, name: str) -> None:
        if name == "Escape":
            self.back()
