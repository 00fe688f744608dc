"""The options of a multiple-choice question. Exactly one is right."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from shared.maths.figures import Figure
from shared.maths.ideas import Idea, Mistake, comparisons
from shared.maths.written import Written, compare


class Option(NamedTuple):
    text: str
    right: bool = False
    ideas: tuple[Idea, ...] = ()
    """The wrong ideas that lead here."""
    fraction: Written | None = None
    figure: Figure | None = None
    """Shown in place of the text, which then only names it."""


def fraction_options(answer: Written, mistakes: Sequence[Mistake], random: Random) -> tuple[Option, ...]:
    """The answer and two mistakes, shuffled. No two are equal in value, and at most one mistake is not proper."""
    chosen = [answer]
    mistakes = [mistake for mistake in mistakes if min(mistake[0]) > 0]
    # A wrong idea tells more than a slip does, so slips come up less often.
    for fraction, _ in sorted(mistakes, key=lambda mistake: random.random() + (0 if mistake[1] else 0.5)):
        distinct = all(compare(fraction, other) for other in chosen)
        if len(chosen) < 3 and distinct and (fraction.proper or all(other.proper for other in chosen[1:])):
            chosen.append(fraction)
    random.shuffle(chosen)
    return tuple(
        Option(str(fraction), fraction == answer, _ideas_behind(fraction, answer, mistakes), fraction)
        for fraction in chosen
    )


def _ideas_behind(fraction: Written, answer: Written, mistakes: Sequence[Mistake]) -> tuple[Idea, ...]:
    return tuple(idea for mistake, idea in mistakes if idea and mistake == fraction != answer)


def comparison_options(a: Written, b: Written) -> tuple[Option, ...]:
    truth, predictions = compare(a, b), comparisons(a, b)
    return tuple(
        Option(text, says == truth, tuple(idea for idea in predictions if predictions[idea] == says != truth), bigger)
        for text, says, bigger in (("A é maior", 1, a), ("B é maior", -1, b), ("São iguais", 0, None))
    )


def shuffled(random: Random, *options: Option) -> tuple[Option, ...]:
    return tuple(random.sample(options, len(options)))
