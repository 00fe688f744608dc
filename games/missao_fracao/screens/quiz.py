"""The game screen: one question after another."""

from collections.abc import Callable
from functools import partial

from games.missao_fracao import MANIFEST
from games.missao_fracao.rules.match import BEST_SCORE, QUESTIONS_PER_ROUND, Match
from games.missao_fracao.rules.questions import Dealer, explain, truth
from games.missao_fracao.screens import cards
from games.missao_fracao.screens.look import (
    BLUE,
    GREEN,
    MIST,
    NEXT,
    ORANGE,
    PANEL_EDGE,
    PLAIN,
    PURPLE,
    QUIET,
    RED,
    YELLOW,
    Screen,
)
from games.missao_fracao.screens.summary import Summary
from shared.app.stage import Stage
from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.maths.choices import Option
from shared.ui.answers import answer_button, answers
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space
from shared.ui.panels import Appear, Drawing, Sparkling
from shared.ui.text import TITLE, Text
from shared.ui.widget import Widget

RIGHT_CARD_S = 1.7


class Quiz(Screen):
    def __init__(self, stage: Stage, to_menu: Callable[[], None]) -> None:
        super().__init__(stage)
        self.to_menu = to_menu
        self.save = stage.profile.save(MANIFEST.slug)
        self.best_before = BEST_SCORE.read(self.save)
        self.dealer = Dealer(stage.random)
        self.match = Match()
        self.points = 0

    def enter(self) -> None:
        self.question = self.dealer.deal(self.match.level)
        self.chosen: Option | None = None
        self.changed_at = self.stage.now

    def answer(self, option: Option) -> None:
        stage, before = self.stage, self.match
        self.chosen, self.changed_at = option, stage.now
        self.match = before.after(option.right)
        self.points = self.match.score - before.score
        BEST_SCORE.offer(self.save, self.match.score)
        stage.focus("Próxima")
        if option.right:
            stage.platform.announce(f"{cards.RIGHT_TITLE} {truth(self.question)}")
            if not stage.assistive:
                stage.clock.after(RIGHT_CARD_S, self.advance)
        else:
            why = explain(self.question, option).sentence
            stage.platform.announce(f"{cards.WRONG_TITLE} {why} {truth(self.question)}")

    def advance(self) -> None:
        if self.match.round_is_over:
            record = self.match.score > self.best_before
            self.stage.go(Summary(self.stage, self.match, record, lambda: self.stage.go(self), self.to_menu))
        else:
            self.stage.turn(TITLE)
            self.enter()

    def key(self, name: str) -> None:
        self.stage.clock.cancel_timers()  # Someone on a keyboard moves on when ready.
        if name == "Escape":
            self.to_menu()

    def paint_round(self, painter: Painter, box: Box) -> None:
        done = self.match.answered % QUESTIONS_PER_ROUND
        share = 1 if self.match.round_is_over and self.chosen else done / QUESTIONS_PER_ROUND
        track = box.centred(box.w, 6)
        painter.box(track, PANEL_EDGE, 3)
        painter.box(track._replace(w=track.w * share), PURPLE, 3)

    def option(self, option: Option) -> Widget:
        marked = self.chosen is not None and (option.right or option == self.chosen)
        return answer_button(
            option.text,
            partial(self.answer, option),
            PLAIN._replace(edge=(GREEN if option.right else RED) if marked else None),
            verdict=option.right if marked else None,
            enabled=self.chosen is None,
        )

    def board(self, room: Room) -> Widget:
        if self.chosen is None:
            return Appear(cards.question_panel(self.question, answered=False, small=False), self.changed_at)
        small = room.height < (480 if room.wide else 740)
        if not self.chosen.right:
            why = explain(self.question, self.chosen)
            return Appear(cards.wrong_card(self.question, why, self.changed_at, small=small), self.changed_at)
        panel = cards.question_panel(self.question, answered=True, small=small)
        card = Appear(cards.right_card(self.points), self.changed_at, pop=True)
        return Column(panel.grown(), Sparkling(card, self.changed_at, (YELLOW, GREEN, BLUE, ORANGE)), gap=8)

    def view(self, room: Room) -> Widget:
        match = self.match
        counters = Row(
            Text(f"Sequência {match.streak}", 15, PURPLE, bold=True),
            Drawing(self.paint_round).grown(),
            Text(f"{match.right}/{match.answered} acertos", 15, MIST, stack=False),
            gap=14,
        )
        options, board = answers(*map(self.option, self.question.options)), self.board(room)
        if room.wide:
            body: Widget = Row(board.grown(5), options.grown(3), gap=14)
        else:
            tall = Space(height=min(250, room.height * 0.27))
            body = Column(board.grown(), Row(tall, options.grown(), gap=0), gap=12)
        onward = Appear(Button("Próxima", self.advance, NEXT), self.changed_at, pop=True) if self.chosen else Space()
        menu = Button("Menu", self.to_menu, QUIET, size=15)
        footer = Row(menu, Space().grown(5 if room.wide else 0), Limited(onward).grown(3.4))
        score = f"Pontos {match.score} • Nível {match.level}"
        return self.page(room, "MISSÃO FRAÇÃO", score, Padded(counters, 2, 0), body.grown(), footer)
