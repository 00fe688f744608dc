"""A list of skills with how the child stands in each."""

from collections.abc import Iterable

from shared.draw import icons
from shared.maths.figures import Tone
from shared.maths.learner import Learner, Standing
from shared.maths.skills import SKILLS, UNIT_SKILLS, Skill
from shared.tutor.theme import Theme
from shared.ui.layout import Column, Row, grid
from shared.ui.panels import icon
from shared.ui.text import LEFT, Text
from shared.ui.widget import Widget

SIGNS: dict[Standing, tuple[str, Tone]] = {
    "ainda não praticou": (icons.RING, "ink"),
    "pratique mais": (icons.DOT, "first"),
    "em desenvolvimento": (icons.ONWARD, "second"),
    "dominou": (icons.STAR, "accent"),
}


def standings(learner: Learner, skills: Iterable[Skill], theme: Theme, columns: int, size: float = 14) -> Widget:
    def line(skill: Skill) -> Widget:
        standing = learner.standing(skill)
        sign, colour = SIGNS[standing][0], theme.tones[SIGNS[standing][1]]
        name = f"{skill} {SKILLS[skill].name}" if skill in UNIT_SKILLS else SKILLS[skill].name
        words = Column(Text(name, size, bold=True, align=LEFT), Text(standing, size, colour, align=LEFT), gap=0)
        return Row(icon(sign, size + 4, colour), words.grown(), gap=7)

    return grid(*map(line, skills), columns=columns, gap=5, grow=1)
