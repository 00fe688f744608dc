"""What each level may ask."""

from collections.abc import Callable
from functools import cache
from typing import Literal

from shared.maths.written import Written, compare, proper_fractions

Kind = Literal["compare", "name", "simplify"]
Case = tuple[Written, ...]
"""The fraction of a question, or the two to compare with the bigger first."""

TOP_LEVEL = 5
HALF = Written(1, 2)

NAMING_BOTTOMS = {1: (2, 4), 2: (3, 6), 3: (5, 8), 4: (6, 8), 5: (7, 8)}
EASY_TO_SIMPLIFY = (Written(2, 4), Written(2, 6), Written(3, 6), Written(2, 8))
COMPARING_UP_TO = {1: 6, 2: 10, 3: 8, 4: 10, 5: 10}
CLOSER_THAN = {4: 1 / 5, 5: 1 / 9}

PairTest = Callable[[Written, Written], bool]


def _equal(a: Written, b: Written) -> bool:
    return compare(a, b) == 0


def _equal_to_half(a: Written, b: Written) -> bool:
    return HALF in (a, b) and _equal(a, b)


def _same_bottom(a: Written, b: Written) -> bool:
    return a.bottom == b.bottom


def _same_top(a: Written, b: Written) -> bool:
    return a.top == b.top


def _units(a: Written, b: Written) -> bool:
    return a.top == b.top == 1


def _beside_half(a: Written, b: Written) -> bool:
    return HALF in (a, b) and not _equal(a, b)


def _same_gap(a: Written, b: Written) -> bool:
    return a.gap == b.gap


def _bigger_has_fewer_parts(a: Written, b: Written) -> bool:
    return a.top < b.top and not _equal(a, b)


def _bigger_lacks_more_parts(a: Written, b: Written) -> bool:
    return a.gap > b.gap and not _equal(a, b)


# A bigger fraction always has the bigger numerator or the smaller gap. From level 3 each of those is
# misleading equally often, so that no shortcut pays, and a third of the pairs are equal.
_HARD: dict[PairTest, int] = {_equal: 10, _bigger_has_fewer_parts: 8, _bigger_lacks_more_parts: 8}
PAIR_WEIGHTS: dict[int, dict[PairTest, int]] = {
    1: {_equal_to_half: 1, _same_bottom: 2, _units: 1},
    2: {_equal_to_half: 1, _same_bottom: 1, _same_top: 1, _beside_half: 1},
    3: {**_HARD, _same_top: 1, _same_gap: 1, _same_bottom: 2},
    4: {**_HARD, _same_top: 2, _same_gap: 2},
    5: {**_HARD, _same_top: 2, _same_gap: 2},
}


def _pairs(level: int) -> list[tuple[int, list[Case]]]:
    fractions, limit = proper_fractions(2, COMPARING_UP_TO[level]), CLOSER_THAN.get(level, 1)
    pairs = [(a, b) for a in fractions for b in fractions if compare(a, b) > 0 or (_equal(a, b) and a.top < b.top)]
    close = [(a, b) for a, b in pairs if a.value - b.value < limit]
    return [(weight, [pair for pair in close if test(*pair)]) for test, weight in PAIR_WEIGHTS[level].items()]


@cache
def families(kind: Kind, level: int) -> list[tuple[int, list[Case]]]:
    """The level's cases of one kind, in families, each with how often it is drawn."""
    if kind == "compare":
        return _pairs(level)
    if kind == "name":
        fractions = proper_fractions(*NAMING_BOTTOMS[level])
    else:
        reducible = [fraction for fraction in proper_fractions(2, 9) if fraction.common_factor > 1]
        by_level = {1: list(EASY_TO_SIMPLIFY), 2: [each for each in reducible if each.reduced().top == 1]}
        fractions = by_level.get(level, [each for each in reducible if level == 3 or each.bottom > 4])
    return [(1, [(fraction,) for fraction in fractions])]
