"""Deals the questions, and says what is true of each."""

from collections import deque
from random import Random
from typing import NamedTuple, get_args

from games.missao_fracao.rules.levels import Case, Kind, families
from shared.maths.choices import Option, comparison_options, fraction_options
from shared.maths.explanations import Explanation, explain_comparison, explain_equivalence, explain_naming
from shared.maths.ideas import Idea, naming_mistakes, simplifying_mistakes
from shared.maths.learner import Learner
from shared.maths.skills import Skill
from shared.maths.written import Written, counted, relation

NO_REPEAT_WITHIN = 8
TRIES_FOR_AN_IDEA = 40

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

    @property
    def offers(self) -> set[Idea]:
        return {idea for option in self.options for idea in option.ideas}


class Dealer:
    """Each three questions hold one of each kind, in any order."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._kinds: list[Kind] = []
        self._returning: dict[Kind, Idea] = {}
        self._recent: deque[tuple[Kind, Case]] = deque(maxlen=NO_REPEAT_WITHIN)

    def missed(self, question: Question, chosen: Option) -> None:
        """A later question of this kind will offer the same idea again."""
        if chosen.ideas:
            self._returning[question.kind] = chosen.ideas[0]

    def deal(self, level: int) -> Question:
        self._kinds = self._kinds or self._random.sample(get_args(Kind), 3)
        kind = self._kinds.pop()
        straight_after = bool(self._recent) and self._recent[-1][0] == kind
        idea = None if straight_after else self._returning.pop(kind, None)
        for _ in range(TRIES_FOR_AN_IDEA):
            case, question = self._draw(kind, level)
            if idea is None or idea in question.offers:
                break
        self._recent.append((kind, case))
        return question

    def _draw(self, kind: Kind, level: int) -> tuple[Case, Question]:
        random = self._random
        fresh = [
            (weight, unseen)
            for weight, cases in families(kind, level)
            if (unseen := [case for case in cases if (kind, case) not in self._recent])
        ]
        weights, groups = zip(*fresh, strict=True)
        case: Case = random.choice(random.choices(groups, weights)[0])
        if kind == "compare":
            a, b = random.sample(case, 2)
            return case, Question(kind, level, (a, b), comparison_options(a, b))
        (given,) = case
        if kind == "name":
            return case, Question(kind, level, case, fraction_options(given, naming_mistakes(given), random))
        return case, Question(kind, level, case, fraction_options(given.reduced(), simplifying_mistakes(given), random))


def caption(shown: Written) -> str:
    return f"{counted(shown.top, 'parte', 'partes')} de {shown.bottom}"


def truth(question: Question) -> str:
    first, last = question.given[0], question.given[-1]
    if question.kind == "compare":
        return relation(first, last)
    if question.kind == "name":
        return caption(first)
    return f"Dividindo os dois por {first.common_factor}: {first}\u00a0=\u00a0{first.reduced()}"


def explain(question: Question, chosen: Option) -> Explanation:
    first, idea = question.given[0], next(iter(chosen.ideas), None)
    if question.kind == "compare":
        return explain_comparison(first, question.given[1], idea, ("A", "B"))
    if question.kind == "name":
        return explain_naming(first, idea)
    return explain_equivalence(first, first.reduced(), chosen.fraction or first, idea)


def record(learner: Learner, question: Question, chosen: Option) -> None:
    """Tells the tutor. Questions on unit fractions count toward the skills that Ilha das Medidas teaches."""
    units = all(fraction.top == 1 for fraction in question.given)
    skills: dict[Kind, Skill] = {
        "compare": "H6" if units else "comparing",
        "name": "H1" if units else "naming",
        "simplify": "equivalence",
    }
    captioned = question.kind == "name" and question.level == 1
    learner.answered(skills[question.kind], chosen.right)
    learner.first_try(skills[question.kind], chosen.right, 1 if captioned else 1 / 3, question.offers, chosen.ideas)


def spoken(question: Question, chosen: Option | None) -> list[str]:
    """What "Ouvir" reads: the question, or once it is answered, the feedback."""
    if chosen is not None:
        return ["" if chosen.right else explain(question, chosen).sentence, truth(question)]
    shown = {"compare": "A é {}. B é {}", "name": "", "simplify": "{}"}[question.kind].format(*question.given)
    return [TITLES[question.kind], shown, *(option.text for option in question.options)]
