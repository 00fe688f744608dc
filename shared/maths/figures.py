"""Pictures as plain shapes, so that rules can make them and any painter can draw them."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from shared.draw.geometry import Box

Tone = Literal["first", "second", "empty", "frame", "ink", "accent", "good", "bad", "on_fill"]
"""A role. Each game gives it a colour."""


class Slab(NamedTuple):
    """A rounded box, or with `line` its outline."""

    box: Box
    tone: Tone
    radius: float = 0
    beat: float = 0
    """When it joins an animated figure. Shapes at 0 are there from the start."""
    line: float = 0


class Label(NamedTuple):
    """One line of text, centred on a point."""

    text: str
    at: tuple[float, float]
    size: float
    tone: Tone = "ink"
    beat: float = 0


Shape = Slab | Label


class Figure(NamedTuple):
    width: float
    height: float
    shapes: tuple[Shape, ...]
    alt: str


def figure(width: float, height: float, shapes: Iterable[Shape], alt: str) -> Figure:
    return Figure(width, height, tuple(shapes), alt)


def dashed(x: float, top: float, bottom: float, beat: float) -> list[Shape]:
    dashes = range(int((bottom - top) / 9) + 1)
    return [Slab(Box(x - 1, top + 9 * dash, 2, 5), "ink", 1, beat) for dash in dashes]


def brace(left: float, right: float, y: float, tone: Tone, beat: float, *, opens: int) -> list[Shape]:
    """A square bracket along a stretch. `opens` is 1 if it faces down, -1 if up."""
    ends = (Slab(Box(x, y + min(0, 4 * opens), 2, 6), tone, 1, beat) for x in (left, right - 2))
    return [Slab(Box(left, y, right - left, 2), tone, 1, beat), *ends]
