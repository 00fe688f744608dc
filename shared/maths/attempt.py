"""One question from being asked to being answered right, and what the tutor learns from it."""

from shared.maths.learner import Learner
from shared.maths.skills import Outcome
from shared.maths.tasks import Task, Verdict

HINTS = 3


class Attempt:
    def __init__(self, learner: Learner) -> None:
        self._learner = learner
        self.hints = 0
        self.errors = 0

    @property
    def outcome(self) -> Outcome:
        return "after_error" if self.errors else "after_hint" if self.hints else "first_try"

    def hint(self) -> None:
        self.hints = min(HINTS, self.hints + 1)

    def answer(self, task: Task, verdict: Verdict) -> None:
        self._learner.answered(task.skill, verdict.right)
        if not self.errors:
            # A hint steers the answer, which then shows nothing of the child's own ideas.
            offered = () if self.hints else task.offers
            self._learner.first_try(task.skill, verdict.right and not self.hints, task.guess, offered, verdict.ideas)
        self.errors += not verdict.right
