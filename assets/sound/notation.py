"""Turns a line of steps, such as `E5 - . p+i`, into notes."""

from dataclasses import dataclass

from assets.sound.chords import Chord, pitch_of
from assets.sound.instruments import INSTRUMENTS

HITS = {"X": 1.0, "x": 0.6, "o": 0.35}
FINGERS = {"p": 0, "t": -4, "i": -3, "m": -2, "a": -1}
STRUM_GAP_S = 0.011
ROLL_GAP_S = 0.045
PINCH_GAP_S = 0.004


@dataclass
class Note:
    step: int
    steps: int
    pitch: int
    end_pitch: int
    force: float
    late_s: float = 0


def _from_chord(sign: str, chord: Chord) -> list[tuple[int, float, float]]:
    """The pitch, force and lateness of each string that a sign of the right hand sounds."""
    if sign in ("v", "~"):
        gap_s = STRUM_GAP_S if sign == "v" else ROLL_GAP_S
        return [(pitch, 0.6, order * gap_s) for order, pitch in enumerate(chord.strings)]
    if sign == "^":
        return [(pitch, 0.45, order * STRUM_GAP_S) for order, pitch in enumerate(chord.strings[:-4:-1])]
    if sign == "c":
        return [(pitch, 0.6, order * PINCH_GAP_S) for order, pitch in enumerate(chord.strings[-3:])]
    pitch = chord.other_bass() if sign == "q" else chord.strings[FINGERS[sign]]
    return [(pitch, 1.0 if sign in "pq" else 0.6, 0)]


def _within(pitches: range, wanted: int) -> int:
    return min((pitch for pitch in pitches if (pitch - wanted) % 12 == 0), key=lambda pitch: abs(pitch - wanted))


def _notes(sign: str, step: int, instrument: str, chord: Chord | None, octave: int) -> list[Note]:
    pitches = INSTRUMENTS[instrument].pitches
    if pitches is None:
        if sign not in HITS:
            raise ValueError(f"unknown note {sign!r}; {instrument} takes X, x or o")
        return [Note(step, 1, 0, 0, HITS[sign])]
    if sign in {*FINGERS, *"qcv^~"}:
        if chord is None:
            raise ValueError(f"{sign!r} needs a chord")
        notes = []
        for string, force, late_s in _from_chord(sign, chord):
            pitch = _within(pitches, string + 12 * octave)
            notes.append(Note(step, 1, pitch, pitch, force, late_s))
        return notes
    first, glide, last = sign.partition(">")
    if glide and not INSTRUMENTS[instrument].glides:
        raise ValueError(f"{instrument} cannot glide")
    start, end = (pitch_of(name) + 12 * octave for name in (first, last if glide else first))
    if start not in pitches or end not in pitches:
        raise ValueError(f"{sign} is out of range for {instrument}")
    return [Note(step, 1, start, end, 1.0)]


class Line:
    """One player's notes, written a step at a time."""

    def __init__(self, instrument: str, octave: int = 0) -> None:
        if instrument not in INSTRUMENTS:
            raise ValueError(f"unknown instrument {instrument!r}; choose from {', '.join(INSTRUMENTS)}")
        self.instrument = instrument
        self.octave = octave
        self.notes: list[Note] = []
        self._step = 0
        self._sounding: list[Note] = []

    def write(self, token: str, chord: Chord | None = None) -> None:
        if token == "-":
            for note in self._sounding:
                note.steps += 1
        else:
            signs = [] if token == "." else token.split("+")
            self._sounding = [
                note for sign in signs for note in _notes(sign, self._step, self.instrument, chord, self.octave)
            ]
            self.notes += self._sounding
        self._step += 1


def let_ring(notes: list[Note], chords: list[Chord]) -> None:
    """Lengthens each note until its string is plucked again or the hand moves to another chord."""
    plucks = {(note.step, note.pitch) for note in notes}
    for note in notes:
        while (end := note.step + note.steps) < len(chords):
            if chords[end] != chords[note.step] or (end, note.pitch) in plucks:
                break
            note.steps += 1
