"""Loudness, so that a score says how loud a part is heard, whatever its instrument."""

import numpy as np

from assets.sound.signals import RATE_HZ, Signal, gain

BLOCK = 4800


def _block_powers(signal: Signal) -> Signal:
    blocks = np.pad(signal, (0, -len(signal) % BLOCK)).reshape(-1, BLOCK)
    hz = np.fft.rfftfreq(BLOCK, 1 / RATE_HZ)
    # Close to the K-weighting of LUFS: less bass, and 4 dB more treble.
    weights = hz**2 / (hz**2 + 60**2) * (1 + 1.5 * hz**4 / (hz**4 + 1700**4))
    return np.asarray(2 * (np.abs(np.fft.rfft(blocks)) ** 2 * weights).sum(axis=1) / BLOCK**2)


def loudness_db(signal: Signal) -> float:
    """Weighted power against full scale. Rests are left out, or a sparse part would be turned up to fill them."""
    powers = _block_powers(signal)
    return float(10 * np.log10(powers[powers >= powers.mean() / 10].mean()))


def at_loudness(signal: Signal, decibels: float) -> Signal:
    return signal * gain(decibels - loudness_db(signal))
