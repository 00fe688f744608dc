"""What the tutor knows of one child. Both fraction games read and write the same document."""

from collections.abc import Collection
from typing import Literal

from shared.maths.ideas import IDEAS, Idea
from shared.maths.skills import Skill
from shared.saves.fields import Counter, Latest
from shared.saves.profiles import Profile
from shared.saves.store import Save

WINDOW, MASTERED_FROM = 12, 11
BEST_GUESS = 1 / 3
"""Questions that a guess wins more often than this say nothing about mastery."""
STRUGGLING_UNDER = 0.6
CHOSEN_AT_LEAST, CHOSEN_PERCENT = 3, 60

ASKED, FIRST_TRIES = Counter("asked"), Counter("first_tries")

Standing = Literal["ainda não praticou", "pratique mais", "em desenvolvimento", "dominou"]


def _recent(skill: Skill) -> Latest[str]:
    return Latest(f"recent:{skill}", "")


class Learner:
    def __init__(self, save: Save) -> None:
        self._save = save

    def _count(self, what: str, of: str) -> int:
        return Counter(f"{what}:{of}").read(self._save)

    def _add(self, what: str, of: str) -> None:
        Counter(f"{what}:{of}").add(self._save)

    def answered(self, skill: Skill, right: bool) -> None:
        """Any answer, a second try too."""
        self._add("right" if right else "errors", skill)

    def first_try(
        self, skill: Skill, right: bool, guess: float, offered: Collection[Idea], chosen: Collection[Idea]
    ) -> None:
        """The evidence of a question's first answer. One that needed a hint is not `right` here."""
        self._save.begin_change()
        ASKED.add(self._save)
        FIRST_TRIES.add(self._save, right)
        if guess <= BEST_GUESS + 1e-9:
            _recent(skill).write(self._save, (_recent(skill).read(self._save) + "01"[right])[-WINDOW:])
        for idea in offered:
            self._add("offered", idea)
            if idea in chosen:
                self._add("chosen", idea)

    def errors(self, skill: Skill) -> int:
        return self._count("errors", skill)

    def strength(self, skill: Skill) -> float:
        """The recent share of right first tries, drawn toward a half while there are few."""
        recent = _recent(skill).read(self._save)
        return (recent.count("1") + 1) / (len(recent) + 2)

    def standing(self, skill: Skill) -> Standing:
        recent, right, errors = _recent(skill).read(self._save), self._count("right", skill), self.errors(skill)
        if recent.count("1") >= MASTERED_FROM:
            return "dominou"
        if not (recent or right or errors):
            return "ainda não praticou"
        share = recent.count("1") / len(recent) if recent else right / (right + errors)
        return "pratique mais" if share < STRUGGLING_UNDER else "em desenvolvimento"

    def offered(self, idea: Idea) -> int:
        return self._count("offered", idea)

    def suspects(self, idea: Idea) -> bool:
        chosen = self._count("chosen", idea)
        return chosen > 0 and 100 * chosen >= CHOSEN_PERCENT * self.offered(idea)

    def ideas(self, at_least: int = CHOSEN_AT_LEAST) -> list[Idea]:
        """The wrong ideas that the child holds now. One slip is not a diagnosis."""
        return [idea for idea in IDEAS if self.suspects(idea) and self._count("chosen", idea) >= at_least]


def learner_of(profile: Profile) -> Learner:
    return Learner(profile.save("fractions"))


def tally(profile: Profile) -> tuple[int, int]:
    """Questions answered, and those right at the first try."""
    return ASKED.read(profile.save("fractions")), FIRST_TRIES.read(profile.save("fractions"))
