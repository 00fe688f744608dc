"""One pupil's work on one lesson, from the first question to the result."""

from shared.maths.learner import learner_of
from shared.saves.fields import Latest, Max, Set
from shared.saves.profiles import Profile
from shared.saves.store import Save, Store
from shared.school.plan import Plan
from shared.school.result import MOST_ATTEMPTS, Result, read_code

OWN = "lesson"
RETRIES, DONE, RIGHT = Max("retries"), Max("done"), Max("right")
MARKS = Latest("marks", "")
"""Each question's first answer: 1 for right, 0 for wrong."""
CODE = Latest("code", "")
HANDED_IN = Set("codes")
CHOSEN_AT_LEAST = 2
"""A lesson is short, so an idea that was followed twice, and most times that it could be, is reported."""


def results_on(store: Store) -> Save:
    """Every code that was made on this device."""
    return store.open("local:results")


class Pupil(Profile):
    """A roll number in a lesson. It is none of the family's profiles, and stays on this device."""

    def __init__(self, store: Store, plan: Plan, roll: int) -> None:
        self.store, self.id = store, f"pupil:{plan.tag}:{roll}"
        self.details = self.local

    @property
    def _saves_at(self) -> str:
        return f"local:{self.id}:"


class Sitting:
    def __init__(self, plan: Plan, profile: Profile, roll: int) -> None:
        self.plan, self.profile, self.roll, self._save = plan, profile, roll, profile.save(OWN)

    @property
    def attempt(self) -> int:
        return min(MOST_ATTEMPTS, 1 + RETRIES.read(self._save))

    @property
    def done(self) -> int:
        return min(self.plan.length, len(MARKS.read(self._save)) or DONE.read(self._save))

    @property
    def rights(self) -> tuple[int, ...]:
        marks, turns = MARKS.read(self._save)[: self.done], len(self.plan.skills)
        return tuple(marks[at::turns].count("1") for at in range(turns)) or (min(self.done, RIGHT.read(self._save)),)

    @property
    def result(self) -> Result | None:
        return read_code(CODE.read(self._save))

    def mark(self, number: int, right: bool) -> None:
        """The first answer to a question, counted from 0. Another tab may have answered it already."""
        self._save.begin_change()
        if number == self.done and not self.result:
            MARKS.write(self._save, MARKS.read(self._save) + "01"[right])
            self._finish_if_due()

    def count(self, done: int, right: int) -> None:
        """A game's tally."""
        if done > self.done and not self.result:
            DONE.offer(self._save, done)
            RIGHT.offer(self._save, right)
            self._finish_if_due()

    def _finish_if_due(self) -> None:
        if self.done == self.plan.length:
            self.hand_in()

    def hand_in(self) -> None:
        ideas = frozenset(learner_of(self.profile).ideas(CHOSEN_AT_LEAST))
        code = Result(self.plan, self.roll, self.attempt, self.done, self.rights, ideas).code
        CODE.write(self._save, code)
        HANDED_IN.add(results_on(self.profile.store), code)

    def clear_away(self) -> None:
        """Once there is a result, only that is worth a shared tablet's room."""
        for save in (*self.profile.saves().values(), self.profile.local):
            if save is not self._save and save.document["fields"]:
                save.reset()

    def start_again(self) -> None:
        retries = self.attempt
        self.clear_away()
        self._save.reset()
        RETRIES.offer(self._save, retries)
