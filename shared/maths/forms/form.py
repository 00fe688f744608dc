"""A form is a generator of one sort of question."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from shared.maths.ideas import Idea
from shared.maths.skills import Skill
from shared.maths.tasks import Task
from shared.maths.written import Written

Make = Callable[[Random, int], Task]
"""Takes the largest denominator to use, which is at least 5."""


class Form(NamedTuple):
    skill: Skill
    offers: tuple[Idea, ...]
    """The wrong ideas that every one of its questions would show."""
    make: Make


def form(skill: Skill, *offers: Idea) -> Callable[[Make], Form]:
    return lambda make: Form(skill, offers, make)


def any_proper(random: Random, smallest_bottom: int, largest_bottom: int, smallest_top: int = 1) -> Written:
    """Never a half, whose uncoloured part is the same fraction."""
    bottom = random.randint(smallest_bottom, largest_bottom)
    return Written(random.choice([top for top in range(smallest_top, bottom) if 2 * top != bottom]), bottom)
