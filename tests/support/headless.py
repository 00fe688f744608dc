"""Plays a game's real screens with no window and no waiting, through its mirror as a player would."""

import os
import types
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame
from PIL import Image

from main import Quintal
from shared.app.stage import SETTLE_S
from shared.input import events
from shared.platform.desktop import Desktop
from shared.platform.desktop_focus import flatten
from shared.platform.protocol import Viewport
from tests.support.memory import MemoryStorage

CONTROLS = ("button", "link", "slider", "field")


def code_of(name):
    return "Space" if name == " " else f"Key{name.upper()}" if len(name) == 1 else name


class Ears:
    """A speaker that only remembers."""

    def __init__(self):
        self.cues, self.stems = [], []

    def prepare(self, files):
        pass

    def play(self, file):
        self.cues.append(file.split(".")[0])

    def loop(self, stems, start_s, length_s, volume):
        self.stems = [file.split(".")[0] for file in stems]


class Headless(Desktop):
    def __init__(self, folder, storage, options, viewport):
        super().__init__(folder / "files", folder, storage, options, (320, 320))
        self.window.minimum_size = (1, 1)
        self.speaker, self.shared, self.spoken = Ears(), {}, []
        self.view, self.queue, self.said, self.notices, self.marks = viewport, [], [], [], 0

    @types.coroutine
    def run(self, client):
        self.stage, self._running, self.finished = client, True, False
        yield

    def events(self):
        waiting, self.queue = self.queue, []
        return waiting

    def viewport(self):
        return self.view

    def can_speak(self):
        return True

    def announce(self, text):
        self.said.append(text)

    def open_3d(self):
        return False

    def toggle_full_screen(self):
        pass

    def speak(self, text):
        self.spoken += [text] * bool(text)

    def share(self, path, name, media_type):
        self.shared[name] = Path(path).read_bytes()

    def notify(self, text, button=None):
        self.notices.append(text)
        self.notice_button = button

    def finish(self):
        self.finished = True

    def playable(self):
        self.marks += 1


class Player:
    closed = False

    def __init__(
        self,
        folder,
        manifest,
        *,
        seed=1,
        size=(390, 844),
        storage=None,
        reduced_motion=True,
        touch=True,
        services=None,
        **options,
    ):
        self.storage = storage or MemoryStorage()
        self.platform = Headless(
            folder,
            self.storage,
            {"seed": str(seed), **options},
            Viewport(*size, 1, reduced_motion=reduced_motion, touch=touch),
        )
        self.platform.services, self._time_s, self._skips = services, 0, 0
        self._game = Quintal(self.platform).play(manifest.entry, str(folder / manifest.slug))
        self.next_stage()

    def next_stage(self):
        self._game.send(None)
        self.stage = self.platform.stage
        self.wait(0)

    def close(self):
        if not self.closed:
            self._game.close()
            self.platform.window.destroy()
        self.closed = True

    @property
    def nodes(self):
        return self.platform.focus.nodes

    @property
    def texts(self):
        return [node["text"] for node in self.nodes]

    @property
    def controls(self):
        return [node for node in self.nodes if node["role"] in CONTROLS]

    @property
    def options(self):
        groups = [node for node in self.nodes if node["role"] == "group" and node["text"] == "Respostas"]
        return [node for node in flatten(groups) if node["role"] == "button"]

    def find(self, name):
        found = [node for node in self.controls if name in (node["text"], node["key"])]
        assert found, f"no {name!r} among {[node['text'] for node in self.controls]}"
        return found[0]

    def has(self, name):
        return any(name in (node["text"], node["key"]) and not node.get("disabled") for node in self.controls)

    def shows(self, part):
        return any(part in text for text in self.texts)

    def wait(self, seconds, step_s=0.1):
        self.stage.frame(self._time_s)
        while seconds > 1e-9:
            self._time_s += min(step_s, seconds)
            seconds -= step_s
            self.stage.frame(self._time_s)

    def skip(self, seconds):
        """Waits, but paints only now and then: drawing without a GPU is most of a test's time."""
        self._skips += 1
        self.stage._paint = lambda fitted: None
        self.wait(seconds)
        del self.stage._paint
        if self._skips % 4 == 1 or not self.platform.marks:
            self.wait(0)

    def send(self, kind, **details):
        self.platform.queue.append(pygame.Event(kind, **details))
        self.stage.pump()
        if self.platform.finished:
            self.next_stage()

    def touch(self, point, finger=1):
        self.send(events.DOWN, finger_id=finger, pos=point)
        self.send(events.UP, finger_id=finger, pos=point)

    def centre(self, name):
        x, y, width, height = self.find(name)["box"]
        return x + width / 2, y + height / 2

    def tap(self, name, settle=True):
        assert not self.find(name).get("disabled"), f"{name!r} is disabled"
        self.touch(self.centre(name))
        if settle:
            self.wait(SETTLE_S + 0.01)

    def activate(self, name):
        """Presses as a keyboard or screen reader does. Nothing is painted, so it is quick."""
        assert not self.find(name).get("disabled"), f"{name!r} is disabled"
        self.send(events.ACTIVATE, control=self.find(name)["key"])

    def hold(self, name):
        self.send(events.KEY, name=name, code=code_of(name))

    def release(self, name):
        self.send(events.KEY_UP, code=code_of(name))

    def key(self, name):
        self.hold(name)
        self.release(name)

    def screenshot(self):
        surface = self.stage.fitted.ui.painter.renderer.to_surface()
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))

    def resize(self, size, insets=(0, 0, 0, 0)):
        self.platform.view = self.platform.view._replace(width=size[0], height=size[1], insets=insets)
        self.wait(0)
