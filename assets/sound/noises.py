"""Things that burst, crackle, hiss and clang."""

import numpy as np

from assets.sound.signals import Signal, Touch, add_wrapped, burst, clock, faded, mixed, modes, noise, samples

CLICKS_PER_S = 55


def blast(touch: Touch) -> Signal:
    """A burst of noise that darkens as it dies: a party popper when short, a crash when long."""
    bands = ((2600, 0.5 * touch.force, 0.08), (900, 0.9, 0.16), (320, 1, 0.3))
    air = mixed(*(level * burst(touch.rng, touch.held_s, hz, 0.6, share * touch.held_s) for hz, level, share in bands))
    return faded(np.tanh(air), 0.002, 0.4 * touch.held_s)


def crackle(touch: Touch) -> Signal:
    clicks = np.zeros(samples(touch.held_s + 0.03), np.float32)
    # The first click is on time; the others stray from an even spacing.
    count = max(1, round(CLICKS_PER_S * touch.force**2 * touch.held_s))
    for order in range(count):
        at_s = (order + touch.rng.uniform(-0.5, 0.5)) * touch.held_s / count if order else 0
        click = modes(touch.rng.uniform(1400, 2600) * np.array([1, 1.6]), [1, 0.5], [450, 700], 0.02)
        add_wrapped(clicks, faded(click, 0.0003, 0.005) * touch.rng.uniform(0.5, 1), samples(at_s))
    return clicks


def hiss(touch: Touch) -> Signal:
    return faded(noise(touch.rng, touch.held_s, 2400 + 1400 * touch.force, 0.6), 0.01, 0.9 * touch.held_s)


def clang(touch: Touch) -> Signal:
    """A steel plate. A harder blow wakes lower modes, which ring for longer."""
    ratios = np.array([1, 1.47, 2.09, 2.56, 3.39, 4.17, 5.43, 6.8]) * touch.rng.uniform(0.98, 1.02, 8)
    amplitudes = np.exp(2j * np.pi * touch.rng.random(8)) / ratios**0.7
    plate = modes((440 - 220 * touch.force) * ratios, amplitudes, (4 + 2 * ratios) / touch.force**1.5, 1.0)
    return faded(mixed(plate, burst(touch.rng, 0.04, 1800, 0.8, 0.006) * 0.5), 0.001, 0.4)


def brush(touch: Touch) -> Signal:
    """Wet bristles, which sound higher as the stroke gathers speed."""
    along = clock(touch.held_s) / touch.held_s
    low, high = noise(touch.rng, touch.held_s, 750, 0.5), noise(touch.rng, touch.held_s, 2300, 0.5)
    stickiness = 1 + 0.35 * noise(touch.rng, touch.held_s, 45, 0.5)
    return faded((low * (1 - along) + 0.8 * high * along) * stickiness, 0.15 * touch.held_s, 0.6 * touch.held_s)
