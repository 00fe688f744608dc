import io
import subprocess
import sys
import zlib
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import soundfile

from assets.sound.chords import SHAPES, chord_of, pitch_of
from assets.sound.instruments import INSTRUMENTS, play
from assets.sound.levels import loudness_db
from assets.sound.rendering import render_cues, render_tune
from assets.sound.scores import read_cues, read_score
from assets.sound.signals import RATE_HZ, frequency, samples

ROOT = Path(__file__).parents[2]
TUNES = sorted(ROOT.glob("games/*/content/music/*.toml"))
CUES = sorted(ROOT.glob("games/*/content/cues.toml"))
# The boing wobbles on purpose.
PITCHED = [name for name, instrument in INSTRUMENTS.items() if instrument.pitches and name != "boing"]
INTERVALS = {
    "": {0, 4, 7},
    "m": {0, 3, 7},
    "6": {0, 4, 7, 9},
    "m6": {0, 3, 7, 9},
    "7": {0, 4, 7, 10},
    "m7": {0, 3, 7, 10},
    "maj7": {0, 4, 7, 11},
    "m7b5": {0, 3, 6, 10},
    "7sus4": {0, 5, 7, 10},
    "add9": {0, 2, 4, 7},
}
SMALL_SCORE = """
bpm = 120
beats = 2
steps_per_beat = 2
form = "A"
loudness_db = -23
room_s = 1
room_db = -12
chords.A = "C | G7"
[parts.tune]
instrument = "guitar"
bars.A = "C5 - E5 - | D5 - v ."
"""


def decode(mp3):
    signal, rate = soundfile.read(io.BytesIO(mp3), dtype="float32")
    assert rate == RATE_HZ and signal.ndim == 1
    return signal


def peak_db(signal):
    return 20 * np.log10(np.abs(signal).max())


def phone_loss_db(signal):
    blocks = np.pad(signal, (0, -len(signal) % 2400)).reshape(-1, 2400)
    power = (np.abs(np.fft.rfft(blocks)) ** 2).sum(axis=0)
    return 10 * np.log10(power.sum() / power[np.fft.rfftfreq(2400, 1 / RATE_HZ) >= 200].sum())


def quietest_db(signal):
    halves = signal[: len(signal) - len(signal) % samples(0.5)].reshape(-1, samples(0.5))
    return 10 * np.log10((halves**2).mean(axis=1).min())


def seam_ratio(tune, signal):
    """The worst step across the seam, over the largest step within 20 ms of it."""
    ratios = []
    for offset in (-2257, -1105, -529, 0, 529, 576, 1105, 2257):
        start = samples(tune.loop_start_s) + offset
        end = start + samples(tune.loop_s)
        ordinary = max(np.abs(np.diff(signal[at - 480 : at + 480])).max() for at in (start, end))
        ratios.append(abs(signal[start] - signal[end - 1]) / max(ordinary, 1e-4))
    return max(ratios)


def cents_off(name, pitch):
    sound = play(name, pitch, pitch, 1.5, 1.0, 0)
    power = np.abs(np.fft.rfft(sound * np.hanning(len(sound)), 1 << 17)) ** 2
    cents = 1200 * np.log2(np.fft.rfftfreq(1 << 17, 1 / RATE_HZ)[1:] / frequency(pitch))
    near = np.abs(cents) < 150
    assert power[1:][near].sum() > power.sum() / 100
    return np.average(cents[near], weights=power[1:][near])


@cache
def rendered(path):
    tune = render_tune(path)
    return tune, [decode(stem) for stem in tune.stems]


@pytest.mark.parametrize("path", TUNES, ids=lambda path: path.stem)
def test_a_tune_loops_cleanly_at_its_level(path):
    (tune, stems), score = rendered(path), read_score(path)
    assert tune.loop_s >= (45 if "cancao_dos_sonhos" in path.parts else 24)
    for rate in (44_100, 48_000):
        assert tune.loop_s * rate == pytest.approx(round(tune.loop_s * rate), abs=1e-6)
    assert len({len(stem) for stem in stems}) == 1
    assert len(stems[0]) >= samples(tune.loop_start_s + tune.loop_s + 0.5)
    assert loudness_db(stems[0]) == pytest.approx(score.loudness_db, abs=1)
    assert quietest_db(stems[0]) > score.loudness_db - 22
    for mp3, stem in zip(tune.stems, stems, strict=True):
        assert len(mp3) * 8 / (len(stem) / RATE_HZ) < 56_000
        assert seam_ratio(tune, stem) <= 1
        assert phone_loss_db(stem) < 9
    for mix in np.cumsum(stems, axis=0):
        assert peak_db(mix) < -1
        assert loudness_db(mix) < score.loudness_db + 4
        assert phone_loss_db(mix) < 3


