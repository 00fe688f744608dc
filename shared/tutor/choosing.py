"""Multiple choice."""

from functools import partial

from shared.maths.choices import Option
from shared.maths.tasks import Choice
from shared.tutor.answers import answer_button, answers
from shared.tutor.exercise import Exercise
from shared.ui.figures import FigureView
from shared.ui.fitting import Room
from shared.ui.text import Text
from shared.ui.widget import Widget

SHORT = 8
"""Options of up to this many characters fit side by side."""


class Choosing(Exercise):
    task: Choice

    def __init__(self, task: Choice, letters: str = "") -> None:
        self.task, self.letters = task, letters
        self.tried: list[Option] = []

    def pick(self, option: Option) -> None:
        self.tried.append(option)
        self.submit(lambda: self.task.judge(option))

    def spoken(self) -> list[str]:
        shown = self.task.shown
        return [shown if isinstance(shown, str) else "", *(each.text for each in self.task.options if not each.figure)]

    def board(self, room: Room) -> Widget | None:
        shown = self.task.shown
        if self.solved and not shown and (picture := self.tried[-1].figure):
            shown = picture
        if isinstance(shown, str):
            return (
                Text(shown, 34 if len(shown) > SHORT else 46, self.theme.tones["accent"], bold=True) if shown else None
            )
        return FigureView(shown, self.theme.tones, least=0.55)

    def buttons(self, size: float) -> list[Widget]:
        return [
            answer_button(
                option,
                partial(self.pick, option),
                self.theme,
                marked=option in self.tried,
                enabled=option not in self.tried,
                size=size,
                letter=self.letters[at : at + 1],
            )
            for at, option in enumerate(self.task.options)
        ]

    def controls(self, room: Room) -> Widget:
        options = self.task.options
        longest = max(len(option.text) for option in options)
        buttons = self.buttons(22 if longest <= SHORT else 19 if longest < 20 else 16)
        alone_and_wide = room.wide and not self.task.shown
        if options[0].figure:
            round_ones = options[0].figure.width < 2 * options[0].figure.height
            columns = 3 if round_ones and (room.wide != bool(self.task.shown)) else 1
        elif len(options) > 3 and (longest <= SHORT or room.wide):
            cramped = room.wide and room.width < 700
            columns = 3 if len(options) > 4 and not cramped else 2
        else:
            columns = 3 if alone_and_wide else 1
        return answers(*buttons, columns=columns)
