"""The pictures of a fraction."""

from shared.draw.geometry import Box
from shared.maths.figures import Figure, Shape, Slab, Tone, figure
from shared.maths.written import Written, counted

FRAME = 3.0


def describe(shown: Written, whole: str = "Barra dividida") -> str:
    return f"{whole} em {shown.bottom} partes iguais, {counted(shown.top, 'colorida', 'coloridas')}"


def bar_parts(box: Box, parts: int) -> list[Box]:
    """Cuts fall at exact shares of the bar, so that equivalent fractions line up."""
    inner = box.inset(FRAME / 2, FRAME)
    width = inner.w / parts
    return [Box(inner.x + part * width, inner.y, width, inner.h).inset(min(1.5, width / 7), 0) for part in range(parts)]


def bar_shapes(box: Box, shown: Written, tone: Tone = "first", beat: float = 0) -> list[Shape]:
    """With a `beat`, the coloured parts fill one after another within that beat."""
    parts, radius = bar_parts(box, shown.bottom), min(7, box.h / 6)
    painted = enumerate(parts[: shown.top])
    return [
        Slab(box, "frame", radius + FRAME),
        *(Slab(part, "empty", min(radius, part.w / 4)) for part in parts[0 if beat else shown.top :]),
        *(Slab(part, tone, min(radius, part.w / 4), beat and beat + at / shown.top) for at, part in painted),
    ]


def bar(shown: Written, tone: Tone = "first", size: tuple[float, float] = (300, 64), beat: float = 0) -> Figure:
    return figure(*size, bar_shapes(Box(0, 0, *size), shown, tone, beat), describe(shown))
