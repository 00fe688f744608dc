"""Scores in, MP3 out."""

import io
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile  # type: ignore[import-untyped, unused-ignore]

from assets.sound.levels import at_loudness, loudness_db
from assets.sound.performance import perform_cue, perform_loop
from assets.sound.room import reverberate
from assets.sound.scores import Cue, Score, read_cues, read_score
from assets.sound.signals import RATE_HZ, Signal, add_wrapped, faded, gain, mixed, samples

PADDING_S = 0.5
# 0.12 s is a whole number of samples at 44.1 and 48 kHz. It is also five MP3 frames, so the encoder cuts the two
# sides of the seam in the same places.
LOOP_UNIT = 2880
CEILING_DB = -2.0  # MP3 can overshoot the peak it was given.
CUE_ROOM_S = 0.8
CUE_ROOM_DB = -15.0
CUE_BACKING_DB = -5.0


class Tune(NamedTuple):
    stems: list[bytes]  # Mono MP3, in the order in which they join.
    loop_start_s: float
    loop_s: float


def _mp3(signal: Signal) -> bytes:
    file = io.BytesIO()
    # At a constant low rate a frame is too small for the header that tells decoders how much delay to strip.
    soundfile.write(file, signal, RATE_HZ, format="MP3", bitrate_mode="AVERAGE", compression_level=0.84)
    return file.getvalue()


def _headroom(signal: Signal) -> float:
    return gain(CEILING_DB) / float(np.abs(signal).max())


def _stem(score: Score, number: int, length: int) -> Signal:
    parts = [part for part in score.parts if part.stem == number]
    dry = mixed(*(at_loudness(perform_loop(score, part, length), part.level_db) for part in parts))
    loop = np.zeros(length, np.float32)
    add_wrapped(loop, reverberate(dry, score.room_s, score.room_db), 0)
    return loop


def render_tune(path: Path) -> Tune:
    score = read_score(path)
    length = max(1, round(samples(len(score.chords) * score.step_s) / LOOP_UNIT)) * LOOP_UNIT
    stems = [_stem(score, number, length) for number in sorted({part.stem for part in score.parts})]
    # The first stem sets the level because it is the one heard alone; every stage of joining must fit the ceiling.
    scale = min(gain(score.loudness_db - loudness_db(stems[0])), _headroom(np.cumsum(stems, axis=0)))
    padded = (np.pad(stem * scale, samples(PADDING_S), mode="wrap") for stem in stems)
    return Tune([_mp3(stem) for stem in padded], PADDING_S, length / RATE_HZ)


def _cue(cue: Cue) -> Signal:
    lead, *backing = (perform_cue(cue, part) for part in cue.parts if part.notes)
    dry = mixed(at_loudness(lead, 0), *(at_loudness(part, CUE_BACKING_DB) for part in backing))
    sound = faded(reverberate(dry, CUE_ROOM_S, CUE_ROOM_DB)[: len(dry)], 0.001, cue.length_s / 3)
    sound = at_loudness(sound, cue.loudness_db)
    return sound * min(1, _headroom(sound))


def render_cues(path: Path) -> dict[str, bytes]:
    return {name: _mp3(_cue(cue)) for name, cue in read_cues(path).items()}
