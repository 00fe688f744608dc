"""The oscillators, noises and envelopes that instruments are made of."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

RATE_HZ = 24_000  # At 35 kbit/s, MP3 has no bits to spare for anything above 12 kHz.
HIGHEST_HZ = 10_500

Signal = NDArray[np.floating]


class Touch(NamedTuple):
    """What an instrument is asked to play."""

    hz: float
    end_hz: float
    held_s: float
    force: float
    rng: np.random.Generator


def frequency(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def samples(seconds: float) -> int:
    return round(seconds * RATE_HZ)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds)) / RATE_HZ


def faded(signal: Signal, in_s: float, out_s: float) -> Signal:
    result = signal.astype(np.float32)
    rise, fall = min(samples(in_s), len(signal)), min(samples(out_s), len(signal))
    result[:rise] *= np.sin(np.linspace(0, np.pi / 2, rise, dtype=np.float32)) ** 2
    result[len(signal) - fall :] *= np.cos(np.linspace(0, np.pi / 2, fall, dtype=np.float32)) ** 2
    return result


def modes(hz: ArrayLike, amplitudes: ArrayLike, decays_per_s: ArrayLike, seconds: float) -> Signal:
    """A sum of decaying sines. A complex amplitude carries its sine's phase."""
    audible = np.asarray(hz) < HIGHEST_HZ
    poles = ((2j * np.pi * np.asarray(hz) - np.asarray(decays_per_s)) / RATE_HZ)[audible]
    # exp(a + b) = exp(a) exp(b), so one block's exponentials serve every block.
    block, length = 256, samples(seconds)
    starts = np.asarray(amplitudes)[audible] * np.exp(np.outer(np.arange(0, length, block), poles))
    within = np.exp(np.outer(poles, np.arange(block)))
    # einsum, unlike a matrix product, gives the same bits however many threads BLAS has.
    blocks: Signal = np.einsum(
        "bm,ms->bs",
        np.hstack([starts.real, starts.imag]).astype(np.float32),
        np.vstack([within.imag, within.real]).astype(np.float32),
    )
    return blocks.ravel()[:length]


def oscillator(hz: Signal, harmonics: ArrayLike, phase: float = 0) -> Signal:
    """A steady timbre that follows `hz`, which holds one frequency for each sample."""
    size = 8192
    weights = np.asarray(harmonics)[: max(1, int(HIGHEST_HZ / hz.max()))]
    # Scattered phases spread each cycle's energy, which leaves more headroom at the same loudness.
    spectrum = np.concatenate([[0], weights * np.exp(0.7j * np.arange(len(weights)) ** 2)])
    table = np.fft.irfft(spectrum, size) * size / 2
    return table[((np.cumsum(hz) / RATE_HZ + phase) * size).astype(np.int64) % size]


def fast_size(length: int) -> int:
    """The next length at which an FFT is quick."""
    return min(odd << (-(-length // odd) - 1).bit_length() for odd in (1, 3, 5, 9, 15))


def noise(rng: np.random.Generator, seconds: float, centre_hz: float, octaves: float) -> Signal:
    """A band of noise with unit power."""
    size = fast_size(samples(seconds))
    hz = np.fft.rfftfreq(size, 1 / RATE_HZ) + 1e-3
    band = np.exp(-0.5 * (np.log2(hz / centre_hz) / octaves) ** 2)
    result = np.fft.irfft(band * np.exp(2j * np.pi * rng.random(len(hz))), size)
    return np.asarray(result[: samples(seconds)] / result.std())


def burst(rng: np.random.Generator, seconds: float, centre_hz: float, octaves: float, decay_s: float) -> Signal:
    return np.asarray(noise(rng, seconds, centre_hz, octaves) * np.exp(-clock(seconds) / decay_s))


def mixed(*signals: Signal) -> Signal:
    result = np.zeros(max(map(len, signals)), np.float32)
    for signal in signals:
        result[: len(signal)] += signal
    return result


def add_wrapped(loop: Signal, signal: Signal, start: int) -> None:
    """Adds `signal` to `loop` in place. What runs past the end comes round to the beginning."""
    while len(signal):
        start %= len(loop)
        piece, signal = signal[: len(loop) - start], signal[len(loop) - start :]
        loop[start : start + len(piece)] += piece
        start = 0
