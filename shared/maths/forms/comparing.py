"""Comparing and ordering."""

from collections.abc import Callable
from random import Random

from shared.maths.choices import Option, comparison_options, shuffled
from shared.maths.diagrams import Strip, aligned
from shared.maths.explanations import explain_comparison
from shared.maths.forms.form import form
from shared.maths.forms.units import size_hints
from shared.maths.ideas import Idea, comparisons
from shared.maths.skills import Skill
from shared.maths.tasks import Choice, Hints, Ordering, Task, out_of_order
from shared.maths.written import Written, compare, proper_fractions, relation, unit


def _compare(skill: Skill, a: Written, b: Written) -> Task:
    common = a.bottom * b.bottom // Written(a.bottom, b.bottom).common_factor
    same_size = " e ".join(str(Written(each.top * common // each.bottom, common)) for each in (a, b))
    hints = Hints(
        "Pense no tamanho de cada parte, e em quantas partes há.",
        lambda: aligned([Strip(a, "first", "A"), Strip(b, "second", "B")]),
        f"Com partes do mesmo tamanho, elas são {same_size}.",
    )
    return Choice(
        skill,
        "Qual afirmação é verdadeira?",
        comparison_options(a, b),
        lambda _, idea: explain_comparison(a, b, idea, ("A", "B")),
        hints if skill == "comparing" else size_hints(a, b),
        relation(a, b),
        f"A = {a}     B = {b}",
    )


def _pair(random: Random, largest: int, wanted: Callable[[Written, Written], bool]) -> Task:
    fractions = proper_fractions(2, largest)
    while not wanted(*(pair := random.sample(fractions, 2))):
        pass
    return _compare("comparing", *pair)


def _misleads(idea: Idea) -> Callable[[Written, Written], bool]:
    """Pairs on which this idea alone gives its wrong answer, so that the answer points to it."""

    def test(a: Written, b: Written) -> bool:
        says = comparisons(a, b)
        return says[idea] != compare(a, b) and list(says.values()).count(says[idea]) == 1

    return test


@form("H6", "bigger_numbers")
def compare_units(random: Random, largest: int) -> Task:
    return _compare("H6", *map(unit, random.sample([*range(2, largest + 1), 100], 2)))


@form("H6", "bigger_numbers")
def extreme_unit(random: Random, largest: int) -> Task:
    pieces = [unit(bottom) for bottom in sorted(random.sample(range(2, largest + 1), 4))]
    word = random.choice(("maior", "menor"))
    right, opposite = (pieces[0], pieces[-1]) if word == "maior" else (pieces[-1], pieces[0])
    options = (
        Option(str(each), each == right, ("bigger_numbers",) if each == opposite else (), each) for each in pieces
    )
    return Choice(
        "H6",
        f"Qual destas frações é a {word}?",
        shuffled(random, *options),
        lambda option, idea: explain_comparison(right, option.fraction or right, idea),
        size_hints(*pieces)._replace(step=f"Com mais partes, cada parte é menor. Aqui, a {word} é {right}."),
        " > ".join(map(str, pieces)),
    )


@form("comparing", "bigger_numbers")
def against_bigger_numbers(random: Random, largest: int) -> Task:
    return _pair(random, largest, _misleads("bigger_numbers"))


@form("comparing", "smaller_denominator", "gaps")
def against_gaps(random: Random, largest: int) -> Task:
    """The two ideas give different wrong answers where the gaps are the same."""
    return _pair(random, largest, lambda a, b: a.gap == b.gap)


@form("comparing", "smaller_denominator")
def against_smaller_denominator(random: Random, largest: int) -> Task:
    return _pair(random, largest, _misleads("smaller_denominator"))


@form("comparing", "gaps", "bigger_numbers")
def equal_in_disguise(random: Random, largest: int) -> Task:
    return _pair(random, largest, lambda a, b: compare(a, b) == 0)


@form("comparing")
def compare_alike(random: Random, largest: int) -> Task:
    return _pair(random, largest, lambda a, b: a.bottom == b.bottom or a.top == b.top)


def _order(skill: Skill, random: Random, cards: list[Written]) -> Task:
    descending = random.random() < 0.5
    prompt = f"Toque nas frações, {'da maior para a menor' if descending else 'da menor para a maior'}."
    ordered = sorted(cards, key=lambda card: card.value, reverse=descending)
    fact = (" > " if descending else " < ").join(map(str, ordered))
    return Ordering(skill, prompt, out_of_order(cards, random), fact, descending=descending)


@form("H2", "bigger_numbers")
def order_units(random: Random, largest: int) -> Task:
    return _order("H2", random, [unit(bottom) for bottom in random.sample(range(2, largest + 1), 4)])


@form("comparing")
def order(random: Random, largest: int) -> Task:
    """No two are so close that their bars would look the same."""
    cards: list[Written] = []
    for card in random.sample(fractions := proper_fractions(2, largest), len(fractions)):
        if len(cards) < 4 and all(abs(card.value - other.value) > 0.09 for other in cards):
            cards.append(card)
    return _order("comparing", random, cards)
