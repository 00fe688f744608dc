"""Deals the questions, and says what is true of each."""

from collections import deque
from random import Random
from typing import NamedTuple, get_args

from games.missao_fracao.rules.levels import Case, Kind, families
from shared.maths.choices import Option, comparison_options, fraction_options
from shared.maths.explanations import Explanation, explain_comparison, explain_equivalence, explain_naming
from shared.maths.ideas import naming_mistakes, simplifying_mistakes
from shared.maths.written import Written, compare, counted

NO_REPEAT_WITHIN = 8

TITLES: dict[Kind, str] = {
    "compare": "Qual afirmação é verdadeira?",
    "name": "Que fração está colorida?",
    "simplify": "Qual é a forma simplificada?",
}


class Question(NamedTuple):
    kind: Kind
    level: int
    given: tuple[Written, ...]
    """A and B, for a comparison."""
    options: tuple[Option, ...]


class Dealer:
    """Each three questions hold one of each kind, in any order."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._kinds: list[Kind] = []
        self._recent: deque[tuple[Kind, Case]] = deque(maxlen=NO_REPEAT_WITHIN)

    def deal(self, level: int) -> Question:
        random = self._random
        self._kinds = self._kinds or random.sample(get_args(Kind), 3)
        kind = self._kinds.pop()
        fresh = [
            (weight, unseen)
            for weight, cases in families(kind, level)
            if (unseen := [case for case in cases if (kind, case) not in self._recent])
        ]
        weights, groups = zip(*fresh, strict=True)
        case: Case = random.choice(random.choices(groups, weights)[0])
        self._recent.append((kind, case))
        if kind == "compare":
            a, b = random.sample(case, 2)
            return Question(kind, level, (a, b), comparison_options(a, b))
        (given,) = case
        if kind == "name":
            return Question(kind, level, case, fraction_options(given, naming_mistakes(given), random))
        return Question(kind, level, case, fraction_options(given.reduced(), simplifying_mistakes(given), random))


def caption(shown: Written) -> str:
    return f"{counted(shown.top, 'parte', 'partes')} de {shown.bottom}"


def truth(question: Question) -> str:
    first, last = question.given[0], question.given[-1]
    if question.kind == "compare":
        return f"{first} é {('igual a', 'maior que', 'menor que')[compare(first, last)]} {last}."
    if question.kind == "name":
        return caption(first)
    return f"Dividindo os dois por {first.common_factor}: {first}\u00a0=\u00a0{first.reduced()}"


def explain(question: Question, chosen: Option) -> Explanation:
    first, idea = question.given[0], next(iter(chosen.ideas), None)
    if question.kind == "compare":
        return explain_comparison(first, question.given[1], idea)
    if question.kind == "name":
        return explain_naming(first, idea)
    return explain_equivalence(first, first.reduced(), chosen.fraction or first, idea)
