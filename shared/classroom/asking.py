"""A lesson's own questions. Only the first answer counts, and hints come after it."""

from collections.abc import Callable

from shared.app.stage import Stage
from shared.classroom.look import CHALK, EDGE, GREEN, THEME, Blackboard
from shared.classroom.stops import damaged_link
from shared.maths.tasks import Verdict
from shared.school.course import Interaction, interaction
from shared.school.paper import LETTERS
from shared.school.questions import questions
from shared.school.sitting import Sitting
from shared.tutor.choosing import Choosing
from shared.tutor.exercise import Exercise
from shared.tutor.lesson import Lesson, exercise_for
from shared.tutor.placing import Sliding
from shared.ui.layout import Column
from shared.ui.panels import meter
from shared.ui.text import Text
from shared.ui.widget import Widget


class Asking(Lesson, Blackboard):
    theme = THEME
    back_name, right_title, wrong_title = "Pausar a tarefa", "Isso mesmo!", "Ainda não. Veja só:"

    def __init__(
        self, stage: Stage, sitting: Sitting, who: str, noted: Callable[[Interaction], None], stop: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self.sitting, self.who, self.noted, self.stop = sitting, who, noted, stop
        self.tasks = questions(sitting.plan, sitting.roll, sitting.attempt)

    def next_exercise(self) -> Exercise:
        self.number = min(self.sitting.done, len(self.tasks) - 1)
        exercise = exercise_for(self.tasks[self.number])
        exercise.can_hint = False
        return exercise

    def details(self) -> tuple[str, ...]:
        """The kind of question, the answer given and the right one, where SCORM has a form for them."""
        if isinstance(exercise := self.exercise, Choosing):
            options = exercise.task.options
            right = next(at for at, option in enumerate(options) if option.right)
            return "choice", LETTERS[options.index(exercise.tried[0])], LETTERS[right]
        if isinstance(exercise, Sliding):
            return "numeric", f"{exercise.position:.2f}", f"{exercise.task.target.value:.2f}"
        return ()

    def judged(self, verdict: Verdict) -> None:
        first, self.exercise.can_hint = not self.attempt.errors, True
        super().judged(verdict)  # First, so that the last answer too counts toward the ideas in the result.
        if first:
            name = f"t{self.sitting.attempt}-q{self.number + 1:02}-{self.exercise.task.skill}"
            self.noted(interaction(name, verdict.right, *self.details()))
            self.sitting.mark(self.number, verdict.right)

    def onward(self) -> None:
        if self.sitting.result:
            self.stop()
        else:
            self.ask()

    def back(self) -> None:
        self.stop()

    def heading(self) -> Widget:
        count = len(self.tasks)
        return Column(
            Text(f"{self.who}Pergunta {self.number + 1} de {count}", 14, CHALK, bold=True),
            meter(self.sitting.done / count, GREEN, EDGE, 7),
            gap=3,
        )


async def start(stage: Stage) -> None:
    """Reached only when a link has lost its lesson."""
    await stage.run(damaged_link())
