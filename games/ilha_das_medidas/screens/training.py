"""The Treino, and the stop at its end."""

from collections.abc import Callable

from games.ilha_das_medidas.rules.progress import (
    XP,
)
from games.ilha_das_medidas.screens.expedition import Expedition
from games.ilha_das_medidas.screens.lessons import IslandLesson
from games.ilha_das_medidas.screens.look import GOLD
from games.ilha_das_medidas.screens.story import Story
from shared.maths.forms.catalogue import FORMS
from shared.maths.practice import Practice
from shared.maths.skills import UNIT_SKILLS
from shared.maths.tasks import Verdict
from shared.tutor.exercise import Exercise
from shared.tutor.lesson import exercise_for
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column
from shared.ui.panels import Drawing, Sparkling
from shared.ui.text import Heading, Text
from shared.ui.widget import Widget

QUESTIONS = 10


class Training(IslandLesson):
    def __init__(self, trip: Expedition, leave: Callable[[], None]) -> None:
        super().__init__(trip, "Treino", leave)
        forms = [form for form in FORMS if form.skill in UNIT_SKILLS]
        self.practice, self.asked = Practice(forms, 10, self.learner, self.random), 0
        self.first_tries, self.xp_before = 0, XP.read(self.progress.save)

    def next_exercise(self) -> Exercise:
        self.asked += 1
        self.title = f"Treino: {self.asked} de {QUESTIONS}"
        return exercise_for(self.practice.next())

    def answered(self, verdict: Verdict) -> None:
        super().answered(verdict)
        self.first_tries += verdict.right and self.attempt.outcome == "first_try"
        if not verdict.right and not self.attempt.errors:
            self.practice.missed(verdict.ideas)

    def onward(self) -> None:
        if self.asked == QUESTIONS:
            self.stage.go(TrainingDone(self))
        else:
            self.ask()


class TrainingDone(Story):
    def __init__(self, training: Training) -> None:
        super().__init__(training.trip, training.leave)
        self.first_tries, self.xp = training.first_tries, XP.read(self.progress.save) - training.xp_before

    def view(self, room: Room) -> Widget:
        art = Drawing(self.paint_voyage, alt="O explorador comemora na jangada")
        words = Column(
            Heading("Treino completo!", 26, GOLD),
            Text(f"{self.first_tries} de {QUESTIONS} de primeira", 18),
            Text(f"+{self.xp} XP", 22, GOLD, bold=True),
            gap=4,
        )
        back = Button("Voltar à Expansão", self.back, self.theme.main, height=54)
        return self.tell(room, Sparkling(art, self.opened_at, [GOLD]), words, back.grown())
