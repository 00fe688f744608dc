"""All that a game may ask of the machine that it runs on."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import pygame
from pygame._sdl2.video import Renderer

from shared.saves.store import Storage
from shared.sound.sound import Speaker

if TYPE_CHECKING:
    from shared.platform.services import Services

Node = dict[str, Any]
"""One element of the mirror: `role`, `text`, `box` in CSS pixels, and for controls `key` and their state."""


class Viewport(NamedTuple):
    width: float
    height: float
    """In CSS pixels."""
    ratio: float
    """Device pixels to a CSS pixel."""
    insets: tuple[float, float, float, float] = (0, 0, 0, 0)
    """What notches and home bars cover: top, right, bottom, left."""
    reduced_motion: bool = False
    touch: bool = False
    """Whether the screen can be touched."""


class Client(Protocol):
    """What a platform drives."""

    def pump(self) -> None:
        """Handles the waiting events."""

    def frame(self, now_s: float) -> bool:
        """Steps and draws. Returns whether another frame is wanted."""


class Platform(Protocol):
    window: pygame.Window
    scratch: str
    """A folder to write in. On WebAssembly pygame opens paths, not file objects."""
    has_html: bool
    """Whether the mirror becomes real elements."""
    focus_ring: str | None
    """The control that the painter must ring, where no browser does it."""

    @property
    def storage(self) -> Storage: ...

    @property
    def speaker(self) -> Speaker: ...

    @property
    def services(self) -> "Services | None":
        """None in a native window."""

    def renderer(self) -> Renderer:
        """A window takes one at a time, so let go of the last before asking."""

    def viewport(self) -> Viewport: ...

    def option(self, name: str) -> str | None:
        """A launch option, such as `seed`."""

    def own_address(self) -> str | None:
        """Inside another site's frame, the game's address outside it."""

    async def run(self, client: Client) -> None:
        """Drives the client until the player leaves. An exception in the client comes out here."""

    def events(self) -> list[pygame.Event]:
        """Events of the types in `shared.input.events`."""

    def wake(self) -> None:
        """Asks for a frame."""

    def leave(self) -> None:
        """Goes back to the hub."""

    def finish(self) -> None:
        """Ends `run`, and stays in the title."""

    def fetch(self, file: str, size: int, arrived: Callable[[str], None]) -> None:
        """Calls `arrived` later, with a path to one of the site's hashed files."""

    def mirror(self, nodes: list[Node], focus: str | None) -> None: ...

    def announce(self, text: str) -> None:
        """Says something to a screen reader."""

    def can_speak(self) -> bool:
        """Whether the device has a pt-BR voice of its own. A remote one would send the text away."""

    def speak(self, text: str) -> None:
        """Says the text aloud, in place of whatever was being said."""

    def open_3d(self) -> bool:
        """Starts zengl afresh, with nothing made. Returns whether this machine can."""

    def size_3d(self, width: int, height: int) -> None:
        """Sizes the canvas under the 2D one. Zero hides it."""

    def share(self, path: str, name: str, media_type: str) -> None:
        """Hands the player a file: by the share sheet on a phone, and otherwise as a download."""

    def vibrate(self, milliseconds: int) -> None:
        """Where the device can."""

    def can_fill_screen(self) -> bool: ...

    def toggle_full_screen(self) -> None: ...

    def notify(self, text: str, button: tuple[str, Callable[[], None]] | None = None) -> None:
        """Shows a notice outside the game. No text takes it away."""

    def playable(self) -> None:
        """The first screen is drawn and takes input."""
