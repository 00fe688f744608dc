"""Pictures as plain shapes, so that rules can make them and any painter can draw them."""

from collections.abc import Iterable
from math import atan2, hypot, tau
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


class Path(NamedTuple):
    """SVG elements in the figure's own coordinates, which lie inside `box`. Only their coverage counts."""

    svg: str
    box: Box
    tone: Tone
    beat: float = 0
    alpha: float = 1


Shape = Slab | Label | Path


class Part(NamedTuple):
    """A piece that can be tapped. A slice has its circle and its span, in turns clockwise from the top."""

    box: Box
    circle: Box | None = None
    turns: tuple[float, float] = (0, 1)

    def holds(self, point: tuple[float, float]) -> bool:
        if self.circle is None:
            return self.box.inset(-1.5).holds(point)
        across, down = point[0] - self.circle.centre[0], point[1] - self.circle.centre[1]
        turn = atan2(across, -down) / tau % 1
        return hypot(across, down) <= self.circle.w / 2 and self.turns[0] <= turn < self.turns[1]


class Figure(NamedTuple):
    width: float
    height: float
    shapes: tuple[Shape, ...]
    alt: str
    parts: tuple[Part, ...] = ()


def figure(width: float, height: float, shapes: Iterable[Shape], alt: str, parts: Iterable[Part] = ()) -> Figure:
    return Figure(width, height, tuple(shapes), alt, tuple(parts))


def filled(outlines: Iterable[str], box: Box, tone: Tone, beat: float = 0, alpha: float = 1) -> Path:
    return Path(f'<path d="{"".join(outlines)}" fill="#fff"/>', box, tone, beat, alpha)


def stroked(lines: Iterable[str], box: Box, tone: Tone, width: float, beat: float = 0) -> Path:
    pen = f'fill="none" stroke="#fff" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return Path(f'<path d="{"".join(lines)}" {pen}/>', box.inset(-width), tone, beat)


def outline(box: Box) -> str:
    return f"M{box.x:.2f} {box.y:.2f}h{box.w:.2f}v{box.h:.2f}h{-box.w:.2f}z"


def dashed(x: float, top: float, bottom: float, beat: float) -> list[Shape]:
    dashes = range(int((bottom - top) / 9) + 1)
    return [Slab(Box(x - 1, top + 9 * dash, 2, 5), "ink", 1, beat) for dash in dashes]


def brace(left: float, right: float, y: float, tone: Tone, beat: float, *, opens: int) -> list[Shape]:
    """A square bracket along a stretch. `opens` is 1 if it faces down, -1 if up."""
    ends = (Slab(Box(x, y + min(0, 4 * opens), 2, 6), tone, 1, beat) for x in (left, right - 2))
    return [Slab(Box(left, y, right - left, 2), tone, 1, beat), *ends]
