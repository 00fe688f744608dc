"""The tutor's figures and fractions as HTML. A tone is a class, so that the style sheet chooses its colour."""

import re

from markupsafe import Markup, escape

from shared.draw.markup import FRACTION
from shared.maths.figures import Figure, Label, Path, Shape

WITH_ITS_STOP = re.compile(f"{FRACTION.pattern}([.,:?]?)")
STACKED = (
    r'<span class="whole"><span class="fraction"><span>\1</span>'
    r'<span class="unseen">/</span><span>\2</span></span>\3</span>'
)


def stacked(text: str) -> Markup:
    return Markup(WITH_ITS_STOP.sub(STACKED, str(escape(text))))


def _label(text: str, x: float, y: float, size: float) -> str:
    if (found := FRACTION.search(text)) is None:
        return f'<text x="{x:.1f}" y="{y:.1f}" font-size="{size:.1f}">{escape(text)}</text>'
    before, half = text[: found.start()].strip(), size * (0.26 * len(found[2]) + 0.15)
    x += size * 0.5 * bool(before)
    terms = "".join(_label(found[at], x, y + side * size * 0.54, size * 0.9) for at, side in ((1, -1), (2, 1)))
    rule = f'<rect x="{x - half:.1f}" y="{y - 0.7:.1f}" width="{2 * half:.1f}" height="1.4"/>'
    return terms + rule + (_label(before, x - half - size * 0.55, y, size) if before else "")


def _shape(shape: Shape) -> str:
    if isinstance(shape, Label):
        return f'<g class="{shape.tone} label">{_label(shape.text, *shape.at, shape.size)}</g>'
    if isinstance(shape, Path):
        return f'<g class="{shape.tone}" opacity="{shape.alpha}">{shape.svg.replace("#fff", "currentColor")}</g>'
    x, y, w, h = shape.box.inset(shape.line / 2)
    pen = f' fill="none" stroke="currentColor" stroke-width="{shape.line}"' if shape.line else ""
    radius = min(shape.radius, w / 2, h / 2)
    place = f'x="{x:.1f}" y="{y:.1f}" width="{max(0, w):.1f}" height="{h:.1f}" rx="{max(0, radius):.1f}"'
    return f'<rect class="{shape.tone}" {place}{pen}/>'


def drawn(shown: Figure | str) -> Markup:
    if isinstance(shown, str):
        return stacked(shown)
    size = f'viewBox="0 0 {shown.width:.0f} {shown.height:.0f}" style="--width:{shown.width:.0f}"'
    shapes = "".join(map(_shape, shown.shapes))
    return Markup(f'<svg class="figure" role="img" aria-label="{escape(shown.alt)}" {size}>{shapes}</svg>')
