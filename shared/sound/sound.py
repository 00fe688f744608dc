"""A game's sound. It is never needed to play, so nothing here waits or fails."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from shared.saves.fields import Latest
from shared.saves.store import Save

MUTED = Latest("muted", False)
MUSIC_VOLUME = 0.55


class Speaker(Protocol):
    """Plays the site's hashed MP3 files."""

    def prepare(self, files: Sequence[str]) -> None:
        """Gets cues ready, so that they start at once. It forgets any others."""

    def play(self, file: str) -> None: ...

    def loop(self, stems: Sequence[str], start_s: float, length_s: float, volume: float) -> None:
        """Plays the stems in step. While the first stays the same, the others join and leave where the tune is."""


class Sound:
    def __init__(self, speaker: Speaker, index: dict[str, Any], preferences: Callable[[], Save]) -> None:
        self._speaker, self._preferences = speaker, preferences
        self._cues: dict[str, str] = index["cues"]
        self._tunes: dict[str, Any] = index["tunes"]
        self._wanted: tuple[str | None, int | None] = None, None
        self._started = False

    @property
    def muted(self) -> bool:
        return MUTED.read(self._preferences())

    def toggle(self) -> None:
        MUTED.write(self._preferences(), not self.muted)
        self.start()

    def start(self) -> None:
        """The first screen is up, so downloads no longer delay it."""
        self._started = True
        self._speaker.prepare([] if self.muted else list(self._cues.values()))
        self.music(*self._wanted)

    def stop(self) -> None:
        self.music(None)
        self._speaker.prepare([])

    def cue(self, name: str) -> None:
        file = self._cues[name]
        if not self.muted:
            self._speaker.play(file)

    def music(self, name: str | None, stems: int | None = None) -> None:
        """Loops a tune, with its first `stems` instruments or all of them."""
        self._wanted = name, stems
        if name is None or self.muted or not self._started:
            self._speaker.loop([], 0, 0, 0)
        else:
            tune = self._tunes[name]
            self._speaker.loop(tune["stems"][:stems], tune["start_s"], tune["length_s"], MUSIC_VOLUME)
