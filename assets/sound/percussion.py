"""Things that are struck or shaken. On the drums and the triangle, a forceful stroke is an open one."""

import numpy as np

from assets.sound.signals import Signal, Touch, burst, clock, faded, mixed, modes, oscillator

OPEN_FORCE = 0.9


def _bar(touch: Touch, ratios: list[float], amplitudes: list[float], decays: list[float], seconds: float) -> Signal:
    brightness = np.array([1] + [touch.force] * (len(ratios) - 1))
    tone = modes(touch.hz * np.array(ratios), brightness * amplitudes, decays, seconds)
    return faded(mixed(tone, burst(touch.rng, 0.03, 1500, 0.8, 0.004) * 0.04), 0.0015, seconds / 3)


def marimba(touch: Touch) -> Signal:
    return _bar(touch, [1, 4, 9.9], [1, 0.35, 0.08], [3 + touch.hz / 170, 22, 60], 1.2)


def kalimba(touch: Touch) -> Signal:
    return _bar(touch, [1, 2, 5.9, 13.4], [1, 0.08, 0.22, 0.05], [2.8, 6, 24, 60], 1.8)


def celesta(touch: Touch) -> Signal:
    return _bar(touch, [1, 2, 3, 4.1], [1, 0.2, 0.05, 0.09], [2.4, 4.5, 8, 16], 2.0)


def bell(touch: Touch) -> Signal:
    return _bar(touch, [1, 1.0008, 2, 2.76, 5.4], [0.8, 0.2, 0.25, 0.22, 0.07], [1.9, 1.4, 3, 6, 13], 2.6)


def agogo(touch: Touch) -> Signal:
    return _bar(touch, [1, 2.32, 3.9, 5.6], [1, 0.45, 0.25, 0.1], [12, 20, 32, 50], 0.5)


def blip(touch: Touch) -> Signal:
    return _bar(touch, [1, 2, 3, 5], [1, 0.12, 0.28, 0.1], [6, 10, 14, 24], 0.8)


def _drum(touch: Touch, hz: float, decay_s: float, slap_hz: float) -> Signal:
    decay_s *= 1 if touch.force > OPEN_FORCE else 0.4
    time = clock(0.6)
    # A struck skin is stretched, so its pitch starts high and settles.
    head = oscillator(hz * (1 + 0.4 * np.exp(-time / 0.018)), [1, 0.3]) * np.exp(-time / decay_s)
    rim = modes(hz * np.array([1.59, 2.3, 2.92, 3.6, 4.5]), [0.4, 0.5, 0.5, 0.4, 0.3], [1.8 / decay_s] * 5, 0.6)
    return faded(mixed(head, rim, burst(touch.rng, 0.08, slap_hz, 0.9, 0.012) * 0.25), 0.002, 0.15)


def zabumba(touch: Touch) -> Signal:
    return _drum(touch, 78, 0.14, 600)


def atabaque(touch: Touch) -> Signal:
    return _drum(touch, 196, 0.1, 1300)


def triangle(touch: Touch) -> Signal:
    hz = np.array([1480, 2710, 3930, 4420, 5570, 6340, 7210, 8150, 9020])
    amplitudes = touch.rng.uniform(0.6, 1, len(hz)) * [0.25, 0.4, 0.8, 0.7, 1, 0.8, 0.7, 0.5, 0.3]
    return faded(modes(hz, amplitudes / 3, (8 if touch.force > OPEN_FORCE else 55) + hz / 2500, 0.45), 0.001, 0.2)


def ganza(touch: Touch) -> Signal:
    return faded(burst(touch.rng, 0.14, 4200 + 1200 * touch.force, 0.45, 0.03), 0.018, 0.03)


def woodblock(touch: Touch) -> Signal:
    hz = (1175 if touch.force > OPEN_FORCE else 880) * np.array([1, 1.7, 2.8])
    return faded(modes(hz, [1, 0.4, 0.2], [70, 110, 170], 0.12), 0.001, 0.03)
