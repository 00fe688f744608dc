"""Reverberation."""

from functools import cache

import numpy as np

from assets.sound.signals import Signal, burst, faded, fast_size, gain, mixed, samples

FIRST_ECHO_S = 0.018
# Hertz, level and share of the room's time: walls and air soak up the treble first.
BANDS = ((300, 0.6, 1.0), (900, 1.0, 0.9), (2400, 0.9, 0.6), (6000, 0.5, 0.3))


@cache
def _echoes(room_s: float) -> Signal:
    rng = np.random.default_rng(1)
    tail = mixed(*(level * burst(rng, room_s, hz, 0.7, share * room_s / np.log(1000)) for hz, level, share in BANDS))
    tail = np.concatenate([np.zeros(samples(FIRST_ECHO_S), np.float32), faded(tail, 0.015, 0.1)])
    # Scaled by the middle of the spectrum, where the notes are, so that room_db is what one hears.
    middle = np.abs(np.fft.rfft(tail))[len(tail) // 100 : len(tail) // 20]
    return np.asarray(tail / np.sqrt(np.mean(middle**2)))


def reverberate(dry: Signal, room_s: float, room_db: float) -> Signal:
    """The sound in a room whose echoes fall by 60 dB in `room_s`. The result is longer by its tail."""
    echoes = _echoes(room_s) * gain(room_db)
    length = len(dry) + len(echoes)
    size = fast_size(length)
    return mixed(dry, np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(echoes, size), size)[:length])
