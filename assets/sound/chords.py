"""Note names, and chords as a guitarist's left hand holds them."""

import re
from typing import NamedTuple

OPEN_STRINGS = (40, 45, 50, 55, 59, 64)
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}

# Frets from the sixth string to the first; x is a string left out.
SHAPES = {
    "A": "x02220",
    "A7": "x02020",
    "A7sus4": "x02030",
    "Am": "x02210",
    "Am7": "x02010",
    "Am/G": "3x2210",
    "Bb": "x13331",
    "Bbmaj7": "x1323x",
    "Bbm6": "6x566x",
    "B7": "x21202",
    "Bm": "x24432",
    "Bm7": "x20202",
    "Bm7b5": "x2323x",
    "C": "x32010",
    "C6": "x32210",
    "C7": "x32310",
    "C7sus4": "x3331x",
    "Cadd9": "x32030",
    "Cmaj7": "x32000",
    "Cm6": "x3121x",
    "D": "xx0232",
    "D7": "xx0212",
    "Dmaj7": "xx0222",
    "D/F#": "200232",
    "Dm": "xx0231",
    "Dm7": "xx0211",
    "Dm/F": "1x0231",
    "E7": "020100",
    "Em": "022000",
    "Em7": "020000",
    "F": "133211",
    "F7": "131211",
    "Fmaj7": "1x2210",
    "Fm6": "1x011x",
    "F#7": "242322",
    "F#m": "244222",
    "G": "320003",
    "G6": "320000",
    "G7": "320001",
    "G/B": "x20033",
    "Gm": "355333",
    "Gm7": "3x333x",
}


class Chord(NamedTuple):
    name: str
    root: int
    strings: tuple[int, ...]

    def other_bass(self) -> int:
        """The fifth, where the thumb goes when it alternates."""
        fifth = next((pitch for pitch in self.strings if (pitch - self.root) % 12 in (6, 7)), self.root + 7)
        return OPEN_STRINGS[0] + (fifth - OPEN_STRINGS[0]) % 12


def pitch_of(name: str) -> int:
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if not match:
        raise ValueError(f"unknown note {name!r}")
    return LETTERS[match[1]] + ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


def chord_of(name: str) -> Chord:
    if name not in SHAPES:
        raise ValueError(f"unknown chord {name!r}; add its shape to assets/sound/chords.py")
    root = (LETTERS[name[0]] + ACCIDENTALS.get(name[1:2], 0)) % 12
    held = zip(OPEN_STRINGS, SHAPES[name], strict=True)
    return Chord(name, root, tuple(string + int(fret) for string, fret in held if fret != "x"))
