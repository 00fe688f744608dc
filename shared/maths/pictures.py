"""The six pictures of a fraction: bar, circle, grid, set of objects, number line and measuring cup."""

from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise
from math import ceil, cos, isqrt, sin, tau
from typing import Literal, get_args

from shared.draw import icons
from shared.draw.geometry import Box
from shared.maths.figures import Figure, Label, Part, Path, Shape, Slab, Tone, figure, filled, outline, stroked
from shared.maths.written import Written, counted

Kind = Literal["bar", "circle", "grid", "set", "line", "cup"]
KINDS: tuple[Kind, ...] = get_args(Kind)

Cut = tuple[float, ...]
"""How a whole is divided: the relative size of each part."""

FRAME = 3.0
SEPARATE_UP_TO = 24
"""More parts than this are drawn as one path, which costs the same however many there are."""


def equal_cut(parts: int) -> Cut:
    return (1.0,) * parts


def is_equal(cut: Cut) -> bool:
    return len(set(cut)) == 1


def spans(cut: Cut) -> list[tuple[float, float]]:
    """Where each part starts and ends, from 0 to 1."""
    total = sum(cut)
    return list(pairwise(edge / total for edge in accumulate(cut, initial=0)))


def describe(whole: str, cut: Cut, coloured: int) -> str:
    parts = f"{len(cut)} partes {'iguais' if is_equal(cut) else 'de tamanhos diferentes'}"
    if len(cut) == 1:
        return f"{whole} sem nenhum corte"
    if coloured > len(cut):
        return f"{ceil(coloured / len(cut))} inteiros, cada um em {parts}, {coloured} coloridas"
    return f"{whole} em {parts}, {counted(coloured, 'colorida', 'coloridas')}"


def bar_parts(box: Box, cut: Cut) -> list[Box]:
    """Cuts fall at exact shares of the bar, so that equivalent fractions line up."""
    inner = box.inset(FRAME / 2, FRAME)
    gap = min(1.5, inner.w / len(cut) / 7)
    return [
        Box(inner.x + start * inner.w, inner.y, (end - start) * inner.w, inner.h).inset(gap, 0)
        for start, end in spans(cut)
    ]


def tiles(box: Box, parts: Sequence[Box], painted: Collection[int], tone: Tone, beat: float) -> list[Shape]:
    """A frame and its parts. With a `beat`, the painted ones fill one after another within that beat."""
    radius = min(7, parts[0].h / 5, min(part.w for part in parts) / 4)
    frame = Slab(box, "frame", radius + FRAME)
    if len(parts) > SEPARATE_UP_TO:
        coloured = filled((outline(parts[at]) for at in sorted(painted)), box, tone, beat)
        return [frame, filled(map(outline, parts), box, "empty"), coloured]
    return [
        frame,
        *(Slab(part, "empty", radius) for at, part in enumerate(parts) if beat or at not in painted),
        *(Slab(parts[at], tone, radius, beat and beat + turn / len(painted)) for turn, at in enumerate(painted)),
    ]


def wholes(shown: Written) -> list[range]:
    """The painted parts of each whole that the fraction takes."""
    return [range(min(shown.bottom, shown.top - done)) for done in range(0, max(1, shown.top), shown.bottom)]


def bar_shapes(box: Box, shown: Written, tone: Tone = "first", beat: float = 0) -> list[Shape]:
    return tiles(box, bar_parts(box, equal_cut(shown.bottom)), range(shown.top), tone, beat)


def cut_bar(
    cut: Cut, painted: Collection[int], tone: Tone = "first", size: tuple[float, float] = (300, 64), beat: float = 0
) -> Figure:
    box = Box(0, 0, *size)
    parts = bar_parts(box, cut)
    alt = describe("Barra dividida" if len(cut) > 1 else "Barra", cut, len(painted))
    return figure(*size, tiles(box, parts, painted, tone, beat), alt, map(Part, parts))


def bar(shown: Written, tone: Tone = "first", size: tuple[float, float] = (300, 64), beat: float = 0) -> Figure:
    return cut_bar(equal_cut(shown.bottom), range(shown.top), tone, size, beat)


