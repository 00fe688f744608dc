"""Multiple choice."""

from functools import partial

from shared.maths.choices import Option
from shared.maths.figures import Figure
from shared.maths.tasks import Choice
from shared.tutor.answers import PICTURE_SCALES, answer_button, answers
from shared.tutor.exercise import Exercise
from shared.tutor.spacing import roomy
from shared.ui.figures import FigureView
from shared.ui.fitting import Room
from shared.ui.layout import Limited, Padded
from shared.ui.text import Text
from shared.ui.widget import Widget

SHORT = 8
"""Options of up to this many characters fit side by side."""
NARROW = 700
"""A sideways screen under this width has little room beside its board."""


def _long(figure: Figure) -> bool:
    return figure.width > 2 * figure.height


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

    def common_scale(self, room: Room) -> float | None:
        """Amounts can be compared only on equal wholes, so bars among the options are as long as the board's."""
        shown, offered = self.task.shown, self.task.options[0].figure
        if isinstance(shown, str) or not offered or not (_long(shown) and _long(offered)):
            return None
        across = min(room.width, 920) * 0.44 - 60 if room.wide else min(room.width, 480) - 90
        return min(across / shown.width, 84 / shown.height)

    def board(self, room: Room) -> Widget | None:
        shown, tones = self.task.shown, self.theme.tones
        if self.solved and not shown and (picture := self.tried[-1].figure):
            shown = picture
        if isinstance(shown, str):
            brief, lengthy = (72, 40) if roomy(room) else (52, 34)
            return Text(shown, lengthy if len(shown) > SHORT else brief, tones["accent"], bold=True) if shown else None
        return Padded(FigureView(shown, tones, least=0.55, largest=self.common_scale(room) or 2), 0, 6)

    def buttons(self, size: float = 21, scales: tuple[float, float] = PICTURE_SCALES) -> list[Widget]:
        return [
            answer_button(
                option,
                partial(self.pick, option),
                self.theme,
                marked=option in self.tried,
                enabled=option not in self.tried,
                size=size,
                letter=self.letters[at : at + 1],
                scales=scales,
            )
            for at, option in enumerate(self.task.options)
        ]

    def pictures(self, room: Room, first: Figure) -> Widget:
        alone = not self.task.shown
        if scale := self.common_scale(room):
            return answers(*self.buttons(scales=(scale, scale)))
        if _long(first):
            return answers(*self.buttons(scales=PICTURE_SCALES if room.wide else (0.8, PICTURE_SCALES[1])))
        side_by_side = (alone or room.width > NARROW) if room.wide else not alone
        if side_by_side:
            return Limited(answers(*self.buttons(), columns=3), height=280 if alone else 200)
        return answers(*self.buttons())

    def controls(self, room: Room) -> Widget:
        options, alone = self.task.options, not self.task.shown
        if options[0].figure:
            return self.pictures(room, options[0].figure)
        longest = max(len(option.text) for option in options)
        size = (34 if alone else 22) if longest <= SHORT else 19 if longest < 20 else 16
        if len(options) > 3 and (longest <= SHORT or room.wide):
            columns = 3 if len(options) > 4 and not (room.wide and room.width < NARROW) else 2
        else:
            columns = 3 if room.wide and alone else 1
        if roomy(room):
            size += 10 if room.wide and longest <= SHORT else 4
        return Limited(answers(*self.buttons(size), columns=columns), height=430)
