"""One screen of a game."""

from shared.draw.geometry import BLACK, Box, Colour
from shared.draw.painter import Painter
from shared.input.controller import Controller
from shared.ui.fitting import Room
from shared.ui.text import TITLE
from shared.ui.widget import Widget


class Scene:
    background: Colour | None = BLACK
    """None lets the 3D canvas show through."""
    focus: str = TITLE
    """The key of what gets the keyboard focus when the scene opens."""
    pad_focus: str = ""
    """The button at which a gamepad starts, if not the first."""
    controller: Controller | None = None
    """While it has one, the keys that it binds go there and not to `key`."""

    def enter(self) -> None:
        """The scene is now on stage. Timers set before this were cancelled."""

    def view(self, room: Room) -> Widget:
        """Builds the tree for the present state. It is called after every press, key and timer."""
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Advances what moves by itself, before a frame. Returns whether anything does."""
        return False

    def interrupted(self) -> None:
        """The game was hidden or lost the focus."""

    def backdrop(self, painter: Painter, screen: Box) -> None:
        """Paints behind the tree, out to the edges of the screen."""

    def overlay(self, painter: Painter, screen: Box) -> None:
        """Paints over the tree."""

    def key(self, name: str) -> None:
        """A key that no focused control took."""
