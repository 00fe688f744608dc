"""The platform inside the page. Its other half is web/shell/host.js."""

import asyncio
import json
import sys
from collections.abc import Callable, Sequence
from functools import cached_property
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import pygame
from pygame._sdl2.video import Renderer
from pyodide.ffi import create_once_callable, create_proxy, to_js

from shared.input import events
from shared.platform.browser_storage import LocalStorage
from shared.platform.protocol import Client, Node, Viewport

if TYPE_CHECKING:
    from shared.platform.services import Services

POINTER_EVENTS = {"down": events.DOWN, "move": events.MOVE, "up": events.UP, "cancel": events.CANCEL}
PLAIN_EVENTS = {
    "interrupt": events.INTERRUPT,
    "storage": events.STORAGE,
    "restored": events.GRAPHICS_RESET,
    "redraw": events.REDRAW,
}


class WebAudio:
    def __init__(self, host: Any) -> None:
        self._audio = host.audio

    def prepare(self, files: Sequence[str]) -> None:
        self._audio.prepare(*files)

    def play(self, file: str) -> None:
        self._audio.play(file)

    def loop(self, stems: Sequence[str], start_s: float, length_s: float, volume: float) -> None:
        self._audio.loop(start_s, length_s, volume, *stems)


class Browser:
    has_html = True

    def __init__(self, host: Any) -> None:
        self._host = host
        self._client: Client | None = None
        self._left: asyncio.Future[None] | None = None
        self._renderer: Renderer | None = None
        self._viewport = Viewport(0, 0, 1)
        self.storage = LocalStorage(host.storage)
        self.speaker = WebAudio(host)
        self.scratch = "/tmp"
        self.focus_ring: str | None = None
        pygame.display.init()
        pygame.display.gl_set_attribute(pygame.GL_ALPHA_SIZE, 8)  # Lets the 3D canvas show through.
        # Freeing a Window kills the interpreter, so this one serves every game. CSS owns its box.
        self.window = pygame.Window("Quintal", (1, 1))
        events.allow_only_ours()
        host.connect(create_proxy(self._frame), create_proxy(self._receive))

    @cached_property
    def services(self) -> "Services":
        from shared.platform.browser_services import BrowserServices  # No first screen needs it.

        return BrowserServices(self._host)

    def _guarded(self, action: Callable[[Client], bool | None]) -> bool:
        """Hands an exception to `run`, since nothing in a DOM callback could deal with it."""
        if self._client is None:
            return False
        try:
            return bool(action(self._client))
        except Exception as error:
            self._finish(error)
            return False

    def _finish(self, error: Exception | None = None) -> None:
        self._client = None
        if self._left is not None and not self._left.done():
            if error is None:
                self._left.set_result(None)
            else:
                self._left.set_exception(error)

    def _frame(self, now_ms: float) -> bool:
        return self._guarded(lambda client: client.frame(now_ms / 1000))

    def _receive(self, kind: str, *details: Any) -> None:
        """Called inside the DOM handler, so that what a press does still counts as the user's gesture."""
        if kind == "restored":
            self._renderer = None
        if kind == "viewport":
            width, height, ratio, top, right, bottom, left, reduced_motion, touch = details
            self._viewport = Viewport(width, height, ratio, (top, right, bottom, left), reduced_motion, touch)
            self.wake()
        elif kind == "stop":
            self._finish()
        elif self._client is not None:
            pygame.event.post(self._event(kind, details))
            self._guarded(lambda client: client.pump())

    @staticmethod
    def _event(kind: str, details: tuple[Any, ...]) -> pygame.Event:
        if kind in POINTER_EVENTS:
            return pygame.Event(POINTER_EVENTS[kind], finger_id=details[0], pos=details[1:])
        if kind == "key":
            return pygame.Event(events.KEY, name=details[0], code=details[1])
        if kind == "keyup":
            return pygame.Event(events.KEY_UP, code=details[0])
        if kind == "wheel":
            return pygame.Event(events.WHEEL, amount=details[0], pos=details[1:])
        if kind == "sticks":
            return pygame.Event(events.STICKS, axes=details)
        if kind == "activate":
            return pygame.Event(events.ACTIVATE, control=details[0])
        if kind == "edit":
            return pygame.Event(events.EDIT, control=details[0], value=details[1])
        return pygame.Event(PLAIN_EVENTS[kind])

    async def run(self, client: Client) -> None:
        if self._host.stopped():  # The player left while the game was starting.
            return
        self._client, self._left = client, asyncio.get_running_loop().create_future()
        pygame.event.clear()
        self.wake()
        await self._left

    def events(self) -> list[pygame.Event]:
        return pygame.event.get()

    def renderer(self) -> Renderer:
        """Compiling its shaders is slow, so it serves every game until the context is lost."""
        self._renderer = self._renderer or Renderer(self.window)
        return self._renderer

    def viewport(self) -> Viewport:
        return self._viewport

    def option(self, name: str) -> str | None:
        value: str | None = self._host.option(name)
        return value

    def own_address(self) -> str | None:
        address: str | None = self._host.ownAddress()
        return address

    def wake(self) -> None:
        self._host.wake()

    def leave(self) -> None:
        self._host.leave()

    def finish(self) -> None:
        self._finish()

    def fetch(self, file: str, size: int, arrived: Callable[[str], None]) -> None:
        self._host.fetch(file, size, create_once_callable(arrived))

    def mirror(self, nodes: list[Node], focus: str | None) -> None:
        self._host.mirror(json.dumps(nodes, check_circular=False), focus)

    def announce(self, text: str) -> None:
        self._host.announce(text)

    def can_speak(self) -> bool:
        return bool(self._host.canSpeak())

    def speak(self, text: str) -> None:
        self._host.speak(text)

    def open_3d(self) -> bool:
        zengl = sys.modules["zengl"]  # Only 3D games import it, and carry it.
        if not self._host.attachSolid(zengl._extern_gl):
            return False
        zengl.init(SimpleNamespace(load_opengl_function=lambda name: 0))  # Its own loader would import ctypes.
        return True

    def size_3d(self, width: int, height: int) -> None:
        self._host.sizeSolid(width, height)

    def share(self, path: str, name: str, media_type: str) -> None:
        with open(path, "rb") as file:
            self._host.share(to_js(file.read()), name, media_type)

    def vibrate(self, milliseconds: int) -> None:
        self._host.vibrate(milliseconds)

    def can_fill_screen(self) -> bool:
        return bool(self._host.canFillScreen())

    def toggle_full_screen(self) -> None:
        self._host.toggleFullScreen()

    def notify(self, text: str, button: tuple[str, Callable[[], None]] | None = None) -> None:
        self._host.notify(text, *((create_once_callable(button[1]), button[0]) if button else ()))

    def playable(self) -> None:
        self._host.playable()
