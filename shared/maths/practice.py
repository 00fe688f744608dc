"""Chooses the next question: one like a recent mistake, or else one from the weakest skill."""

from collections.abc import Sequence
from random import Random

from shared.maths.forms.form import Form
from shared.maths.ideas import Idea
from shared.maths.learner import Learner
from shared.maths.tasks import Choice, Task

RETURNS_AFTER = 2
"""Other questions between a mistake and the one like it."""
NO_REPEAT_WITHIN = 4
FRESH_TRIES = 8


class Practice:
    def __init__(self, forms: Sequence[Form], largest_bottom: int, learner: Learner, random: Random) -> None:
        self._forms, self._largest_bottom, self._learner, self._random = forms, largest_bottom, learner, random
        self._asked: list[Form] = []
        self._seen: list[object] = []
        self._returning: list[tuple[int, Form]] = []

    def missed(self, ideas: Sequence[Idea]) -> None:
        """The first answer to the latest question was wrong, with these ideas behind it."""
        last = self._asked[-1]
        alike = [form for form in self._forms if set(ideas) & set(form.offers)]
        similar = last if last in alike or not alike else self._random.choice(alike)
        self._returning.append((len(self._asked) + RETURNS_AFTER, similar))

    def _interest(self, form: Form) -> float:
        """How much the form could tell about ideas that are suspected or not yet probed."""
        learner = self._learner
        telling = sum(3 * learner.suspects(idea) + (not learner.offered(idea)) for idea in form.offers)
        return telling - 4 * (form in self._asked[-1:]) + self._random.random()

    def _next_form(self) -> Form:
        if self._returning and self._returning[0][0] <= len(self._asked):
            return self._returning.pop(0)[1]
        strengths = {form.skill: self._learner.strength(form.skill) for form in self._forms}
        last_two = {form.skill for form in self._asked[-2:]}
        if len(self._asked) > 1 and len(last_two) == 1 and len(strengths) > 1:
            del strengths[last_two.pop()]  # A third in a row would wear the child down.
        weakest = min(strengths.values())
        return max((form for form in self._forms if strengths.get(form.skill) == weakest), key=self._interest)

    def next(self) -> Task:
        form = self._next_form()
        for _ in range(FRESH_TRIES):
            task = form.make(self._random, self._largest_bottom)
            likeness = task.prompt, task.fact, task.shown if isinstance(task, Choice) else None
            if likeness not in self._seen[-NO_REPEAT_WITHIN:]:
                break
        self._asked.append(form)
        self._seen.append(likeness)
        return task
