"""A lesson's questions. The screen, the projector and the worksheets all get them here."""

from random import Random

from shared.maths.forms.catalogue import FORMS
from shared.maths.skills import UNIT_SKILLS
from shared.maths.tasks import Choice, Task
from shared.school.plan import Plan

LARGEST_BOTTOM, LARGEST_UNIT_BOTTOM = 10, 8
FRESH_TRIES = 12


def questions(plan: Plan, roll: int = 0, attempt: int = 1) -> list[Task]:
    """Each skill goes round its forms, starting with those that would show the most wrong ideas."""
    random = Random(plan.draw(roll, attempt))
    skills, tasks, seen = plan.skills, list[Task](), list[object]()
    forms = [
        sorted(
            (form for form in FORMS if form.skill == skill), key=lambda form: 1.5 * random.random() - len(form.offers)
        )
        for skill in skills
    ]
    for number in range(plan.length):
        turn, at = divmod(number, len(skills))
        for _ in range(FRESH_TRIES):
            largest = LARGEST_UNIT_BOTTOM if skills[at] in UNIT_SKILLS else LARGEST_BOTTOM
            task = forms[at][turn % len(forms[at])].make(random, largest)
            if (likeness := (task.prompt, task.fact, task.shown if isinstance(task, Choice) else None)) not in seen:
                break
        tasks.append(task)
        seen.append(likeness)
    return tasks
