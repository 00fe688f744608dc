"""One stage of "Treinar", and the stop at its end."""

from collections.abc import Callable

from games.missao_fracao import MANIFEST
from games.missao_fracao.rules.path import FREE, FREE_QUESTIONS, PATH, QUESTIONS, Step, stars_for
from games.missao_fracao.screens.cards import RIGHT_TITLE, WRONG_TITLE
from games.missao_fracao.screens.look import GO, MIST, PLAIN, THEME, YELLOW, NightSky, Screen, medal, star_row
from shared.app.stage import Stage
from shared.maths.practice import Practice
from shared.maths.tasks import Verdict
from shared.tutor.exercise import Exercise
from shared.tutor.lesson import Lesson, exercise_for
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Row
from shared.ui.text import Heading, Text
from shared.ui.widget import Widget


class Training(Lesson, NightSky):
    theme = THEME
    back_name, right_title, wrong_title = "Voltar à trilha", RIGHT_TITLE, WRONG_TITLE

    def __init__(self, stage: Stage, step: Step, to_path: Callable[[], None]) -> None:
        super().__init__(stage)
        self.step, self.to_path = step, to_path
        self.practice = Practice(step.forms, step.largest_bottom, self.learner, stage.random)
        self.questions = FREE_QUESTIONS if step is FREE else QUESTIONS
        self.asked = self.first_tries = 0

    def next_exercise(self) -> Exercise:
        self.asked += 1
        return exercise_for(self.practice.next())

    def answered(self, verdict: Verdict) -> None:
        self.first_tries += verdict.right and self.attempt.outcome == "first_try"
        if not verdict.right and not self.attempt.errors:
            self.practice.missed(verdict.ideas)
        if verdict.right and self.asked == self.questions and self.step is not FREE:
            self.step.stars.offer(self.stage.profile.save(MANIFEST.slug), stars_for(self.first_tries, self.questions))

    def onward(self) -> None:
        if self.asked < self.questions:
            self.ask()
        else:
            self.stage.go(StageDone(self))

    def back(self) -> None:
        self.to_path()

    def heading(self) -> Widget:
        count = Text(f"Pergunta {self.asked} de {self.questions}", 14, MIST)
        return Column(Heading(self.step.title, 18, YELLOW, key=None), count, gap=0)


class StageDone(Screen):
    def __init__(self, training: Training) -> None:
        super().__init__(training.stage)
        self.training = training

    def key(self, name: str) -> None:
        if name == "Escape":
            self.training.to_path()

    def view(self, room: Room) -> Widget:
        done, step = self.training, self.training.step
        more = step in PATH[:-1]
        following = PATH[PATH.index(step) + 1] if more else step
        results = Column(
            Heading("Treino completo!" if step is FREE else "Fase completa!", 28, YELLOW),
            star_row(stars_for(done.first_tries, done.questions), self.opened_at),
            Text(f"{done.first_tries} de {done.questions} de primeira", 18),
        )
        again = Training(self.stage, following, done.to_path)
        choice = Column(
            THEME.panel(results),
            Button("Próxima fase" if more else "Treinar de novo", lambda: self.stage.go(again), GO, height=52),
            Button("Voltar à trilha", done.to_path, PLAIN, height=52),
        )
        prize = medal(self.opened_at)
        body = Limited(Row(prize, choice.grown(1.5)), 720) if room.wide else Limited(Column(prize, choice), 460, 560)
        return self.page(room, "TREINAR", step.title, body.grown())
