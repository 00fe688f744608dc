"""What a teacher sets. All of it fits in a tag, so a link or a result code needs no server to explain it."""

import zlib
from typing import NamedTuple

from shared.app.manifest import Manifest
from shared.maths.skills import SKILLS, Skill
from shared.saves.spelling import spell, tidy, value_of

MOST_SKILLS, MOST_QUESTIONS, MOST_CLASSES, SEEDS = 6, 30, 16, 4096
TAG_LENGTH, LINK_CHECK_LENGTH = 7, 3
QUESTIONS_TITLE = "aula"
"""The slug of the title that asks a lesson's own questions."""
GAME = 1 << 11
"""A subject from here up names a game. Below, each bit is a skill, in the order of `SKILLS`."""


def checksum(text: str, length: int) -> str:
    return spell(zlib.crc32(text.encode()), length)


def subject_of(slug: str) -> int:
    return GAME + zlib.crc32(slug.encode()) % GAME


def subject_for(skills: list[Skill]) -> int:
    return sum(1 << at for at, skill in enumerate(SKILLS) if skill in skills)


class Plan(NamedTuple):
    subject: int
    length: int
    """Questions, or whatever the game counts."""
    same: bool = True
    """Whether every pupil gets the same questions."""
    seed: int = 0
    group: int = 0
    """Which of the teacher's classes. Each has its own link, since roll numbers repeat."""

    @property
    def skills(self) -> list[Skill]:
        return [skill for at, skill in enumerate(SKILLS) if self.subject < GAME and self.subject >> at & 1]

    def asked(self, answered: int) -> list[int]:
        """How many of the first questions are of each skill. Skills take turns; a game counts as one."""
        turns = len(self.skills) or 1
        return [len(range(at, answered, turns)) for at in range(turns)]

    def draw(self, roll: int, attempt: int) -> str:
        """The seed of one pupil's questions."""
        return f"{self.lesson.tag} {0 if self.same else roll} {attempt}"

    def score(self, rights: tuple[int, ...]) -> int:
        """From 0 to 100, with a half rounded up."""
        return (200 * sum(rights) + self.length) // (2 * self.length)

    @property
    def sound(self) -> bool:
        return (
            self.subject > 0
            and len(self.skills) <= min(MOST_SKILLS, self.length)
            and 1 <= self.length <= MOST_QUESTIONS
        )

    @property
    def tag(self) -> str:
        return spell(self.seed << 23 | self.subject << 11 | self.length << 6 | self.same << 5 | self.group, TAG_LENGTH)

    @property
    def lesson(self) -> "Plan":
        """What all of its classes have in common."""
        return self._replace(group=0)

    def path(self, slug: str, page: str = "") -> str:
        """Its link, from the site's root."""
        return f"{slug}/{page}?a={self.tag}{checksum(self.tag, LINK_CHECK_LENGTH)}"


def plan_of(tag: str) -> Plan | None:
    number = value_of(tag) or 0
    plan = Plan(number >> 11 & 4095, number >> 6 & 31, bool(number >> 5 & 1), number >> 23, number & 31)
    return plan if plan.sound and plan.group < MOST_CLASSES and plan.tag == tag else None


def read_link(option: str, manifest: Manifest) -> Plan | None:
    """None for a link that is damaged, or that belongs to another title."""
    text = tidy(option[:40])
    tag, check = text[:TAG_LENGTH], text[TAG_LENGTH:]
    if (plan := plan_of(tag)) is None or check != checksum(tag, LINK_CHECK_LENGTH):
        return None
    if manifest.quota:
        return plan if plan.subject == subject_of(manifest.slug) and plan.length <= manifest.quota.most else None
    return plan if plan.skills and manifest.slug == QUESTIONS_TITLE else None
