"""The options of a question."""

from collections.abc import Callable

from shared.draw import icons
from shared.maths.choices import Option
from shared.tutor.theme import Theme
from shared.ui.buttons import Button
from shared.ui.figures import FigureView
from shared.ui.layout import Column, Group, Row, Space, Stack
from shared.ui.panels import icon
from shared.ui.text import Text
from shared.ui.widget import Widget

MARK = 22
PICTURE_SCALES = 0.4, 1.5


def _badge(letter: str, theme: Theme) -> Widget:
    """On a disc, so that "A" is not read as the option's first word."""
    return Stack(icon(icons.DOT, 28, theme.fill), Text(letter, 15, theme.tones["accent"], bold=True))


def answer_button(
    option: Option,
    on_press: Callable[[], object],
    theme: Theme,
    *,
    marked: bool,
    enabled: bool,
    size: float = 21,
    letter: str = "",
    scales: tuple[float, float] = PICTURE_SCALES,
) -> Button:
    """`marked` shows a tick or a cross, so that the meaning does not rest on the outline's colour.

    `size` is that of an option in words, and `scales` the least and largest of one that is a picture.
    """
    colour = theme.tones["good" if option.right else "bad"]
    mark = icon(icons.CHECK if option.right else icons.CROSS, MARK, colour) if marked else Space(MARK)
    face: Widget
    if option.figure is not None:
        drawing = FigureView(option.figure, theme.tones, least=scales[0], largest=scales[1])
        face = Stack(drawing, Column(Row(mark, justify=1), justify=0))
    else:
        start = _badge(letter, theme) if letter else Space(MARK)
        face = Row(start, Text(option.text, size, bold=True).grown(), mark, gap=4 if letter else 2)
    look = theme.plain._replace(edge=colour, line=3) if marked else theme.plain
    name = f"{letter} {option.text}".strip()
    return Button(name, on_press, look, face=face, enabled=enabled, faded=not (enabled or marked), pad=9)


def answers(*options: Widget, columns: int = 1) -> Widget:
    """A short last row shares the whole width, so that there is no hole."""
    rows = (options[start : start + columns] for start in range(0, len(options), columns))
    return Group("Respostas", Column(*(Row(*(each.grown() for each in row), gap=7).grown() for row in rows), gap=7))
