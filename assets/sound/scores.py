"""Reads and checks the TOML files of tunes and cues."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from assets.sound.chords import Chord, chord_of
from assets.sound.notation import Line, Note, let_ring

Table = dict[str, Any]


class Part(NamedTuple):
    name: str
    instrument: str
    stem: int
    level_db: float
    notes: list[Note]


class Score(NamedTuple):
    step_s: float
    steps_per_beat: int
    steps_per_bar: int
    chords: list[Chord]  # One for each step.
    parts: list[Part]
    loudness_db: float
    room_s: float
    room_db: float


class Cue(NamedTuple):
    step_s: float
    length_s: float
    loudness_db: float
    parts: list[Part]


@contextmanager
def _at(place: object) -> Iterator[None]:
    try:
        yield
    except KeyError as error:
        raise ValueError(f"{place}: {error} is missing") from error
    except (ValueError, TypeError, AttributeError) as error:
        raise ValueError(f"{place}: {error}") from error


def _only(table: Table, *keys: str) -> None:
    if unknown := table.keys() - {*keys}:
        raise ValueError(f"unknown key {min(unknown)!r}; choose from {', '.join(keys)}")


def _positive(table: Table, key: str) -> float:
    if not table[key] > 0:
        raise ValueError(f"{key} must be above zero")
    return float(table[key])


def _bars(text: str) -> list[list[str]]:
    return [bar.split() for line in text.splitlines() for bar in line.split("|") if bar.strip()]


def _harmony(text: str, section: str, steps: int) -> list[list[Chord]]:
    bars = []
    for number, names in enumerate(_bars(text), 1):
        with _at(f"chords, section {section}, bar {number}"):
            if steps % len(names):
                raise ValueError(f"{len(names)} chords cannot share {steps} steps")
            bars.append([chord_of(name) for name in names for _ in range(steps // len(names))])
    if not bars:
        raise ValueError(f"section {section} has no chords")
    return bars


def _written(parts: Table, name: str, section: str) -> list[list[str]]:
    bars = parts[name]["bars"]
    text = bars[section] if section in bars or "others" not in bars else bars["others"]
    return _bars(parts[text[1:]]["bars"][section] if text.startswith("=") else text)


def _part(parts: Table, name: str, form: list[str], harmony: dict[str, list[list[Chord]]]) -> Part:
    table = parts[name]
    _only(table, "instrument", "stem", "level_db", "octave", "ring", "bars")
    _only(table["bars"], *harmony, "others")
    line = Line(table["instrument"], int(table.get("octave", 0)))
    for section in form:
        written = _written(parts, name, section)
        if not written or len(harmony[section]) % len(written):
            raise ValueError(f"section {section} has {len(harmony[section])} bars, which {len(written)} cannot fill")
        for index, chords in enumerate(harmony[section]):
            tokens = written[index % len(written)]
            with _at(f"section {section}, bar {index + 1}"):
                if len(tokens) != len(chords):
                    raise ValueError(f"{len(tokens)} steps in a bar of {len(chords)}")
                for token, chord in zip(tokens, chords, strict=True):
                    line.write(token, chord)
    if not line.notes:
        raise ValueError("no notes")
    return Part(name, line.instrument, int(table.get("stem", 1)), float(table.get("level_db", 0)), line.notes)


def read_score(path: Path) -> Score:
    with _at(path):
        table = tomllib.loads(path.read_text(encoding="utf-8"))
        _only(table, "bpm", "beats", "steps_per_beat", "form", "loudness_db", "room_s", "room_db", "chords", "parts")
        per_beat = int(_positive(table, "steps_per_beat"))
        per_bar = int(_positive(table, "beats")) * per_beat
        form = table["form"].split()
        harmony = {section: _harmony(table["chords"][section], section, per_bar) for section in form}
        chords = [chord for section in form for bar in harmony[section] for chord in bar]
        parts = []
        for name, settings in table["parts"].items():
            with _at(f"part {name}"):
                parts.append(_part(table["parts"], name, form, harmony))
                if settings.get("ring"):
                    let_ring(parts[-1].notes, chords)
        stems = sorted({part.stem for part in parts})
        if not stems or stems != list(range(1, len(stems) + 1)):
            raise ValueError(f"stems must count up from 1, not {stems}")
        step_s = 60 / _positive(table, "bpm") / per_beat
        room = _positive(table, "room_s"), float(table["room_db"])
        return Score(step_s, per_beat, per_bar, chords, parts, float(table["loudness_db"]), *room)


def _cue(table: Table) -> Cue:
    _only(table, "step_s", "length_s", "loudness_db", "play")
    parts = []
    for instrument, text in table["play"].items():
        with _at(f"part {instrument}"):
            line = Line(instrument)
            for number, tokens in enumerate(_bars(text), 1):
                with _at(f"bar {number}"):
                    for token in tokens:
                        line.write(token)
            parts.append(Part(instrument, instrument, 1, 0, line.notes))
    if not any(part.notes for part in parts):
        raise ValueError("no notes")
    cue = Cue(_positive(table, "step_s"), _positive(table, "length_s"), float(table["loudness_db"]), parts)
    if any(note.step * cue.step_s >= cue.length_s for part in parts for note in part.notes):
        raise ValueError("a note starts after length_s")
    return cue


def read_cues(path: Path) -> dict[str, Cue]:
    cues = {}
    with _at(path):
        for name, table in tomllib.loads(path.read_text(encoding="utf-8")).items():
            with _at(f"cue {name}"):
                cues[name] = _cue(table)
    return cues
