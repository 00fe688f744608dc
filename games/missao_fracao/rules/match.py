"""The score of one match."""

from typing import NamedTuple

from games.missao_fracao.rules.levels import TOP_LEVEL
from shared.saves.fields import Max

BASE_POINTS = 100
POINTS_PER_STREAK = 10
QUESTIONS_PER_LEVEL = 4
QUESTIONS_PER_ROUND = 20

BEST_SCORE = Max("best_score")


class Match(NamedTuple):
    score: int = 0
    streak: int = 0
    longest_streak: int = 0
    right: int = 0
    answered: int = 0

    @property
    def level(self) -> int:
        return min(TOP_LEVEL, 1 + self.answered // QUESTIONS_PER_LEVEL)

    @property
    def round_is_over(self) -> bool:
        return self.answered > 0 and self.answered % QUESTIONS_PER_ROUND == 0

    @property
    def stars(self) -> int:
        """One for finishing, two from 60% right, three from 85%."""
        return 1 + sum(100 * self.right >= percent * self.answered for percent in (60, 85))

    def after(self, right: bool) -> "Match":
        if not right:
            return self._replace(streak=0, answered=self.answered + 1)
        streak = self.streak + 1
        score = self.score + BASE_POINTS + POINTS_PER_STREAK * streak
        return Match(score, streak, max(streak, self.longest_streak), self.right + 1, self.answered + 1)
