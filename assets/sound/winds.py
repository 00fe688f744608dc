"""Instruments that sound for as long as the note is held."""

import numpy as np

from assets.sound.signals import Signal, Touch, clock, faded, noise, oscillator


def flute(touch: Touch) -> Signal:
    seconds = touch.held_s + 0.06
    time = clock(seconds)
    # Players let a note settle before they add vibrato.
    vibrato = np.sin(2 * np.pi * touch.rng.uniform(4.7, 5.3) * time) * np.clip((time - 0.2) / 0.5, 0, 1)
    tone = oscillator(touch.hz * (1 + 0.004 * vibrato), [1, 0.36, 0.16, 0.05, 0.025, 0.01])
    breath = noise(touch.rng, seconds, 2.5 * touch.hz, 0.7) * (0.018 + 0.07 * np.exp(-time / 0.05))
    swell = 0.8 + 0.2 * np.sin(np.pi * time / seconds) + 0.07 * vibrato
    return faded((tone + breath) * swell, 0.05, 0.1)


def sanfona(touch: Touch) -> Signal:
    time = clock(touch.held_s + 0.02)
    number = np.arange(1, 25)
    reed = np.where(number % 2, 1, 0.6) / number**0.8 / (1 + (number * touch.hz / 2600) ** 2)
    # Reeds tuned a little either side of the note give an accordion its shimmer.
    tone = sum(
        weight * oscillator(np.full(len(time), touch.hz * 2 ** (cents / 1200)), reed, touch.rng.random())
        for cents, weight in ((-8, 0.3), (0, 1), (8, 0.3))
    )
    return faded(tone * (0.85 + 0.15 * np.sin(np.pi * time / time[-1])), 0.022, 0.05)


def pad(touch: Touch) -> Signal:
    time = clock(touch.held_s + 1.4)
    tone = sum(
        weight * oscillator(np.full(len(time), touch.hz * ratio), [1, 0.4, 0.2, 0.08, 0.04], touch.rng.random())
        for ratio, weight in ((0.998, 0.25), (1, 1), (1.002, 0.25))
    )
    return faded(np.asarray(tone), min(1.2, touch.held_s), 1.6)


def whistle(touch: Touch) -> Signal:
    hz = np.geomspace(touch.hz, touch.end_hz, len(clock(touch.held_s)))
    return faded(oscillator(hz, [1, 0.15, 0.05]), 0.008, 0.6 * touch.held_s)


def boing(touch: Touch) -> Signal:
    time = clock(touch.held_s)
    wobble = 1 + 0.1 * np.sin(2 * np.pi * 13 * time) * np.exp(-time / 0.2)
    tone = oscillator(np.geomspace(touch.hz, touch.end_hz, len(time)) * wobble, [1, 0.5, 0.22, 0.08])
    return faded(tone * np.exp(-time / 0.3), 0.006, 0.4 * touch.held_s)


def brass(touch: Touch) -> Signal:
    time = clock(touch.held_s + 0.05)
    number = np.arange(1, 17)
    # The lips start a little flat, and the overtones arrive after the note.
    hz = touch.hz * (1 - 0.02 * np.exp(-time / 0.02))
    dull, bright = (oscillator(hz, 1 / number**0.6 / (1 + (number * touch.hz / top) ** 3)) for top in (800, 2200))
    blare = touch.force * (1 - np.exp(-time / 0.03)) * (0.55 + 0.45 * np.exp(-time / 0.25))
    return faded(dull + (bright - dull) * blare, 0.015, max(0.07, 0.4 * touch.held_s))
