"""The blackboard on which every screen of a lesson is drawn."""

from shared.app.scene import Scene
from shared.classroom import MANIFEST
from shared.draw.geometry import WHITE, Box, rgb
from shared.draw.painter import Painter
from shared.tutor.theme import Theme
from shared.ui.buttons import Look
from shared.ui.layout import Limited, Padded
from shared.ui.widget import Widget

BOARD, PANEL, EDGE, WOOD = rgb(MANIFEST.background), rgb("#1f4a3b"), rgb("#3b705c"), rgb("#b9814a")
CHALK, YELLOW, GREEN, PINK = rgb("#d3eadf"), rgb("#ffd95a"), rgb("#7ff0ae"), rgb("#ffadb8")
MAIN, PLAIN, QUIET = Look(YELLOW, BOARD), Look(rgb("#2b6a54")), Look(PANEL, CHALK, EDGE, line=1.5)
THEME = Theme(
    PANEL,
    EDGE,
    CHALK,
    {
        "first": rgb("#ffb054"),
        "second": rgb("#8fd3ff"),
        "empty": rgb("#123026"),
        "frame": rgb("#67a68d"),
        "ink": WHITE,
        "accent": YELLOW,
        "good": GREEN,
        "bad": PINK,
        "on_fill": BOARD,
    },
    PLAIN,
    MAIN,
    QUIET,
)


def page(content: Widget, wide: bool) -> Widget:
    return Padded(Limited(content, *((760, 400) if wide else (420, 700))), 14, 10)


class Blackboard(Scene):
    background = BOARD

    def backdrop(self, painter: Painter, screen: Box) -> None:
        painter.box(screen.inset(-6), WOOD, 22, line=10)
