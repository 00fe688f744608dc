"""The island's multiple-choice modes: finding a piece, planning with one, and the Desafio."""

from games.ilha_das_medidas.rules.modes import Sizing
from games.ilha_das_medidas.screens.look import roomy
from shared.maths.choices import Option
from shared.maths.figures import Figure
from shared.tutor.answers import answers
from shared.tutor.choosing import SHORT, Choosing
from shared.ui.figures import FigureView
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Row, Space, Stack
from shared.ui.panels import picture
from shared.ui.widget import Widget


def five_answers(buttons: list[Widget]) -> Widget:
    """Three over two, so that the grid has no hole."""
    return answers(*(Row(*(each.grown() for each in row), gap=7) for row in (buttons[:3], buttons[3:])))


def furnished(art: str, room: Room, *board: Widget) -> Widget:
    """A board under a picture of where it is, when there is height for one."""
    if room.wide and not roomy(room):
        return Column(*board, gap=6)
    return Limited(Column(picture(art, (0, 0)).grown(), *board, gap=14), height=330)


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
        bars = FigureView(
            shown, self.theme.tones, start=start, least=1.2 if roomy(room) else 0.45 if room.wide else 0.9
        )
        return furnished(self.art, room, bars) if roomy(room) or not room.wide else bars

    def controls(self, room: Room) -> Widget:
        if len(self.task.options) == 5 and not (room.wide and room.width < 700):
            return five_answers(self.buttons(22))
        return super().controls(room)


class Quizzing(Choosing):
    def board(self, room: Room) -> Widget | None:
        board = super().board(room)
        if board is None and roomy(room) and (self.solved or not room.wide):
            explorer = None if self.solved else picture("explorer-think", (0, 0)).grown()
            return Limited(Row(explorer, picture("chart", (0, 0)).grown(2.4), gap=0), height=200)
        return board

    def controls(self, room: Room) -> Widget:
        if (roomy(room) or room.width > 700) and not self.task.shown and not self.task.options[0].figure:
            longest = max(len(option.text) for option in self.task.options)
            columns = 2 if room.wide or longest <= SHORT else 1
            buttons = answers(*self.buttons(24 if longest < 24 else 19), columns=columns)
            return Stack(Space(0, 0 if room.wide else 330 / columns), buttons)
        return super().controls(room)