@pytest.mark.parametrize("path", TUNES, ids=lambda path: path.stem)
def test_notes_that_last_a_beat_agree_with_their_chords(path):
    score, clashes = read_score(path), []
    for part in score.parts:
        for note in part.notes:
            if not INSTRUMENTS[part.instrument].pitches or note.steps < score.steps_per_beat:
                continue
            for chord in {*score.chords[note.step : note.step + note.steps]}:
                tones = {pitch % 12 for pitch in chord.strings}
                colour = (note.pitch - chord.root) % 12 in (2, 7, 9, 10) and (note.pitch - 1) % 12 not in tones
                if note.pitch % 12 not in tones and not colour:
                    clashes.append((part.name, note.step // score.steps_per_bar + 1, note.pitch, chord.name))
    assert not clashes


@pytest.mark.parametrize("path", CUES, ids=lambda path: path.parts[-3])
def test_cues_are_prompt_and_end_quietly(path):
    cues = read_cues(path)
    for name, mp3 in render_cues(path).items():
        sound = decode(mp3)
        assert len(sound) <= samples(3.1), name
        assert peak_db(sound) < -3, name
        assert loudness_db(sound) == pytest.approx(cues[name].loudness_db, abs=1.5), name
        assert peak_db(sound[: samples(0.03)]) > peak_db(sound) - 20, name
        assert np.abs(sound[-48:]).max() < 0.002, name
        assert phone_loss_db(sound) < 4, name


@pytest.mark.parametrize("name", PITCHED)
def test_an_instrument_is_in_tune_over_its_range(name):
    assert max(abs(cents_off(name, pitch)) for pitch in INSTRUMENTS[name].pitches) < 5


def test_every_shape_spells_its_chord():
    for name in SHAPES:
        chord, (symbol, _, bass) = chord_of(name), name.partition("/")
        lowest = pitch_of(f"{bass}2") % 12 if bass else chord.root
        wanted = INTERVALS[symbol[1:].lstrip("#b")] | {(lowest - chord.root) % 12}
        assert wanted - {7} <= {(pitch - chord.root) % 12 for pitch in chord.strings} <= wanted, name
        assert chord.strings[0] % 12 == lowest, name


def test_another_process_renders_the_same_bytes(tmp_path):
    path = tmp_path / "small.toml"
    path.write_text(SMALL_SCORE)
    program = (
        "import pathlib, sys, zlib; from assets.sound.rendering import render_tune;"
        "print(zlib.crc32(render_tune(pathlib.Path(sys.argv[1])).stems[0]))"
    )
    printed = subprocess.check_output([sys.executable, "-c", program, path], cwd=ROOT)
    assert int(printed) == zlib.crc32(render_tune(path).stems[0])


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ("D5", "H5", "part tune: section A, bar 2: unknown note 'H5'"),
        ("D5 -", "D5", "part tune: section A, bar 2: 3 steps in a bar of 4"),
        ("E5", "E8", "part tune: section A, bar 1: E8 is out of range"),
        ("E5", "E5>G5", "part tune: section A, bar 1: guitar cannot glide"),
        ("guitar", "kazoo", "part tune: unknown instrument 'kazoo'"),
        ("G7", "G13", "chords, section A, bar 2: unknown chord 'G13'"),
        ("bars.A", "bars.Z", "part tune: unknown key 'Z'"),
        ("bars.A", "stem = 2\nbars.A", "stems must count up from 1"),
        ("bpm = 120", "bpm = 0", "bpm must be above zero"),
        ("bpm = 120", "", "'bpm' is missing"),
    ],
)
def test_a_bad_score_says_where(tmp_path, good, bad, message):
    path = tmp_path / "bad.toml"
    path.write_text(SMALL_SCORE.replace(good, bad))
    with pytest.raises(ValueError, match=f"bad.toml: {message}"):
        render_tune(path)


def test_a_bad_cue_says_where(tmp_path):
    path = tmp_path / "cues.toml"
    path.write_text('[ding]\nstep_s = 0.1\nlength_s = 1\nloudness_db = -24\nplay.bell = "A5 Q"')
    with pytest.raises(ValueError, match=r"cues\.toml: cue ding: part bell: bar 1: unknown note 'Q'"):
        render_cues(path)
