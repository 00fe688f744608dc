"""Putting cards in order, one tap at a time."""

from functools import partial

from shared.maths.tasks import Ordering
from shared.maths.written import Written
from shared.tutor.answers import answers
from shared.tutor.exercise import Exercise
from shared.tutor.spacing import roomy
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space, Stack
from shared.ui.panels import Appear, Panel
from shared.ui.text import Text
from shared.ui.widget import Widget


class Sorting(Exercise):
    task: Ordering

    def __init__(self, task: Ordering) -> None:
        self.task = task
        self.placed_at: list[float] = []

    @property
    def placed(self) -> list[Written]:
        return self.task.answer[: len(self.placed_at)]

    def pick(self, card: Written) -> None:
        verdict = self.task.judge(len(self.placed_at), card)
        if verdict is None or verdict.right:
            self.placed_at.append(self.stage.now)
        if verdict is not None:
            self.submit(lambda: verdict)

    def spoken(self) -> list[str]:
        return [str(card) for card in self.task.cards]

    def slot(self, at: int, height: float) -> Widget:
        """The next one to fill is lit."""
        tones, due = self.theme.tones, at == len(self.placed_at)
        face: Widget = Text("?" * due, height * 0.36, tones["accent"], bold=True)
        if at < len(self.placed_at):
            face = Appear(Text(str(self.placed[at]), height * 0.34, bold=True), self.placed_at[at], pop=True)
        edge = tones["accent" if due else "frame"]
        return Panel(Stack(Space(0, height), face), tones["empty"], edge=edge, line=2.5, pad=(2, 4), radius=12)

    def board(self, room: Room) -> Widget:
        sign, *ends = (">", "maior", "menor") if self.task.descending else ("<", "menor", "maior")
        row: list[Widget] = []
        for at in range(len(self.task.cards)):
            row += [Text(sign, 22, bold=True), self.slot(at, 88 if roomy(room) else 72).grown()]
        first, last = (Text(end, 17, self.theme.muted, bold=True) for end in ends)
        return Limited(Column(Row(*row[1:], gap=4), Padded(Row(first, Space().grown(), last), 6, 0), gap=6), 460)

    def controls(self, room: Room) -> Widget:
        size, height = (32, 100) if roomy(room) else (25, 0)
        cards = [
            Button(
                str(card),
                partial(self.pick, card),
                self.theme.plain,
                size=size,
                height=height,
                pad=4,
                enabled=card not in self.placed,
            )
            for card in self.task.cards
        ]
        in_a_row = self.needs_width or not (room.wide or roomy(room))
        return answers(*cards, columns=len(cards) if in_a_row else 2)
