"""Animated pictures that make one point each, from the child's own numbers."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from shared.draw.geometry import Box
from shared.maths.figures import Figure, Label, Shape, Slab, Tone, brace, dashed, figure, stroked
from shared.maths.ideas import Idea, as_decimal, decimal_value
from shared.maths.pictures import (
    FRAME,
    Cut,
    bar_parts,
    bar_shapes,
    describe,
    dot,
    equal_cut,
    line_shapes,
    tiles,
    wholes,
)
from shared.maths.written import Written, counted

WIDTH = 320
ROW, ROW_GAP = 36, 8
WHOLE_GAP = 7


class Strip(NamedTuple):
    """One row of `aligned`."""

    shown: Written
    tone: Tone
    name: str = ""


def aligned(strips: Sequence[Strip], idea: Idea | None = None) -> Figure:
    """Bars one above another, with a line where the first one's colour ends, and what `idea` overlooks."""
    left = 62 if any(strip.name for strip in strips) else 44
    length = max(ceil(strip.shown.value) for strip in strips)
    whole_width = (WIDTH - left) / length
    shapes: list[Shape] = []
    for row, (shown, tone, name) in enumerate(strips):
        y, beat = 4 + row * (ROW + ROW_GAP), 1 + row
        shapes.append(Label(f"{name} {shown}".strip(), (left / 2 - 2, y + ROW / 2), 18, tone))
        for whole, painted in enumerate(wholes(shown)):
            box, share = Box(left + whole * whole_width, y, whole_width, ROW), Written(len(painted), shown.bottom)
            shapes += [*bar_shapes(box, share, tone, beat), *_overlooked(box, share, idea, len(strips) + 1.5)]
    height, first = len(strips) * (ROW + ROW_GAP), strips[0].shown
    ends_at = left + FRAME / 2 + (whole_width * length - FRAME) * first.value / length
    shapes += dashed(ends_at, 0, height - 5, len(strips) + 1)
    return figure(WIDTH, height, shapes, "Barras alinhadas: " + ", ".join(str(strip.shown) for strip in strips))


def _overlooked(box: Box, shown: Written, idea: Idea | None, beat: float) -> list[Shape]:
    parts = bar_parts(box, equal_cut(shown.bottom))
    if idea == "bigger_numbers":
        return [Slab(parts[0].inset(-1.5), "ink", 6, beat, line=2.5)]
    if idea == "smaller_denominator":
        return _numbered(parts[: shown.top], shown.top, beat)
    if idea == "gaps":
        return [Slab(part, "bad", 5, beat, line=2.5) for part in parts[shown.top :]]
    return []


def _numbered(parts: list[Box], coloured: int, beat: float) -> list[Shape]:
    return [
        Label(str(at + 1), part.centre, min(17, part.w * 0.66), "on_fill" if at < coloured else "ink", beat + at / 3)
        for at, part in enumerate(parts)
        if part.w > 11
    ]


def counting(shown: Written, idea: Idea | None = None) -> Figure:
    """A bar whose parts are counted aloud, with each count beside its place in the fraction."""
    left, painted, cut = 56, wholes(shown), equal_cut(shown.bottom)
    pitch = (WIDTH - left + WHOLE_GAP) / len(painted)
    boxes = [Box(left + pitch * at, 29, pitch - WHOLE_GAP, 42) for at in range(len(painted))]
    parts, end = bar_parts(boxes[0], cut), boxes[-1].x + boxes[-1].w * len(painted[-1]) / shown.bottom
    total_beat = 2 + min(12, shown.bottom) / 3
    total = f"{shown.bottom} partes {'ao todo' if len(boxes) == 1 else 'em cada inteiro'}"
    shapes = [
        *(
            shape
            for box, some in zip(boxes, painted, strict=True)
            for shape in tiles(box, bar_parts(box, cut), some, "first", 0)
        ),
        *brace(left, max(end, left + 4), 21, "first", 1, opens=1),
        Label(counted(shown.top, "colorida", "coloridas"), (max(left + 42, (left + end) / 2), 9), 15, "first", 1),
        Label(str(shown.top), (25, 32), 27, "first", 1),
        Slab(Box(5, 48.5, 40, 3), "ink", 1.5),
        *_numbered(parts, shown.top, 2),
        *brace(left, left + boxes[0].w, 77, "second", total_beat, opens=-1),
        Label(total, (max(left + 90, boxes[0].centre[0]), 91), 15, "second", total_beat),
        Label(str(shown.bottom), (25, 68), 27, "second", total_beat),
    ]
    if idea in ("complement", "part_to_part") and shown.proper:
        shapes.append(Slab(Box(end, 29, WIDTH - end, 42), "bad", 9, total_beat + 1, line=3))
        shapes.append(
            Label(f"{shown.gap} sem cor", (min(WIDTH - 40, (end + WIDTH) / 2 + 12), 9), 15, "bad", total_beat + 1)
        )
    return figure(WIDTH, 100, shapes, describe("Barra dividida", cut, shown.top))


