"""Why an answer is wrong: one short sentence, and an animated picture of the child's own numbers."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from shared.draw.geometry import Box
from shared.maths.figures import Figure, Label, Shape, Slab, Tone, brace, dashed, figure
from shared.maths.ideas import Idea
from shared.maths.pictures import FRAME, bar_parts, bar_shapes, describe
from shared.maths.written import Written, counted

WIDTH = 320
ROW, ROW_GAP = 36, 8

SENTENCES: dict[Idea, str] = {
    "bigger_numbers": "Número maior não é fração maior: quanto mais partes, menor é cada uma.",
    "smaller_denominator": "Não olhe só o denominador: veja também quantas partes há.",
    "gaps": "Não basta contar as partes que faltam: o tamanho delas também conta.",
    "part_to_part": "O número de baixo conta todas as partes, não só as sem cor.",
    "swapped_terms": "As partes coloridas vão em cima. O total de partes vai embaixo.",
    "complement": "Essa é a parte sem cor. Conte as partes coloridas.",
    "same_number": "Somar ou tirar o mesmo número muda a fração: multiplique ou divida.",
    "one_term": "Faça a mesma conta com os dois números: o de cima e o de baixo.",
}


class Explanation(NamedTuple):
    sentence: str
    figure: Figure


class Strip(NamedTuple):
    """One row of `aligned`."""

    shown: Written
    tone: Tone
    name: str = ""


def aligned(strips: Sequence[Strip], idea: Idea | None = None) -> Figure:
    """Bars one above another, with a line where the first one's colour ends, and what `idea` overlooks."""
    left = 58 if any(strip.name for strip in strips) else 38
    wholes = max(ceil(strip.shown.value) for strip in strips)
    whole_width = (WIDTH - left) / wholes
    shapes: list[Shape] = []
    for row, (shown, tone, name) in enumerate(strips):
        y, beat = 4 + row * (ROW + ROW_GAP), 1 + row
        shapes.append(Label(f"{name} {shown}".strip(), (left / 2 - 2, y + ROW / 2), 18, tone))
        for whole in range(max(1, ceil(shown.value))):
            box = Box(left + whole * whole_width, y, whole_width, ROW)
            share = Written(min(shown.bottom, shown.top - whole * shown.bottom), shown.bottom)
            shapes += [*bar_shapes(box, share, tone, beat), *_overlooked(box, share, idea, len(strips) + 1.5)]
    height, first = len(strips) * (ROW + ROW_GAP), strips[0].shown
    ends_at = left + FRAME / 2 + (whole_width * wholes - FRAME) * first.value / wholes
    shapes += dashed(ends_at, 0, height - 5, len(strips) + 1)
    return figure(WIDTH, height, shapes, "Barras alinhadas: " + ", ".join(str(strip.shown) for strip in strips))


def _overlooked(box: Box, shown: Written, idea: Idea | None, beat: float) -> list[Shape]:
    parts = bar_parts(box, shown.bottom)
    if idea == "bigger_numbers":
        return [Slab(parts[0].inset(-1.5), "ink", 6, beat, line=3)]
    if idea == "smaller_denominator":
        return _numbered(parts[: shown.top], shown.top, beat)
    if idea == "gaps":
        return [Slab(part, "bad", 5, beat, line=2.5) for part in parts[shown.top :]]
    return []


def _numbered(parts: list[Box], coloured: int, beat: float) -> list[Shape]:
    return [
        Label(str(at + 1), part.centre, min(17, part.w * 0.8), "on_fill" if at < coloured else "ink", beat + at / 3)
        for at, part in enumerate(parts)
        if part.w > 11
    ]


def counting(shown: Written, idea: Idea | None = None) -> Figure:
    """A bar whose parts are counted aloud, with each count beside its place in the fraction."""
    box = Box(52, 29, WIDTH - 52, 42)
    parts, end = bar_parts(box, shown.bottom), box.x + box.w * shown.value
    total_beat = 2 + min(12, shown.bottom) / 3
    shapes = [
        *bar_shapes(box, shown),
        *brace(box.x, end, 21, "first", 1, opens=1),
        Label(counted(shown.top, "colorida", "coloridas"), (max(box.x + 40, (box.x + end) / 2), 9), 15, "first", 1),
        Label(str(shown.top), (22, 32), 28, "first", 1),
        Slab(Box(4, 48.5, 36, 3), "ink", 1.5),
        *_numbered(parts, shown.top, 2),
        *brace(box.x, WIDTH, 77, "second", total_beat, opens=-1),
        Label(f"{shown.bottom} partes ao todo", (box.centre[0], 91), 15, "second", total_beat),
        Label(str(shown.bottom), (22, 68), 28, "second", total_beat),
    ]
    if idea in ("complement", "part_to_part"):
        shapes += [Slab(part, "bad", 6, total_beat + 1, line=2.5) for part in parts[shown.top :]]
        shapes.append(Label(f"{shown.gap} sem cor", (min(WIDTH - 36, (end + WIDTH) / 2), 9), 15, "bad", total_beat + 1))
    return figure(WIDTH, 100, shapes, describe(shown))


def explain_comparison(a: Written, b: Written, idea: Idea | None) -> Explanation:
    sentence = SENTENCES[idea] if idea else "Olhe até onde vai a cor em cada barra."
    return Explanation(sentence, aligned([Strip(a, "first", "A"), Strip(b, "second", "B")], idea))


def explain_naming(shown: Written, idea: Idea | None) -> Explanation:
    sentence = SENTENCES[idea] if idea else "Conte de novo, com calma, uma parte de cada vez."
    return Explanation(sentence, counting(shown, idea))


def explain_equivalence(given: Written, answer: Written, chosen: Written, idea: Idea | None) -> Explanation:
    if idea == "swapped_terms":
        return explain_naming(answer, idea)
    sentence = SENTENCES[idea] if idea else "Frações equivalentes pintam o mesmo tanto."
    return Explanation(sentence, aligned([Strip(given, "first"), Strip(answer, "good"), Strip(chosen, "bad")]))
