"""Instruments that are plugged in."""

import numpy as np

from assets.sound.signals import Signal, Touch, clock, faded, modes, noise, oscillator

HUM_OVERLAP_S = 1.5


def piano(touch: Touch) -> Signal:
    """A tine before a pickup, which adds overtones while the swing is wide."""
    seconds = 4.0
    amplitudes = np.array([1, 0.4, 0.16, 0.05, 0.03]) * touch.force ** np.array([0, 0.5, 1, 1.5, 1])
    decays = np.array([0.6, 1.3, 2.4, 4, 18]) + touch.hz / 900
    tone = modes(touch.hz * np.array([1, 2, 3, 4, 7.1]), amplitudes, decays, seconds)
    return faded(tone * (1 + 0.12 * np.cos(2 * np.pi * 4.2 * clock(seconds))), 0.005, 1)


def synth(touch: Touch) -> Signal:
    """A sawtooth behind a filter that closes."""
    number = np.arange(1, 25)
    amplitudes = np.exp(0.7j * number**2) / number**0.8 / (1 + (number * touch.hz / (2400 * touch.force)) ** 2)
    return faded(modes(touch.hz * number, amplitudes, 2 + number * touch.hz / 160, 1.2), 0.004, 0.4)


def zap(touch: Touch) -> Signal:
    hz = np.geomspace(touch.hz, touch.end_hz, len(clock(touch.held_s)))
    return faded(oscillator(hz, [1, 0.1, 0.33, 0.05, 0.16, 0, 0.08]), 0.003, 0.5 * touch.held_s)


def hum(touch: Touch) -> Signal:
    """A transformer. Most of its power is in the overtones, which a phone's speaker can play."""
    seconds = touch.held_s + HUM_OVERLAP_S
    time = clock(seconds)
    harmonics = [0.7, 1, 0.6, 0.5, 0.1, 0.16, 0.04, 0.06]
    tone = sum(
        weight * oscillator(np.full(len(time), touch.hz * ratio), harmonics, touch.rng.random())
        for ratio, weight in ((1, 1), (1.003, 0.25))
    )
    fan = noise(touch.rng, seconds, 520, 0.8) * (0.14 + 0.05 * np.sin(2 * np.pi * 6 * time))
    # One note fades into the next at equal power, so the machine never seems to stop.
    overlap = np.sqrt(np.clip(np.minimum(time, seconds - time) / HUM_OVERLAP_S, 0, 1))
    return faded((tone + fan) * overlap, 0.05, 0.05)
