"""Where a lesson stops: a pause, its end, or a link that cannot be read."""

from collections.abc import Callable, Mapping

from shared.app.stage import Stage
from shared.classroom.handing import Handing
from shared.classroom.look import CHALK, EDGE, GREEN, MAIN, PINK, PLAIN, THEME, YELLOW, Blackboard, page
from shared.draw import icons
from shared.school.result import Result
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Row, Stack, grid
from shared.ui.panels import Appear, Sparkling, icon, meter
from shared.ui.text import Heading, Text
from shared.ui.widget import Widget

Choices = Mapping[str, Callable[[], None]]
"""Buttons by their names. The first is the main one."""


def buttons(choices: Choices, columns: int) -> Widget:
    first, *rest = (
        Button(name, choices[name], PLAIN if at else MAIN, size=15 if at else 18, pad=6)
        for at, name in enumerate(choices)
    )
    return Column(first, grid(*rest, columns=min(columns, len(rest)), gap=6) if rest else None, gap=6)


class Notice(Blackboard):
    def __init__(self, title: str, words: str, choices: Choices, share: float | None = None) -> None:
        self.title, self.words, self.choices, self.share = title, words, choices, share

    def view(self, room: Room) -> Widget:
        words = Column(
            Heading(self.title, 24, YELLOW),
            Text(self.words, 17),
            None if self.share is None else meter(self.share, GREEN, EDGE, 12),
        )
        content = Column(THEME.panel(words), buttons(self.choices, 2) if self.choices else None, gap=14)
        return page(Limited(content, 440), room.wide)


def damaged_link() -> Notice:
    words = "Parte dele se perdeu ou mudou no caminho. Peça o link de novo a quem passou a tarefa."
    return Notice("Este link está com defeito", words, {})


class End(Handing):
    """With `closing`, the result has gone by other means, and those words stand in for the code."""

    def __init__(self, stage: Stage, result: Result, score: str, closing: str, choices: Choices) -> None:
        super().__init__(stage)
        self.result, self.score, self.closing, self.choices = result, score, closing, choices

    def enter(self) -> None:
        self.opened_at = self.stage.now
        if not self.closing:
            self.draw(self.result.code)

    def medal(self) -> Widget:
        badge = Stack(icon(icons.DOT, 130, EDGE), icon(icons.STAR, 96, YELLOW))
        return Appear(badge, self.opened_at, pop=True)

    def view(self, room: Room) -> Widget:
        result = self.result
        title = "Tarefa completa!" if result.answered == result.plan.length else "Tarefa entregue!"
        heading = Sparkling(Heading(title, 25, YELLOW), self.opened_at + 0.2, (YELLOW, GREEN, PINK))
        top = Column(heading, Text(self.score, 17, bold=True), gap=0)
        if self.closing:
            proof = Column(self.medal(), Text(self.closing, 17, CHALK))
        else:
            proof = Column(
                Text(f"Número {result.roll}: mostre ou envie este código.", 14, CHALK),
                self.picture("Código QR do seu resultado").grown(),
                Text(result.spaced, 20, bold=True),
                gap=6,
            )
        copy = None if self.closing else self.copy_button("Copiar o código", result.code)
        acts = Column(copy, buttons(self.choices, 2) if self.choices else None, gap=6)
        if room.wide:
            return page(Row(THEME.panel(proof, (8, 8)).grown(6), Column(top, acts).grown(5)), True)
        content = Column(top, THEME.panel(proof, (8, 10)).grown(), acts)
        return page(Limited(content, height=420) if self.closing else content, False)
