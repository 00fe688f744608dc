"""Plays a part as a person would: never quite on the grid, and never twice with the same weight."""

import numpy as np

from assets.sound.instruments import TAKES, play, seeded
from assets.sound.scores import Cue, Part, Score
from assets.sound.signals import RATE_HZ, Signal, add_wrapped, gain, mixed, samples

TIMING_SPREAD_S = 0.005
WEIGHT_SPREAD_DB = 0.8
OFFBEAT_DB = -1.5
PHRASE_BARS = 4
PHRASE_SWELL_DB = 2.0


def perform_loop(score: Score, part: Part, length: int) -> Signal:
    rng = seeded(part.name, len(part.notes))
    step_s = length / RATE_HZ / len(score.chords)
    # One lateness for each step keeps the strings of a strum in their order.
    late_s = rng.normal(0, TIMING_SPREAD_S, len(score.chords))
    loop = np.zeros(length, np.float32)
    for note in part.notes:
        sound = play(
            part.instrument, note.pitch, note.end_pitch, note.steps * step_s, note.force, int(rng.integers(TAKES))
        )
        through_phrase = note.step / (PHRASE_BARS * score.steps_per_bar) % 1
        weight_db = rng.normal(0, WEIGHT_SPREAD_DB) + PHRASE_SWELL_DB * np.sin(np.pi * through_phrase)
        if note.step % score.steps_per_beat:
            weight_db += OFFBEAT_DB
        add_wrapped(loop, sound * gain(weight_db), samples(note.step * step_s + late_s[note.step] + note.late_s))
    return loop


def perform_cue(cue: Cue, part: Part) -> Signal:
    """Strictly in time, because a cue answers a press."""
    result: Signal = np.zeros(samples(cue.length_s), np.float32)
    for order, note in enumerate(part.notes):
        sound = play(part.instrument, note.pitch, note.end_pitch, note.steps * cue.step_s, note.force, order % TAKES)
        result = mixed(result, np.pad(sound, (samples(note.step * cue.step_s), 0)))
    return result[: samples(cue.length_s)]
