"""The platform in a native window, for `quintal play` and for tests."""

import os
import shutil
import sys
import time
from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path

import pygame
from platformdirs import user_downloads_path
from pygame._sdl2.video import Renderer

from shared.input import events
from shared.platform.desktop_focus import Focus, code_of
from shared.platform.desktop_gamepad import Gamepads
from shared.platform.desktop_sound import Mixer
from shared.platform.protocol import Client, Node, Viewport
from shared.saves.store import Storage
from shared.sound.sound import Speaker

FRAMES_PER_S = 60
WHEEL_NOTCH_PX = 100
OPENGL = {
    pygame.GL_CONTEXT_MAJOR_VERSION: 3,
    pygame.GL_CONTEXT_MINOR_VERSION: 3,
    pygame.GL_CONTEXT_PROFILE_MASK: pygame.GL_CONTEXT_PROFILE_CORE,
}
MOUSE_EVENTS = {pygame.MOUSEBUTTONDOWN: events.DOWN, pygame.MOUSEBUTTONUP: events.UP}


class Desktop:
    has_html = False
    services = None

    def __init__(
        self, files: Path, scratch: Path, storage: Storage, options: Mapping[str, str], size: tuple[int, int]
    ) -> None:
        # An accelerated 2D renderer would take the GL context from under zengl.
        os.environ.update(SDL_FRAMEBUFFER_ACCELERATION="0", SDL_RENDER_DRIVER="software")
        pygame.display.init()
        self.window = pygame.Window("Quintal", size, resizable=True)
        self.window.minimum_size = (320, 320)
        self.scratch = str(scratch)
        self.storage = storage
        self.speaker: Speaker = Mixer(files)
        self._gamepads = Gamepads()
        self.focus = Focus()
        self.focus_ring: str | None = None
        self.closed = False
        self._hidden: pygame.Window | None = None
        self._files = files
        self._options = options
        self._running = False
        self._awake = False
        self._by_keyboard = self._filling = False
        self._waiting: list[pygame.Event] = []
        self._notices: set[str] = set()

    async def run(self, client: Client) -> None:
        clock = pygame.time.Clock()
        self._running = self._awake = True
        while self._running:
            if not self._awake:
                self._waiting.append(pygame.event.wait())
            client.pump()
            if self._awake:
                self._awake = False
                self._awake = client.frame(time.monotonic()) or self._awake
                clock.tick(FRAMES_PER_S)

    def events(self) -> list[pygame.Event]:
        native, self._waiting = [*self._waiting, *pygame.event.get()], []
        return [event for event in map(self._translate, native) if event is not None]

    def _translate(self, event: pygame.Event) -> pygame.Event | None:
        """SDL turns touches into mouse events, so those are the one source of pointers here."""
        if event.type in MOUSE_EVENTS and event.button == pygame.BUTTON_LEFT:
            self._by_keyboard, self.focus_ring = False, None
            return pygame.Event(MOUSE_EVENTS[event.type], finger_id=events.MOUSE, pos=event.pos)
        if event.type == pygame.MOUSEMOTION:
            return pygame.Event(events.MOVE, finger_id=events.MOUSE, pos=event.pos)
        if event.type == pygame.KEYDOWN:
            meaning = self.focus.press(event)
            self._by_keyboard, self.focus_ring = True, self.focus.key
            return meaning
        if event.type == pygame.KEYUP:
            return pygame.Event(events.KEY_UP, code=code_of(event))
        if event.type == pygame.MOUSEWHEEL:
            return pygame.Event(events.WHEEL, amount=-WHEEL_NOTCH_PX * event.precise_y, pos=pygame.mouse.get_pos())
        if event.type == pygame.TEXTINPUT:
            return self.focus.type(event.text)
        if event.type == pygame.WINDOWFOCUSLOST:
            return pygame.Event(events.INTERRUPT)
        if event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
            return pygame.Event(events.REDRAW)
        if event.type == pygame.RENDER_DEVICE_RESET:
            return pygame.Event(events.GRAPHICS_RESET)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.closed, self._running = True, False
        return self._gamepads.translate(event)

    def renderer(self) -> Renderer:
        return Renderer(self.window)

    def viewport(self) -> Viewport:
        return Viewport(*self.window.size, ratio=1)

    def option(self, name: str) -> str | None:
        return self._options.get(name)

    def own_address(self) -> str | None:
        return None

    def wake(self) -> None:
        self._awake = True

    def leave(self) -> None:
        self._running = False

    finish = leave

    def fetch(self, file: str, size: int, arrived: Callable[[str], None]) -> None:
        arrived(str(self._files / file))

    def mirror(self, nodes: list[Node], focus: str | None) -> None:
        self.focus.update(nodes, focus)
        self.focus_ring = self.focus.key if self._by_keyboard else None

    def announce(self, text: str) -> None:
        """A native window has no screen reader to tell."""

    def can_speak(self) -> bool:
        return False

    def speak(self, text: str) -> None:
        """SDL has no voice."""

    def open_3d(self) -> bool:
        """zengl draws in a hidden window, and `shared.scene3d.view` reads the picture back."""
        import zengl

        try:
            if self._hidden is None:
                for name, value in OPENGL.items():
                    pygame.display.gl_set_attribute(name, value)
                self._hidden = pygame.Window("Quintal 3D", (1, 1), opengl=True, hidden=True)
        except pygame.error as error:
            self.notify(f"Este computador não mostra os jogos em 3D: {error}")
            return False
        zengl.init()
        return True

    def size_3d(self, width: int, height: int) -> None:
        """There is no second canvas."""

    def share(self, path: str, name: str, media_type: str) -> None:
        folder, wanted = user_downloads_path(), Path(name)
        folder.mkdir(parents=True, exist_ok=True)
        names = (wanted.with_stem(f"{wanted.stem}-{copy}") if copy > 1 else wanted for copy in count(1))
        target = shutil.copy(path, next(folder / each for each in names if not (folder / each).exists()))
        self.notify(f"Salvo em {target}")

    def vibrate(self, milliseconds: int) -> None:
        """A computer keeps still."""

    def can_fill_screen(self) -> bool:
        return True

    def toggle_full_screen(self) -> None:
        self._filling = not self._filling
        if self._filling:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def notify(self, text: str, button: tuple[str, Callable[[], None]] | None = None) -> None:
        if text not in self._notices:
            self._notices.add(text)
            print(text, file=sys.stderr)

    def playable(self) -> None:
        """Nothing is waiting behind a title screen here."""