def on_circle(box: Box, turn: float, reach: float = 1) -> tuple[float, float]:
    x, y = box.centre
    return x + sin(turn * tau) * box.w / 2 * reach, y - cos(turn * tau) * box.w / 2 * reach


def _point(point: tuple[float, float]) -> str:
    return f"{point[0]:.2f} {point[1]:.2f}"


def sector(box: Box, start: float, end: float) -> str:
    # Two arcs, because one cannot span a whole turn.
    arcs = (f"A{box.w / 2} {box.w / 2} 0 0 1 {_point(on_circle(box, turn))}" for turn in ((start + end) / 2, end))
    return f"M{_point(box.centre)}L{_point(on_circle(box, start))}{''.join(arcs)}z"


def slices(box: Box, cut: Cut, painted: Collection[int], alpha: float = 1) -> list[Shape]:
    """The painted slices and the cuts, with no disc under them."""
    turns = spans(cut)
    knife = [f"M{_point(box.centre)}L{_point(on_circle(box, start))}" for start, _ in turns if len(cut) > 1]
    return [
        filled((sector(box, *turns[at]) for at in sorted(painted)), box, "first", alpha=alpha),
        stroked(knife, box, "frame", FRAME if len(cut) <= SEPARATE_UP_TO else 0.6),
    ]


def slice_parts(box: Box, cut: Cut) -> list[Part]:
    def part(start: float, end: float) -> Part:
        side = box.w * min(0.3, (end - start) * 1.4)
        return Part(Box(*on_circle(box, (start + end) / 2, 0.62), 0, 0).inset(-side / 2), box, (start, end))

    return [part(*span) for span in spans(cut)]


def circle_shapes(box: Box, cut: Cut, painted: Collection[int]) -> list[Shape]:
    disc = box.inset(FRAME)
    return [Slab(box, "frame", box.w), Slab(disc, "empty", box.w), *slices(disc, cut, painted)]


def cut_circle(cut: Cut, painted: Collection[int], side: float = 150) -> Figure:
    box = Box(0, 0, side, side)
    alt = describe("Círculo dividido" if len(cut) > 1 else "Círculo", cut, len(painted))
    return figure(side, side, circle_shapes(box, cut, painted), alt, slice_parts(box, cut))


def grid_shape(parts: int) -> tuple[int, int]:
    """Columns and rows, as near to a square as the number allows."""
    rows = max(rows for rows in range(1, isqrt(parts) + 1) if parts % rows == 0)
    return parts // rows, rows


