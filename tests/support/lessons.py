"""Answering a lesson's questions through its controls, with no window or in a page."""

from shared.maths.tasks import Choice, Ordering, Painting


def steps(task, right=True):
    """The names of the buttons to press. A number is where to put the slider."""
    if isinstance(task, Choice):
        return [next(option.text for option in task.options if option.right == right)]
    if isinstance(task, Ordering):
        return [str(card) for card in (task.answer if right else task.answer[1:2])]
    if isinstance(task, Painting):
        return [str(task.target.bottom), *["Pintar 1 parte"] * (task.target.top + (not right)), "Conferir"]
    return [round(task.target.value * 2 * task.marks) + (not right), "Testar posição"]


def all_steps(task, right):
    """A wrong answer is mended before going on."""
    if right:
        return [*steps(task), "Próxima"]
    return [*steps(task, False), "Tentar de novo", *["Apagar"] * isinstance(task, Painting), *steps(task), "Próxima"]


def option_of(plan):
    return plan.path("").partition("=")[2]
