"""The screen that asks one task after another, with hints, explanations and second tries."""

from typing import Literal

from shared.app.scene import Scene
from shared.app.stage import Stage
from shared.draw import icons
from shared.maths.attempt import HINTS, Attempt
from shared.maths.learner import learner_of
from shared.maths.tasks import Choice, Ordering, Painting, Placing, Task, Verdict
from shared.tutor.cards import hint_card, right_card, wrong_card
from shared.tutor.choosing import Choosing
from shared.tutor.exercise import Exercise
from shared.tutor.listening import listen_button
from shared.tutor.ordering import Sorting
from shared.tutor.painting import Building
from shared.tutor.placing import Sliding
from shared.tutor.spacing import button_height, roomy
from shared.tutor.theme import Theme
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space, Stack
from shared.ui.panels import Appear, Sparkling, icon
from shared.ui.text import TITLE, Heading, Text
from shared.ui.widget import Widget

ONWARD = "onward"
DISMISS = {"hint": "Entendi", "wrong": "Tentar de novo", "right": "Próxima"}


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

    def portrait(self, room: Room) -> Widget:
        """What stands beside that card's words."""
        return icon(icons.CHECK, 56 if roomy(room) else 40, self.theme.tones["good"])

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

    def card(self, room: Room) -> Widget:
        theme, task, start, small = self.theme, self.exercise.task, self.changed_at, not roomy(room)
        tall = room.wide and not small and not self.exercise.needs_width
        if self.state == "right":
            card = right_card(
                theme, self.right_title, task.fact, self.reward(), self.portrait(room), small=small, tall=tall
            )
            return Sparkling(Appear(card, start, pop=True), start, [theme.tones["accent"]])
        if self.state == "wrong" and self.why:
            return wrong_card(theme, self.wrong_title, self.why, start, small=small)
        return hint_card(theme, task.hints, self.attempt.hints, start, small=small, tall=tall)

    def feedback(self, room: Room, *, sideways: bool = False) -> Widget:
        """The card, with the button that puts it away."""
        on_press = self.onward if self.state == "right" else lambda: self.show("working")
        button = Button(DISMISS[self.state], on_press, self.theme.main, key=ONWARD, height=button_height(room))
        if sideways:
            return Row(self.card(room).grown(3), Limited(button, height=64).grown())
        return Column(self.card(room).grown(), button, gap=8)

    def beside_board(self, room: Room, board: Widget, other: Widget, *, diagram: bool) -> Widget:
        """`other` is the controls or the feedback, which gets more of the room if it has a `diagram`."""
        exercise, theme = self.exercise, self.theme
        note = Text(exercise.note, 15, theme.tones["accent"], bold=True) if exercise.note else None
        framed = theme.panel(Column(board.grown(), note, gap=2), (10, 6))
        if room.wide and not exercise.needs_width:
            return Limited(Row(framed.grown(4 if diagram else 5), other.grown(5 if diagram else 4)), height=430)
        share = 0.42 if diagram else 0 if exercise.needs_width else 0.3 if roomy(room) else 0.24
        return Column(framed.grown(), Stack(Space(0, room.height * share), other), gap=8)

    def body(self, room: Room) -> Widget:
        exercise, board = self.exercise, self.exercise.board(room)
        if self.state == "working":
            if board is None:
                return Limited(exercise.controls(room), 720, 400 if room.wide else 540)
            return self.beside_board(room, board, exercise.controls(room), diagram=False)
        diagram = self.state == "wrong" or (self.state == "hint" and self.attempt.hints > 1)
        under_board = room.wide and exercise.needs_width
        if board is not None and (not diagram or (roomy(room) and not under_board)):
            return self.beside_board(room, board, self.feedback(room, sideways=under_board), diagram=diagram)
        if diagram:
            sideways = room.wide and not roomy(room)
            return Limited(self.feedback(room, sideways=sideways), 920 if sideways else 640, 420)
        return Limited(self.feedback(room), 460, 280)

    def view(self, room: Room) -> Widget:
        size = (17 if len(self.exercise.prompt) > 56 else 20) + 3 * (roomy(room) and room.width > 500)
        listen = listen_button(self.stage, self.theme.quiet, *self.words())
        prompt = Row(
            Heading(self.exercise.prompt, size).grown(),
            Limited(listen, height=48) if listen and not room.wide else None,
        )
        header = self.header(listen if room.wide else None)
        page = Column(header, prompt, self.body(room).grown(), gap=6 if room.wide else 10)
        return Padded(Limited(page, *((920, 560) if room.wide else (560, 860))), 12, 8)
