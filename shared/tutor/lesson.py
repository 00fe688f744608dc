"""The screen that asks one task after another, with hints, explanations and second tries."""

from typing import Literal

from shared.app.scene import Scene
from shared.app.stage import Stage
from shared.draw import icons
from shared.maths.attempt import HINTS, Attempt
from shared.maths.learner import learner_of
from shared.maths.tasks import Choice, Ordering, Painting, Placing, Task, Verdict
from shared.tutor.cards import hint_card, wrong_card
from shared.tutor.choosing import Choosing
from shared.tutor.exercise import Exercise
from shared.tutor.listening import listen_button
from shared.tutor.ordering import Sorting
from shared.tutor.painting import Building
from shared.tutor.placing import Sliding
from shared.tutor.theme import Theme
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space, Stack
from shared.ui.panels import Appear, Sparkling, icon
from shared.ui.text import TITLE, Heading, Text
from shared.ui.widget import Widget

ONWARD = "onward"


def exercise_for(task: Task) -> Exercise:
    if isinstance(task, Painting):
        return Building(task)
    if isinstance(task, Placing):
        return Sliding(task)
    if isinstance(task, Ordering):
        return Sorting(task)
    assert isinstance(task, Choice)
    return Choosing(task)


class Lesson(Scene):
    """A game fills in the methods at the top."""

    theme: Theme
    back_name: str
    right_title: str
    wrong_title: str

    def next_exercise(self) -> Exercise:
        raise NotImplementedError

    def answered(self, verdict: Verdict) -> None:
        """Called for every answer, before the attempt counts it."""

    def onward(self) -> None:
        """The child has seen the card of a right answer."""
        self.ask()

    def back(self) -> None:
        raise NotImplementedError

    def heading(self) -> Widget:
        raise NotImplementedError

    def reward(self) -> str:
        """Shown on the card of a right answer."""
        return ""

    def portrait(self) -> Widget | None:
        """Who stands beside that card."""
        return None

    def __init__(self, stage: Stage) -> None:
        self.stage, self.learner = stage, learner_of(stage.profile)

    def enter(self) -> None:
        self.ask()

    def show(self, state: Literal["working", "hint", "wrong", "right"]) -> None:
        self.state, self.changed_at = state, self.stage.now
        self.stage.turn(TITLE if state == "working" else ONWARD)

    def ask(self) -> None:
        self.exercise, self.attempt = self.next_exercise(), Attempt(self.learner)
        self.exercise.attach(self.stage, self.theme, self.judged)
        self.show("working")

    def judged(self, verdict: Verdict) -> None:
        self.answered(verdict)
        self.attempt.answer(self.exercise.task, verdict)
        self.why = verdict.why
        self.show("right" if verdict.right else "wrong")
        self.stage.platform.announce(" ".join(self.words()))

    def hint(self) -> None:
        self.attempt.hint()
        self.show("hint")
        self.stage.platform.announce(" ".join(self.words()))

    def words(self) -> list[str]:
        """What the screen is saying now, for "Ouvir" and for screen readers."""
        if self.state == "working":
            return [self.exercise.prompt, *self.exercise.spoken()]
        task = self.exercise.task
        if self.state == "right":
            return [self.right_title, task.fact]
        if self.state == "wrong" and self.why:
            return [self.wrong_title, self.why.sentence]
        return [(task.hints.nudge, task.hints.figure().alt, task.hints.step)[self.attempt.hints - 1]]

    def key(self, name: str) -> None:
        if name == "Escape":
            self.back()
        elif self.state == "working":
            self.exercise.key(name)

    def header(self, listen: Widget | None) -> Widget:
        look, exercise = self.theme.quiet, self.exercise
        hint = f"Pista {min(HINTS, self.attempt.hints + 1)}/{HINTS}"
        face = Text(hint, 14, self.theme.tones["accent"], bold=True, stack=False)
        usable = self.state != "right" and exercise.can_hint
        return Row(
            Button(self.back_name, self.back, look, face=icon(icons.BACK, 22, look.ink)),
            self.heading().grown(),
            listen,
            Button(hint, self.hint, look, key="hint", face=face, enabled=usable, pad=8),
            gap=8,
        )

    def right_card(self, room: Room) -> Widget:
        theme, tones = self.theme, self.theme.tones
        words = Column(
            Text(self.right_title, 19, tones["good"], bold=True),
            Text(self.exercise.task.fact, 16),
            Text(self.reward(), 16, tones["accent"], bold=True) if self.reward() else None,
            gap=2,
        )
        card = Appear(theme.card(Row(self.portrait(), words.grown(), gap=6), tones["good"]), self.changed_at, pop=True)
        onward = Button("Próxima", self.onward, theme.main, key=ONWARD)
        sparkling = Sparkling(card, self.changed_at, [tones["accent"]]).grown(3)
        if room.wide and self.exercise.needs_width:
            return Row(sparkling, Limited(onward, height=64).grown())
        return Column(sparkling, onward, gap=8)

    def body(self, room: Room) -> Widget:
        theme, exercise, small = self.theme, self.exercise, room.height < (480 if room.wide else 740)
        if self.state in ("hint", "wrong"):
            if self.state == "wrong" and self.why is not None:
                card, text = (
                    wrong_card(theme, self.wrong_title, self.why, self.changed_at, small=small),
                    "Tentar de novo",
                )
            else:
                card, text = (
                    hint_card(theme, exercise.task.hints, self.attempt.hints, self.changed_at, small=small),
                    "Entendi",
                )
            again = Button(text, lambda: self.show("working"), theme.main, key=ONWARD, size=18)
            if room.wide:
                return Row(card.grown(7), Limited(again, height=64).grown(2))
            return Column(card.grown(), again, gap=8)
        board = exercise.board(room)
        controls = self.right_card(room) if self.state == "right" else exercise.controls(room)
        if board is None:
            return Limited(controls, 720 if self.state == "working" else 460, 420 if self.state == "working" else 260)
        note = Text(exercise.note, 15, theme.tones["accent"], bold=True) if exercise.note else None
        framed = theme.panel(Column(board.grown(), note, gap=2), (10, 6))
        if room.wide and not exercise.needs_width:
            return Row(framed.grown(5), Limited(controls, height=300).grown(4))
        least = Space(0, 0 if room.wide or exercise.needs_width else room.height * 0.24)
        return Column(framed.grown(), Stack(least, controls), gap=8)

    def view(self, room: Room) -> Widget:
        long = len(self.exercise.prompt) > 56
        listen = listen_button(self.stage, self.theme.quiet, *self.words())
        prompt = Row(
            Heading(self.exercise.prompt, 17 if long else 20).grown(),
            Limited(listen, height=48) if listen and not room.wide else None,
        )
        header = self.header(listen if room.wide else None)
        page = Column(header, prompt, self.body(room).grown(), gap=6 if room.wide else 10)
        return Padded(Limited(page, *((920, 560) if room.wide else (560, 860))), 12, 8)
