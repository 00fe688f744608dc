"""The laboratory: choose a piece, predict how many make the whole, then add them and see."""

from collections.abc import Sequence
from functools import partial
from random import Random

from games.ilha_das_medidas.rules.modes import PIECES, lab
from games.ilha_das_medidas.screens.picking import furnished
from shared.draw.geometry import Box
from shared.maths.choices import Option
from shared.maths.figures import Figure, Label, Shape, Slab, brace, figure
from shared.maths.pictures import FRAME, bar_parts, equal_cut
from shared.maths.tasks import Choice
from shared.maths.written import counted, unit
from shared.tutor.answers import answers
from shared.tutor.exercise import Exercise
from shared.tutor.spacing import roomy
from shared.ui.buttons import Button
from shared.ui.figures import FigureView
from shared.ui.fitting import Room
from shared.ui.layout import Limited
from shared.ui.text import TITLE, Text
from shared.ui.widget import Widget

WHOLE = Box(0, 30, 300, 66)


class Laboratory(Exercise):
    task: Choice

    def __init__(self, untested: Sequence[int], random: Random) -> None:
        """`untested` are the denominators still on offer, so that one easy piece cannot be used over and over."""
        self.untested, self.random = untested, random
        self.bottom = self.added = 0
        self.added_at = 0.0
        self.prediction: Option | None = None
        self.can_hint = False
        if len(untested) == 1:
            self.take(untested[0])

    @property
    def prompt(self) -> str:
        if not self.bottom:
            return "Escolha uma hipótese: com qual peça vamos montar 1 inteiro?"
        if self.prediction is None:
            return self.task.prompt
        return f"Sua previsão: {counted(int(self.prediction.text), 'peça', 'peças')}. Vamos testar!"

    def take(self, bottom: int) -> None:
        self.bottom, self.task, self.can_hint = bottom, lab(unit(bottom), self.random), True

    def choose(self, bottom: int) -> None:
        self.take(bottom)
        self.stage.turn(TITLE)

    def predict(self, option: Option) -> None:
        self.prediction, self.can_hint = option, False
        self.stage.turn(TITLE)

    def add(self) -> None:
        self.added, self.added_at = self.added + 1, self.stage.now
        if self.added == self.bottom and (prediction := self.prediction):
            if not prediction.right:
                self.added, self.prediction, self.can_hint = 0, None, True
            self.submit(lambda: self.task.judge(prediction))

    def figure(self) -> Figure:
        shapes: list[Shape] = [
            Label("1 inteiro", (150, 9), 16),
            *brace(0, 300, 21, "ink", 0, opens=1),
            Slab(WHOLE, "frame", 7 + FRAME),
            Slab(WHOLE.inset(FRAME), "empty", 7),
        ]
        for at, part in enumerate(bar_parts(WHOLE, equal_cut(self.bottom or 1))[: self.added]):
            beat = 0.01 if at == self.added - 1 else 0
            shapes += [
                Slab(part, "first", 6, beat),
                Label(f"1/{self.bottom}", part.centre, 16 if self.bottom > 5 else 22, "on_fill", beat),
            ]
        return figure(300, 96, shapes, f"Barra de 1 inteiro, com {counted(self.added, 'peça', 'peças')}")

    def board(self, room: Room) -> Widget:
        counter = f"{self.added}/{self.bottom} peças" if self.prediction else ""
        return furnished(
            "shelf",
            room,
            FigureView(
                self.figure(),
                self.theme.tones,
                start=self.added_at,
                least=1.5 if roomy(room) else 0.9 if room.wide else 1.1,
            ),
            Text(counter, 20, self.theme.tones["accent"], bold=True, stack=False),
        )

    def controls(self, room: Room) -> Widget:
        plain, size = self.theme.plain, 30 if roomy(room) else 24
        if not self.bottom:
            pieces: list[Widget] = [
                Button(f"1/{each}", partial(self.choose, each), plain, size=size, enabled=each in self.untested)
                for each in PIECES
            ]
            return answers(*pieces, columns=3)
        if self.prediction is None:
            return answers(
                *(Button(each.text, partial(self.predict, each), plain, size=size) for each in self.task.options),
                columns=2,
            )
        return Limited(Button("Adicionar peça", self.add, self.theme.main), height=72)
