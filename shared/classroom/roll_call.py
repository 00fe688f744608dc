"""Who is about to work, and what others have handed in on this device."""

from collections.abc import Callable
from functools import partial

from shared.app.exits import own_tab_link
from shared.app.stage import Stage
from shared.classroom.handing import Handing
from shared.classroom.look import CHALK, MAIN, PINK, PLAIN, QUIET, THEME, YELLOW, Blackboard, page
from shared.draw import icons
from shared.school.result import MOST_PUPILS, Result
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Row, Space, Stack, grid
from shared.ui.panels import icon
from shared.ui.text import Heading, Text
from shared.ui.widget import Widget

CODES_PER_QR = 8


class RollCall(Blackboard):
    def __init__(self, stage: Stage, task: str, earlier: list[Result], chosen: Callable[[int], None]) -> None:
        self.stage, self.task, self.earlier, self.chosen = stage, task, earlier, chosen
        self.typed, self.refused = "", False

    def type(self, digit: str) -> None:
        self.typed, self.refused = (("" if self.refused else self.typed) + digit).lstrip("0")[:3], False
        self.stage.platform.announce(self.typed)

    def erase(self) -> None:
        self.typed, self.refused = self.typed[:-1], False

    def begin(self) -> None:
        self.refused = not 1 <= int(self.typed or 0) <= MOST_PUPILS
        if self.refused:
            self.stage.platform.announce(self.note())
        else:
            self.chosen(int(self.typed))

    def key(self, name: str) -> None:
        if name in [*"0123456789"]:
            self.type(name)
        elif name == "Backspace":
            self.erase()
        elif name == "Enter":
            self.begin()

    def note(self) -> str:
        return f"O número vai de 1 a {MOST_PUPILS}." if self.refused else self.task

    def view(self, room: Room) -> Widget:
        def digit(text: str) -> Widget:
            return Button(text, partial(self.type, text), PLAIN, size=26)

        keys = grid(
            *map(digit, "123456789"),
            Button("Apagar", self.erase, QUIET, face=icon(icons.BACK, 24, CHALK)),
            digit("0"),
            Button("Começar", self.begin, MAIN, size=16, pad=2),
            columns=3,
            gap=6,
            grow=1,
        )
        shelf = Shelf(self.stage, self.earlier, lambda: self.stage.go(self))
        results = Button(f"Entregues: {len(self.earlier)}", partial(self.stage.go, shelf), QUIET, size=13, pad=8)
        extras = [each for each in (results if self.earlier else None, own_tab_link(self.stage, QUIET, 12)) if each]
        asking = Column(
            Heading("Qual é o seu número da chamada?", 21),
            Limited(THEME.panel(Stack(Space(0, 52), Text(self.typed or "?", 42, YELLOW, bold=True)), (8, 0)), 150),
            Text(self.note(), 15, PINK if self.refused else CHALK),
            gap=8,
        )
        pad, foot = Limited(keys, 340, 320), Row(*(each.grown() for each in extras), gap=4) if extras else None
        if room.wide:
            return page(Row(Column(asking, foot).grown(), pad.grown()), True)
        return page(Limited(Column(asking, pad.grown(), foot, gap=14), 340, 560), False)


class Shelf(Handing):
    """For the teacher, who reads several pupils' codes in one go."""

    def __init__(self, stage: Stage, results: list[Result], back: Callable[[], None]) -> None:
        super().__init__(stage)
        self.results, self.back, self.first = results, back, 0

    @property
    def shown(self) -> list[Result]:
        return self.results[self.first : self.first + CODES_PER_QR]

    def enter(self) -> None:
        self.draw(" ".join(result.code for result in self.shown))

    def turn(self) -> None:
        self.first = self.first + CODES_PER_QR if self.first + CODES_PER_QR < len(self.results) else 0
        self.enter()

    def key(self, name: str) -> None:
        if name == "Escape":
            self.back()

    def view(self, room: Room) -> Widget:
        codes = Column(*(Text(f"Nº {each.roll}: {each.spaced}", 13, CHALK) for each in self.shown), gap=0)
        buttons = Row(
            Button("Voltar", self.back, PLAIN, size=15).grown(),
            self.copy_button("Copiar todos", "\n".join(result.code for result in self.results)),
            Button("Outros", self.turn, PLAIN, size=15) if len(self.results) > CODES_PER_QR else None,
            gap=6,
        )
        title, picture = Heading("Entregues neste aparelho", 19), self.picture("Código QR com estes resultados")
        if room.wide:
            return page(Row(picture.grown(2), Column(title, codes.grown(), buttons, gap=4).grown(3)), True)
        advice = Text("Na página para professores, use Resultados e Ler com a câmera.", 14, CHALK)
        return page(Column(title, advice, picture.grown(), codes, buttons), False)
