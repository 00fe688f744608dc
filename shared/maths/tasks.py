"""The kinds of question, each of which judges its own answer and names the idea behind a wrong one."""

from collections.abc import Callable, Collection, Sequence
from math import factorial
from random import Random
from typing import NamedTuple

from shared.maths.choices import Option
from shared.maths.diagrams import Strip, aligned, counting, hops
from shared.maths.explanations import Explanation, explain_comparison, explain_naming, explain_placing
from shared.maths.figures import Figure
from shared.maths.ideas import Idea, comparisons, decimal_value
from shared.maths.pictures import Cut, Kind, is_equal
from shared.maths.skills import Skill
from shared.maths.written import Written, compare, counted

TOLERANCE = 0.04


class Verdict(NamedTuple):
    right: bool
    ideas: tuple[Idea, ...] = ()
    why: Explanation | None = None


class Incomplete(Exception):
    """The answer cannot be judged yet, which costs the child nothing. The message says what is missing."""


class Hints(NamedTuple):
    nudge: str
    figure: Callable[[], Figure]
    step: str


class Task:
    skill: Skill
    prompt: str
    fact: str
    """What a right answer has shown."""
    hints: Hints
    guess: float
    """The chance of being right without thinking."""
    offers: frozenset[Idea] = frozenset()
    """The wrong ideas that would show in an answer to it."""


class Choice(Task):
    def __init__(
        self,
        skill: Skill,
        prompt: str,
        options: Sequence[Option],
        explain: Callable[[Option, Idea | None], Explanation],
        hints: Hints,
        fact: str,
        shown: Figure | str = "",
    ) -> None:
        """`shown` is a picture, or something to write large."""
        self.skill, self.prompt, self.hints, self.fact = skill, prompt, hints, fact
        self.options, self.shown, self._explain = options, shown, explain
        self.guess = sum(option.right for option in options) / len(options)
        self.offers = frozenset(idea for option in options for idea in option.ideas)

    def judge(self, option: Option) -> Verdict:
        if option.right:
            return Verdict(True)
        return Verdict(False, option.ideas, self._explain(option, next(iter(option.ideas), None)))


def naming_hints(shown: Written) -> Hints:
    return Hints(
        "Em quantas partes iguais o inteiro se divide?",
        lambda: counting(shown),
        f"O inteiro tem {shown.bottom} partes iguais, e {counted(shown.top, 'delas é', 'delas são')} {shown}.",
    )


class Painting(Task):
    """Choose how to cut the whole, then paint parts of it."""

    def __init__(self, skill: Skill, prompt: str, target: Written, kind: Kind, cuts: Sequence[Cut]) -> None:
        self.skill, self.prompt, self.target, self.kind, self.cuts = skill, prompt, target, kind, cuts
        self.hints, self.guess = naming_hints(target), 1 / len(cuts)
        self.fact = f"{counted(target.top, 'parte', 'partes')} de {target.bottom} partes iguais: {target}"
        if not all(map(is_equal, cuts)):
            self.offers = frozenset({"unequal_parts"})

    def judge(self, cut: Cut, painted: int) -> Verdict:
        if len(cut) < 2:
            raise Incomplete("Primeiro escolha como dividir o inteiro.")
        if not painted:
            raise Incomplete("Agora toque numa parte.")
        made, (top, bottom) = Written(painted, len(cut)), self.target
        if is_equal(cut) and made == self.target:
            return Verdict(True)
        behind: dict[Written, Idea] = {
            Written(bottom - top, bottom): "complement",
            Written(top, top + bottom): "part_to_part",
        }
        idea = behind.get(made) if is_equal(cut) else "unequal_parts"
        if idea:
            return Verdict(False, (idea,), explain_naming(self.target, idea, cut))
        sentence = f"Você fez {made}, e o pedido era {self.target}."
        return Verdict(False, (), Explanation(sentence, aligned([Strip(self.target, "good"), Strip(made, "bad")])))


