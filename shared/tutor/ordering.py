"""Putting cards in order, one tap at a time."""

from functools import partial

from shared.maths.tasks import Ordering
from shared.maths.written import Written
from shared.tutor.answers import answers
from shared.tutor.exercise import Exercise
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Limited, Row, Space, Stack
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

    def board(self, room: Room) -> Widget:
        tones, row = self.theme.tones, []
        for at, card in enumerate(self.task.answer):
            slot: Widget = Space(0, 64)
            if at < len(self.placed_at):
                slot = Stack(
                    slot, Appear(Text(str(card), 25, tones["accent"], bold=True), self.placed_at[at], pop=True)
                )
            row += [
                Text(">" if self.task.descending else "<", 22),
                Panel(slot, tones["empty"], pad=(2, 4), radius=12).grown(),
            ]
        return Limited(Row(*row[1:], gap=5), 420, 80)

    def controls(self, room: Room) -> Widget:
        cards = [
            Button(str(card), partial(self.pick, card), self.theme.plain, size=25, enabled=card not in self.placed)
            for card in self.task.cards
        ]
        return answers(*cards, columns=2 if room.wide and not self.needs_width else len(cards))
