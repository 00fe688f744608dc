"""Air, water and animals."""

import numpy as np

from assets.sound.signals import Signal, Touch, add_wrapped, clock, faded, noise, oscillator, samples


def wind(touch: Touch) -> Signal:
    seconds = touch.held_s + 2
    gust = np.sin(np.pi * clock(seconds) / seconds)
    low, high = noise(touch.rng, seconds, 380, 0.6), noise(touch.rng, seconds, touch.rng.uniform(700, 1000), 0.3)
    return faded(low * gust + 0.6 * high * gust**4, 0.1, 0.1)


def puff(touch: Touch) -> Signal:
    air = noise(touch.rng, touch.held_s, 500 + 900 * touch.force, 0.7)
    return faded(air, 0.2 * touch.held_s, 0.8 * touch.held_s)


def water(touch: Touch) -> Signal:
    seconds = touch.held_s + 1
    brook = noise(touch.rng, seconds, 1500, 0.9) * 0.05
    time = clock(0.07)
    for _ in range(round(24 * seconds)):
        # A bubble's pitch rises as it nears the surface, and small ones die sooner.
        hz = 450 * 2 ** touch.rng.uniform(0, 2.1)
        bubble = np.sin(2 * np.pi * hz * (time + 4 * time**2)) * np.exp(-time * (45 + hz / 25))
        add_wrapped(brook, faded(bubble, 0.002, 0.01) * touch.rng.random() ** 2, int(touch.rng.integers(len(brook))))
    return faded(brook, 1, 1)


def drip(touch: Touch) -> Signal:
    """One bubble. A forceful one is larger, and so lower."""
    time = clock(0.16)
    hz = (1500 - 1100 * touch.force) * touch.rng.uniform(0.88, 1.12)
    return faded(oscillator(hz * (1 + 14 * time), [1, 0.05]) * np.exp(-time / 0.028), 0.003, 0.04)


def bird(touch: Touch) -> Signal:
    phrase = []
    home_hz, slope = touch.rng.uniform(2000, 3000), touch.rng.uniform(-0.35, 0.35)
    for _ in range(touch.rng.integers(3, 6)):
        along = np.linspace(0, 1, samples(touch.rng.uniform(0.06, 0.15)))
        hz = home_hz * touch.rng.uniform(0.9, 1.12) * 2 ** (slope * along + 0.2 * np.sin(np.pi * along))
        phrase += [oscillator(hz, [1, 0.06]) * np.sin(np.pi * along) ** 2, np.zeros(samples(0.06))]
    return np.concatenate(phrase)


def cricket(touch: Touch) -> Signal:
    time = clock(4 / 30)
    return faded(np.sin(2 * np.pi * touch.rng.uniform(4100, 4400) * time) * np.sin(np.pi * 30 * time) ** 4, 0.03, 0.03)
