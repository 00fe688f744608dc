"""The island's multiple-choice modes: finding a piece, planning with one, and the Desafio."""

from games.ilha_das_medidas.rules.modes import Sizing
from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.maths.choices import Option
from shared.maths.figures import Figure
from shared.tutor.answers import answers
from shared.tutor.choosing import NARROW, SHORT, Choosing
from shared.tutor.spacing import roomy
from shared.ui.figures import FigureView
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Row, Space, Stack
from shared.ui.panels import Drawing, picture
from shared.ui.widget import Widget


def furnished(art: str, room: Room, drawing: Widget, caption: Widget | None = None) -> Widget:
    """A board under a picture of where it is, when there is height for one."""
    if room.wide and not roomy(room):
        return Column(drawing.grown(), caption, gap=6)

    def paint(painter: Painter, box: Box) -> None:
        if box.h > 56:
            painter.picture(art, box.fitted(painter.library.aspect(art), 1))

    return Limited(Column(Drawing(paint).grown(), drawing, caption, gap=14), height=350)


class Measuring(Choosing):
    task: Sizing

    def __init__(self, task: Sizing, art: str) -> None:
        super().__init__(task)
        self.art = art

    def pick(self, option: Option) -> None:
        self.picked_at = self.stage.now
        super().pick(option)

    def board(self, room: Room) -> Widget:
        """The piece that was found joins the limits, to show why it serves."""
        shown, start = self.task.shown, -1e9
        if self.solved and (piece := self.tried[-1].fraction):
            shown, start = self.task.fitted(piece), self.picked_at
        assert isinstance(shown, Figure)
        least = 1.4 if roomy(room) else 0.45 if room.wide else 1.05
        return furnished(self.art, room, FigureView(shown, self.theme.tones, start=start, least=least))


class Quizzing(Choosing):
    def board(self, room: Room) -> Widget | None:
        board = super().board(room)
        if board is None and roomy(room) and (self.solved or not room.wide):
            explorer = None if self.solved else picture("explorer-think", (0, 0)).grown()
            return Limited(Row(explorer, picture("chart", (0, 0)).grown(2.4), gap=0), height=200)
        return board

    def controls(self, room: Room) -> Widget:
        if not self.task.shown and (room.width > NARROW or not room.wide):
            longest = max(len(option.text) for option in self.task.options)
            columns = 2 if room.wide or longest <= SHORT else 1
            buttons = answers(*self.buttons(32 if longest <= SHORT else 24 if longest < 24 else 19), columns=columns)
            return Stack(Space(0, 0 if room.wide else 330 / columns), buttons)
        return super().controls(room)
