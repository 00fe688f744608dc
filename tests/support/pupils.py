"""Simulated pupils, who answer through each task's own `judge`."""

from shared.maths.attempt import Attempt
from shared.maths.ideas import decimal_value
from shared.maths.learner import Learner
from shared.maths.pictures import equal_cut
from shared.maths.tasks import Choice, Ordering, Painting
from shared.saves.store import Store
from tests.support.memory import MemoryStorage


def new_learner():
    return Learner(Store(MemoryStorage(), print).open("fractions"))


def all_answers(task):
    """The verdict on each distinct answer that a child could give."""
    if isinstance(task, Choice):
        return [task.judge(option) for option in task.options]
    if isinstance(task, Painting):
        counts = {task.target.top, task.target.gap}
        return [task.judge(cut, count) for cut in task.cuts for count in counts if count <= len(cut)]
    if isinstance(task, Ordering):
        return [task.judge(0, card) or task.judge(len(task.cards) - 1, task.answer[-1]) for card in task.cards]
    marks = task.marks if task.marks > 1 else task.target.bottom
    places = [mark / marks for mark in range(1, task.length * marks + 1)] + [decimal_value(task.target)]
    return [task.judge(place) for place in places if place <= task.length]


def wrong_answers(task):
    return [verdict for verdict in all_answers(task) if not verdict.right]


def right_answer(task):
    if isinstance(task, Choice):
        return task.judge(next(option for option in task.options if option.right))
    if isinstance(task, Painting):
        assert equal_cut(task.target.bottom) in task.cuts
        return task.judge(equal_cut(task.target.bottom), task.target.top)
    if isinstance(task, Ordering):
        return [task.judge(placed, card) for placed, card in enumerate(task.answer)][-1]
    return task.judge(task.target.value)


def answer(task, idea):
    """Follows `idea` wherever it leads to a wrong answer, and is right otherwise."""
    if idea not in task.offers:
        return right_answer(task)
    return next(verdict for verdict in all_answers(task) if idea in verdict.ideas)


def take_turn(practice, learner, respond):
    task = practice.next()
    verdict = respond(task)
    Attempt(learner).answer(task, verdict)
    if not verdict.right:
        practice.missed(verdict.ideas)
    return task
