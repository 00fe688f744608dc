"""A fraction as it is written. `fractions.Fraction` would turn a child's 2/4 into 1/2."""

from math import gcd
from typing import NamedTuple


class Written(NamedTuple):
    top: int
    bottom: int

    def __str__(self) -> str:
        return f"{self.top}/{self.bottom}"

    @property
    def value(self) -> float:
        """For drawing. Rules use `compare`, which is exact."""
        return self.top / self.bottom

    @property
    def proper(self) -> bool:
        return 0 < self.top < self.bottom

    @property
    def gap(self) -> int:
        """How many parts it lacks to make a whole."""
        return self.bottom - self.top

    @property
    def common_factor(self) -> int:
        return gcd(self.top, self.bottom)

    def reduced(self) -> "Written":
        return Written(self.top // self.common_factor, self.bottom // self.common_factor)


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def compare(a: Written, b: Written) -> int:
    """1 if `a` is bigger, -1 if `b` is, 0 if they are equal in value."""
    return sign(a.top * b.bottom - b.top * a.bottom)


def relation(a: Written, b: Written) -> str:
    return f"{a} é {('igual a', 'maior que', 'menor que')[compare(a, b)]} {b}."


def proper_fractions(smallest_bottom: int, largest_bottom: int) -> list[Written]:
    return [Written(top, bottom) for bottom in range(smallest_bottom, largest_bottom + 1) for top in range(1, bottom)]


def unit(bottom: int) -> Written:
    return Written(1, bottom)


def counted(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"
