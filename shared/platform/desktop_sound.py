"""Sound on the desktop, through pygame's mixer. With no sound card it stays silent."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

import pygame

RATE_HZ, BYTES_PER_SAMPLE = 44100, 2
CHANNELS = 24


class Mixer:
    def __init__(self, files: Path) -> None:
        self._files = files
        self._cues: dict[str, pygame.mixer.Sound] = {}
        self._stems: dict[str, pygame.mixer.Sound] = {}

    def prepare(self, files: Sequence[str]) -> None:
        with contextlib.suppress(pygame.error):
            if files and not pygame.mixer.get_init():
                pygame.mixer.init(RATE_HZ, -8 * BYTES_PER_SAMPLE, 1, allowedchanges=0)
                pygame.mixer.set_num_channels(CHANNELS)
            self._cues = {file: pygame.mixer.Sound(self._files / file) for file in files}

    def play(self, file: str) -> None:
        if file in self._cues:
            self._cues[file].play()

    def loop(self, stems: Sequence[str], start_s: float, length_s: float, volume: float) -> None:
        """The mixer cannot start a sound partway, so the tune begins again when a stem joins."""
        if list(stems) == list(self._stems) or not pygame.mixer.get_init():
            return
        for sound in self._stems.values():
            sound.fadeout(300)
        start, end = (round(seconds * RATE_HZ) * BYTES_PER_SAMPLE for seconds in (start_s, start_s + length_s))
        whole = {file: pygame.mixer.Sound(self._files / file).get_raw() for file in stems}
        self._stems = {file: pygame.mixer.Sound(buffer=samples[start:end]) for file, samples in whole.items()}
        for sound in self._stems.values():
            sound.set_volume(volume)
            sound.play(-1, fade_ms=600)
