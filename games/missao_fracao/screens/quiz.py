"""The game screen: one question after another."""

from collections.abc import Callable
from functools import partial

from games.missao_fracao import MANIFEST
from games.missao_fracao.rules.match import BEST_SCORE, QUESTIONS_PER_ROUND, Match
from games.missao_fracao.rules.questions import Dealer, explain, record, spoken, truth
from games.missao_fracao.screens import cards
from games.missao_fracao.screens.look import (
    BLUE,
    GREEN,
    MIST,
    NEXT,
    ORANGE,
    PURPLE,
    QUIET,
    THEME,
    YELLOW,
    Screen,
)
from games.missao_fracao.screens.summary import Summary
from shared.app.stage import Stage
from shared.maths.choices import Option
from shared.maths.learner import learner_of
from shared.tutor.answers import answer_button, answers
from shared.tutor.listening import listen_button
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Padded, Row, Space, Stack
from shared.ui.panels import Appear, Sparkling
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
        self.new_level: int | None = None

    def enter(self) -> None:
        self.question = self.dealer.deal(self.match.level)
        self.chosen: Option | None = None
        self.changed_at = self.stage.now

    def answer(self, option: Option) -> None:
        stage, before = self.stage, self.match
        self.chosen, self.changed_at = option, stage.now
        self.match = before.after(option.right)
        self.points = self.match.score - before.score
        self.new_level = self.match.level if self.match.level > before.level else None
        BEST_SCORE.offer(self.save, self.match.score)
        record(learner_of(stage.profile), self.question, option)
        stage.focus("Próxima")
        if option.right:
            stage.platform.announce(f"{cards.RIGHT_TITLE} {truth(self.question)}")
            if not stage.assistive:
                stage.clock.after(RIGHT_CARD_S, self.advance)
        else:
            self.dealer.missed(self.question, option)
            why = explain(self.question, option).sentence
            stage.platform.announce(f"{cards.WRONG_TITLE} {why} {truth(self.question)}")

    def advance(self) -> None:
        if self.match.round_is_over:
            new_best = self.match.score > self.best_before
            self.stage.go(Summary(self.stage, self.match, new_best, lambda: self.stage.go(self), self.to_menu))
        else:
            self.stage.turn(TITLE)
            self.enter()

    def key(self, name: str) -> None:
        self.stage.clock.cancel_timers()  # Someone on a keyboard moves on when ready.
        if name == "Escape":
            self.to_menu()

    def option(self, option: Option, room: Room) -> Widget:
        marked = self.chosen is not None and (option.right or option == self.chosen)
        size = 21 if room.height < (480 if room.wide else 800) else 26
        if room.wide and room.height >= 540:
            size = 32
        return answer_button(
            option, partial(self.answer, option), THEME, marked=marked, enabled=not self.chosen, size=size
        )

    def board(self, room: Room) -> Widget:
        tall = room.height >= (540 if room.wide else 800)
        if self.chosen is None:
            return Appear(
                cards.question_panel(self.question, answered=False, scale=1.4 if tall else 1), self.changed_at
            )
        small = room.height < (480 if room.wide else 740)
        if not self.chosen.right:
            why = explain(self.question, self.chosen)
            return cards.explained_card(self.question, why, self.changed_at, small=small)
        panel = cards.question_panel(self.question, answered=True, scale=0.66 if small else 1.2 if tall else 1)
        card = Appear(cards.right_card(self.points, self.new_level), self.changed_at, pop=True)
        return Column(panel.grown(), Sparkling(card, self.changed_at, (YELLOW, GREEN, BLUE, ORANGE)), gap=8)

    def view(self, room: Room) -> Widget:
        match = self.match
        done = QUESTIONS_PER_ROUND if match.round_is_over and self.chosen else match.answered % QUESTIONS_PER_ROUND
        counters = Row(
            Text(f"Sequência {match.streak}", 15, PURPLE, bold=True),
            cards.flight(done - bool(self.chosen), done, QUESTIONS_PER_ROUND, self.changed_at).grown(),
            Text(f"{match.right}/{match.answered} acertos", 15, MIST, stack=False),
            gap=8,
        )
        options, board = answers(*(self.option(each, room) for each in self.question.options)), self.board(room)
        if room.wide:
            body: Widget = Row(board.grown(5), options.grown(3), gap=14)
        else:
            tall = Space(height=min(250, room.height * 0.27))
            body = Column(board.grown(), Row(tall, options.grown(), gap=0), gap=12)
        onward = Appear(Button("Próxima", self.advance, NEXT), self.changed_at, pop=True) if self.chosen else None
        menu = Button("Menu", self.to_menu, QUIET, size=15)
        listen = listen_button(self.stage, QUIET, *spoken(self.question, self.chosen))
        footer = Row(menu, listen, Space().grown(5 if room.wide else 0), Stack(Space(0, 48), onward).grown(3.4))
        score = f"Pontos {match.score} • Nível {match.level}"
        return self.page(room, "MISSÃO FRAÇÃO", score, Padded(counters, 2, 0), body.grown(), footer)