class Placing(Task):
    """Move a marker to a fraction, on a line with `marks` equal spaces to a whole (1 for no marks)."""

    def __init__(
        self, skill: Skill, prompt: str, target: Written, marks: int, length: int = 1, rivals: Collection[Written] = ()
    ) -> None:
        """`rivals` are the other targets that the child may be asked for."""
        self.skill, self.prompt, self.target, self.marks, self.length = skill, prompt, target, marks, length
        others = [Written(mark, marks) for mark in range(length * marks + 1)] + list(rivals)
        nearest = min(abs(other.value - target.value) for other in others if compare(other, target))
        self.tolerance = min(TOLERANCE, 0.499 * nearest)
        self.fact = f"{target} fica a {counted(target.top, 'espaço', 'espaços')} de 1/{target.bottom} do zero."
        each = f"Cada marca representa 1/{marks}." if marks > 1 else "Imagine a reta dividida em espaços iguais."
        walk = f"ande {counted(target.top * marks // target.bottom, 'marca', 'marcas')} a partir do zero"
        step = walk if marks > 1 else f"divida de 0 a 1 em {target.bottom} espaços iguais e ande {target.top}"
        self.hints = Hints(each, lambda: hops(target, length, marks=marks), f"Para chegar a {target}, {step}.")
        first_mark = target == Written(1, marks)
        self.guess = 1 if first_mark else 1 / (length * marks - 1) if marks > 1 else 2 * self.tolerance / length
        self._pitfalls: dict[Idea, float] = {}
        if marks == target.bottom and target.top > 1:
            self._pitfalls["counting_marks"] = (target.top - 1) / marks
        if decimal_value(target) < length and abs(decimal_value(target) - target.value) > 0.3:
            self._pitfalls["decimal_reading"] = decimal_value(target)
        self.offers = frozenset(self._pitfalls)

    def judge(self, position: float) -> Verdict:
        if position == 0:
            raise Incomplete("Primeiro arraste o marcador.")
        if abs(position - self.target.value) <= self.tolerance + 1e-9:
            return Verdict(True)
        ideas = tuple(idea for idea, at in self._pitfalls.items() if abs(position - at) <= TOLERANCE * self.length)
        return Verdict(False, ideas, explain_placing(self.target, next(iter(ideas), None), self.length, position))


class Ordering(Task):
    """Pick the cards one by one. A card out of turn is wrong at once."""

    def __init__(self, skill: Skill, prompt: str, cards: Sequence[Written], fact: str, *, descending: bool) -> None:
        self.skill, self.prompt, self.cards, self.fact, self.descending = skill, prompt, cards, fact, descending
        self.answer = answer = sorted(cards, key=lambda card: card.value, reverse=descending)
        self.guess = 1 / factorial(len(cards))
        self.hints = Hints(
            "Pense no tamanho de cada parte, e em quantas partes há.",
            lambda: aligned([Strip(card, "first") for card in cards]),
            f"Comece pela {'maior' if descending else 'menor'}: {answer[0]}. Depois vem {answer[1]}.",
        )
        self.offers = frozenset(idea for card in answer[1:] for idea in self._ideas(answer[0], card))

    def _ideas(self, due: Written, picked: Written) -> tuple[Idea, ...]:
        says = comparisons(picked, due)
        return tuple(idea for idea in says if says[idea] == (1 if self.descending else -1))

    def judge(self, placed: int, picked: Written) -> Verdict | None:
        """None while the row is right so far but not complete."""
        due = self.answer[placed]
        if picked == due:
            return Verdict(True) if placed + 1 == len(self.answer) else None
        ideas = self._ideas(due, picked)
        return Verdict(False, ideas, explain_comparison(due, picked, next(iter(ideas), None)))


def out_of_order(cards: Sequence[Written], random: Random) -> list[Written]:
    """Three or more cards in neither sorted order, so that picking along the row never wins."""
    ascending = sorted(cards, key=lambda card: card.value)
    while (dealt := random.sample(cards, len(cards))) in (ascending, ascending[::-1]):
        pass
    return dealt
