"""The instruments that a score may name, and how each turns a note into sound."""

import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from assets.sound import electric, nature, noises, percussion, strings, winds
from assets.sound.signals import Signal, Touch, faded, frequency, samples

TAKES = 4  # The same recording twice in a row sounds like a machine.
DAMPING_S = 0.11


class Instrument(NamedTuple):
    voice: Callable[[Touch], Signal]
    # A damped note is stopped at its end, a free one rings out, and a held one is made to its length.
    ending: Literal["damped", "free", "held"]
    pitches: range | None = None  # MIDI numbers; None for an instrument without pitch.
    glides: bool = False


INSTRUMENTS = {
    "guitar": Instrument(strings.guitar, "damped", range(40, 84)),
    "bass": Instrument(strings.bass, "damped", range(33, 61)),
    "harp": Instrument(strings.harp, "free", range(43, 97)),
    "piano": Instrument(electric.piano, "damped", range(48, 89)),
    "synth": Instrument(electric.synth, "damped", range(38, 89)),
    "hum": Instrument(electric.hum, "held", range(38, 63)),
    "zap": Instrument(electric.zap, "held", range(43, 97), glides=True),
    "brass": Instrument(winds.brass, "held", range(48, 85)),
    "flute": Instrument(winds.flute, "held", range(60, 94)),
    "sanfona": Instrument(winds.sanfona, "held", range(48, 89)),
    "pad": Instrument(winds.pad, "held", range(48, 85)),
    "whistle": Instrument(winds.whistle, "held", range(55, 97), glides=True),
    "boing": Instrument(winds.boing, "held", range(48, 80), glides=True),
    "marimba": Instrument(percussion.marimba, "free", range(48, 97)),
    "kalimba": Instrument(percussion.kalimba, "free", range(55, 92)),
    "celesta": Instrument(percussion.celesta, "free", range(60, 101)),
    "bell": Instrument(percussion.bell, "free", range(60, 101)),
    "agogo": Instrument(percussion.agogo, "free", range(67, 89)),
    "blip": Instrument(percussion.blip, "free", range(48, 97)),
    "zabumba": Instrument(percussion.zabumba, "free"),
    "atabaque": Instrument(percussion.atabaque, "free"),
    "triangle": Instrument(percussion.triangle, "free"),
    "ganza": Instrument(percussion.ganza, "free"),
    "woodblock": Instrument(percussion.woodblock, "free"),
    "clang": Instrument(noises.clang, "free"),
    "blast": Instrument(noises.blast, "held"),
    "crackle": Instrument(noises.crackle, "held"),
    "hiss": Instrument(noises.hiss, "held"),
    "brush": Instrument(noises.brush, "held"),
    "wind": Instrument(nature.wind, "held"),
    "puff": Instrument(nature.puff, "held"),
    "water": Instrument(nature.water, "held"),
    "drip": Instrument(nature.drip, "free"),
    "bird": Instrument(nature.bird, "free"),
    "cricket": Instrument(nature.cricket, "free"),
}


def seeded(*key: object) -> np.random.Generator:
    # hash() of a string differs from one run to the next.
    return np.random.default_rng(zlib.crc32(repr(key).encode()))


@lru_cache(maxsize=384)
def _recording(name: str, pitch: int, end_pitch: int, held_s: float, force: float, take: int) -> Signal:
    touch = Touch(frequency(pitch), frequency(end_pitch), held_s, force, seeded(name, pitch, take))
    return INSTRUMENTS[name].voice(touch) * force


def play(name: str, pitch: int, end_pitch: int, held_s: float, force: float, take: int) -> Signal:
    """The result may be shared, so callers must not change it."""
    ending = INSTRUMENTS[name].ending
    sound = _recording(name, pitch, end_pitch, round(held_s, 3) if ending == "held" else 0, force, take)
    return faded(sound[: samples(held_s + DAMPING_S)], 0, DAMPING_S) if ending == "damped" else sound