def grid_parts(box: Box, parts: int) -> list[Box]:
    (columns, rows), inner = grid_shape(parts), box.inset(FRAME / 2)
    w, h, gap = inner.w / columns, inner.h / rows, 1.5 if parts <= SEPARATE_UP_TO else 0.7
    return [Box(inner.x + at % columns * w, inner.y + at // columns * h, w, h).inset(gap) for at in range(parts)]


def cut_grid(cut: Cut, painted: Collection[int]) -> Figure:
    columns, rows = grid_shape(len(cut))
    cell = min(240 / columns, 150 / rows)
    box = Box(0, 0, cell * columns, cell * rows)
    parts, alt = grid_parts(box, len(cut)), describe("Malha dividida", cut, len(painted))
    return figure(box.w, box.h, tiles(box, parts, painted, "first", 0), alt, map(Part, parts))


def object_set(shown: Written) -> Figure:
    columns = shown.bottom if shown.bottom <= 4 else ceil(shown.bottom / (2 if shown.bottom <= 8 else 3))
    cells = [Box(8 + at % columns * 48, 8 + at // columns * 48, 48, 48).inset(3) for at in range(shown.bottom)]
    tray = Box(0, 0, columns * 48 + 16, cells[-1].y + 53)

    def star(cell: Box) -> str:
        return f'<g transform="translate({cell.x} {cell.y}) scale({cell.w / icons.VIEW.w})">{icons.STAR}</g>'

    shapes: list[Shape] = [
        Slab(tray, "empty", 16),
        Slab(tray, "frame", 16, line=FRAME),
        Path("".join(map(star, cells[: shown.top])), tray, "first"),
        Path("".join(map(star, cells[shown.top :])), tray, "ink", alpha=0.28),
    ]
    alt = f"Conjunto de {shown.bottom} estrelas, {counted(shown.top, 'colorida', 'coloridas')}"
    return figure(tray.w, tray.h, shapes, alt)


def line_shapes(left: float, right: float, y: float, length: int, marks: int) -> list[Shape]:
    """A number line from 0 to `length`, with `marks` equal spaces in each whole."""
    shapes: list[Shape] = [Slab(Box(left, y - 1.5, right - left, 3), "ink")]
    for mark in range(length * marks + 1):
        x, whole = left + (right - left) * mark / (length * marks), mark % marks == 0
        shapes.append(Slab(Box(x - 1.5, y - 13, 3, 26) if whole else Box(x - 1, y - 8, 2, 16), "ink"))
        if whole:
            shapes.append(Label(str(mark // marks), (x, y + 25), 17))
    return shapes


def dot(x: float, y: float, tone: Tone, beat: float = 0) -> Slab:
    return Slab(Box(x - 8, y - 8, 16, 16), tone, 8, beat)


def number_line(shown: Written, length: int = 0) -> Figure:
    length = length or max(1, ceil(shown.value))
    x = 12 + 276 * shown.value / length
    shapes = [
        *line_shapes(12, 288, 18, length, shown.bottom),
        Slab(Box(12, 15, x - 12, 6), "first"),
        dot(x, 18, "first"),
    ]
    steps = counted(shown.top, "espaço", "espaços")
    alt = f"Reta de 0 a {length}, cada inteiro com {shown.bottom} espaços iguais, e um ponto a {steps} do zero"
    return figure(300, 56, shapes, alt)


def cup(shown: Written) -> Figure:
    """Its sides are straight, so that equal heights hold equal amounts."""
    inside = Box(6, 18, 84, 126)
    level = inside.h * shown.value
    marks = (f"M6 {inside.y + inside.h * mark / shown.bottom:.2f}h34" for mark in range(shown.bottom))
    glass = "M0 3L6 10V144H90V5", "M90 34h14q12 0 12 12v48q0 12-12 12H90", "M6 18H90"
    shapes: list[Shape] = [
        Slab(inside, "empty"),
        Slab(Box(inside.x, inside.y + inside.h - level, inside.w, level), "first"),
        stroked([*marks, *glass], Box(0, 3, 116, 141), "ink", 2.5),
        Label("1", (72, 8), 14),
    ]
    alt = f"Copo medidor dividido em {shown.bottom} partes iguais, {counted(shown.top, 'cheia', 'cheias')}"
    return figure(119, 147, shapes, alt)


def several_wholes(kind: Kind, shown: Written) -> Figure:
    cut, painted = equal_cut(shown.bottom), wholes(shown)
    shapes: list[Shape] = []
    for at, parts in enumerate(painted):
        if kind == "circle":
            shapes += circle_shapes(Box(at * 104, 0, 96, 96), cut, parts)
        else:
            shapes += bar_shapes(Box(0, at * 48, 280, 40), Written(len(parts), shown.bottom))
    size = (len(painted) * 104 - 8, 96) if kind == "circle" else (280, len(painted) * 48 - 8)
    return figure(*size, shapes, describe("", cut, shown.top))


def paintable(kind: Kind, cut: Cut, painted: Collection[int]) -> Figure:
    """A bar, circle or grid with any of its parts painted."""
    if kind == "circle":
        return cut_circle(cut, painted)
    return cut_grid(cut, painted) if kind == "grid" else cut_bar(cut, painted)


def picture(kind: Kind, shown: Written) -> Figure:
    """Above one, use a bar, a circle or a line."""
    if kind == "line":
        return number_line(shown)
    if shown.top > shown.bottom:
        return several_wholes(kind, shown)
    if kind == "set":
        return object_set(shown)
    if kind == "cup":
        return cup(shown)
    return paintable(kind, equal_cut(shown.bottom), range(shown.top))
