"""Plucked strings, as sums of the string's modes."""

import numpy as np

from assets.sound.signals import Signal, Touch, burst, faded, mixed, modes

# Hertz, decibels and width in octaves: the air mode, the top plate's modes, the dip above them, the bridge hill.
GUITAR_BODY = (
    (102, 3, 0.12),
    (204, 6, 0.16),
    (290, -2, 0.12),
    (410, 5, 0.16),
    (570, 3, 0.12),
    (790, 3, 0.10),
    (1050, 2, 0.10),
    (1450, -3, 0.22),
    (2500, 4, 0.40),
)


def _partials(hz: float, stiffness: float, pluck_at: float, finger_hz: float) -> tuple[Signal, Signal]:
    """Frequencies, and the force of each on the bridge, for a pluck at a fraction of the string's length."""
    number = np.arange(1, min(48, int(7500 / hz)) + 1)
    partials = hz * number * np.sqrt((1 + stiffness * number**2) / (1 + stiffness))
    return partials, np.sin(np.pi * number * pluck_at) / number / (1 + (partials / finger_hz) ** 2)


def _guitar_body(hz: Signal) -> Signal:
    decibels = sum(peak * np.exp(-0.5 * (np.log2(hz / at) / width) ** 2) for at, peak, width in GUITAR_BODY)
    # Above the named modes, the plate's resonances crowd into an uneven ripple.
    ripple = 2.5 * np.sin(hz / 37) * np.sin(hz / 101) * np.minimum(1, hz / 1500)
    radiated = hz**2 / (hz**2 + 85**2)
    return np.asarray(10 ** ((decibels + ripple) / 20) * radiated)


def guitar(touch: Touch) -> Signal:
    wound = touch.hz < 190  # The three bass strings are metal-wound: less stiff, and their overtones last longer.
    pluck_at = touch.rng.uniform(0.13, 0.19) * (1 if touch.hz < 400 else 1.25)  # Fretting shortens the string.
    hz, force = _partials(touch.hz, 2e-5 if wound else 7e-5, pluck_at, 1200 + 2200 * touch.force)
    body = _guitar_body(hz)
    amplitudes = force * body * np.exp(1j * np.sqrt(hz) / 2.3)
    # A partial that the body radiates well also gives up its energy sooner.
    decays = 0.55 + 0.35 * body + hz / (800 if wound else 520) + (hz / (1700 if wound else 1150)) ** 2
    # The string swings in two planes. The one that pushes the top dies first; the other sings on and beats with it.
    string = modes(
        np.concatenate([hz, hz * 1.0005]),
        np.concatenate([0.62 * amplitudes, 0.38 * amplitudes]),
        np.concatenate([2.4 * decays, 0.75 * decays]),
        3.6,
    )
    knock = modes([102, 204, 410, 570], [0.05, 0.09, 0.06, 0.03], [24, 36, 60, 80], 0.3)
    nail = burst(touch.rng, 0.04, 2400, 0.8, 0.005) * 0.035 * touch.force
    return faded(mixed(string, knock, nail), 0.0015, 0.6)


def bass(touch: Touch) -> Signal:
    hz, force = _partials(touch.hz, 4e-5, 0.14, 650 + 300 * touch.force)
    # A phone plays none of the fundamental, so the overtones have to carry the line.
    return faded(modes(hz, force * hz / (hz + 170), 1.4 + hz / 220, 2.6), 0.005, 0.5)


def harp(touch: Touch) -> Signal:
    hz, force = _partials(touch.hz, 3e-5, touch.rng.uniform(0.36, 0.42), 1300 + 900 * touch.force)
    return faded(modes(hz, force, 0.9 + hz / 420, 3.2), 0.003, 0.8)
