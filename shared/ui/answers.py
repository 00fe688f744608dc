"""The options of a question."""

from collections.abc import Callable

from shared.draw import icons
from shared.ui.buttons import Button, Look
from shared.ui.layout import Group, Row, Space, grid
from shared.ui.panels import icon
from shared.ui.text import Text
from shared.ui.widget import Widget

MARK = 22


def answer_button(
    text: str, on_press: Callable[[], object], look: Look, *, verdict: bool | None, enabled: bool
) -> Button:
    """With a `verdict` it shows a tick or a cross, so that the meaning does not rest on its outline's colour."""
    mark = (
        Space(MARK) if verdict is None else icon(icons.CHECK if verdict else icons.CROSS, MARK, look.edge or look.ink)
    )
    face = Row(Space(MARK), Text(text, 21, look.ink, bold=True).grown(), mark, gap=2)
    return Button(text, on_press, look, face=face, enabled=enabled, faded=not enabled and verdict is None)


def answers(*options: Widget, columns: int = 1) -> Widget:
    return Group("Respostas", grid(*options, columns=columns, gap=8, grow=1))