def unequal_beside_equal(shown: Written, cut: Cut) -> Figure:
    shapes: list[Shape] = []
    rows: tuple[tuple[Cut, str, Tone], ...] = (cut, "diferentes", "bad"), (equal_cut(shown.bottom), "iguais", "good")
    for row, (each, name, tone) in enumerate(rows):
        box = Box(84, 4 + row * (ROW + ROW_GAP), WIDTH - 84, ROW)
        shapes += tiles(box, bar_parts(box, each), range(shown.top), tone, 1 + row)
        shapes.append(Label(name, (40, box.centre[1]), 15, tone, 1 + row))
    shapes += dashed(84 + FRAME / 2 + (WIDTH - 84 - FRAME) * shown.value, 0, 83, 3.2)
    return figure(
        WIDTH, 88, shapes, f"Uma barra em partes diferentes, e outra em {shown.bottom} partes iguais: {shown}"
    )


def hops(shown: Written, length: int = 0, missed: float | None = None, marks: int = 0) -> Figure:
    """A number line whose spaces are hopped and counted from zero.

    `missed` is where the child put the fraction, and `marks` the spaces to a whole on the child's own line.
    """
    length = length or max(1, ceil(shown.value))
    left, right, y = 14, WIDTH - 14, 48
    step = (right - left) / (length * shown.bottom)
    shapes = line_shapes(left, right, y, length, max(marks, shown.bottom))
    for hop in range(max(shown.top, shown.bottom)):
        x, beat = left + hop * step, 1 + hop * min(0.8, 5 / shown.bottom)
        tone: Tone = "first" if hop < shown.top else "second"
        arc = f"M{x:.1f} {y - 12}q{step / 2:.1f} -26 {step:.1f} 0"
        shapes.append(stroked([arc], Box(x, y - 26, step, 14), tone, 2.5, beat))
        shapes.append(Label(str(hop + 1), (x + step / 2, y - 37), min(15, step * 0.75), tone, beat))
    if missed is not None:
        spot = dot(left + (right - left) * missed / length, y, "bad")
        cross = f"M{spot.box.x + 5:.1f} {y - 3}l6 6m0 -6l-6 6"
        shapes += [spot, stroked([cross], spot.box, "on_fill", 2)]
    x = left + shown.top * step
    shapes += [dot(x, y, "first", 1.5), Label(str(shown), (x, y + 30), 16, "first", 1.5)]
    return figure(
        WIDTH, 98, shapes, f"Reta com {shown.bottom} espaços em cada inteiro; {shown} fica a {shown.top} do zero"
    )


def beside_decimal(shown: Written) -> Figure:
    """Where the fraction lies, and where the number with its digits and a comma does."""
    length = ceil(max(decimal_value(shown), shown.value))
    left, right, y = 14, WIDTH - 14, 56
    true_x, wrong_x = (left + (right - left) * value / length for value in (shown.value, decimal_value(shown)))
    shapes = [
        *line_shapes(left, right, y, length, shown.bottom if length * shown.bottom <= 24 else 1),
        dot(wrong_x, y, "bad", 1),
        Label(as_decimal(shown), (wrong_x, y - 28), 19, "bad", 1),
        Slab(Box(left, y - 3, true_x - left, 6), "first", 0, 2.5),
        dot(true_x, y, "first", 3),
        Label(str(shown), (true_x, y - 33), 19, "first", 3),
    ]
    return figure(WIDTH, 92, shapes, f"Reta em que {shown} e {as_decimal(shown)} ficam em pontos diferentes")
