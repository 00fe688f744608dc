"""Fractions on the number line."""

from math import ceil
from random import Random

from shared.maths.choices import Option, fraction_options, shuffled
from shared.maths.diagrams import hops
from shared.maths.explanations import explain_placing
from shared.maths.figures import Label, Shape, figure
from shared.maths.forms.form import any_proper, form
from shared.maths.forms.naming import any_above_one
from shared.maths.ideas import Mistake, decimal_value
from shared.maths.pictures import dot, line_shapes, number_line
from shared.maths.skills import Skill
from shared.maths.tasks import Choice, Hints, Placing, Task
from shared.maths.written import Written, counted, unit


def _hints(shown: Written) -> Hints:
    step = f"De 0 a 1 há {shown.bottom} espaços; {shown} fica a {counted(shown.top, 'espaço', 'espaços')} do zero."
    return Hints("Em quantos espaços iguais se divide o caminho de 0 a 1?", lambda: hops(shown), step)


def _name_point(skill: Skill, random: Random, shown: Written) -> Task:
    top, bottom = shown
    mistakes: list[Mistake] = [
        (Written(top + 1, bottom + 1), "counting_marks"),
        (Written(bottom, top), "swapped_terms"),
    ]
    if top == 1:
        mistakes[0] = unit(bottom + 1), "counting_marks"
    options, hints = fraction_options(shown, mistakes, random), _hints(shown)
    prompt = "Que fração o ponto marca na reta?"
    return Choice(
        skill, prompt, options, lambda _, idea: explain_placing(shown, idea), hints, hints.step, number_line(shown)
    )


def _which_point(skill: Skill, random: Random, shown: Written) -> Task:
    """The third point is the other end's twin: as far from 1 as the fraction is from 0."""
    length = ceil(decimal_value(shown))
    right, comma = shown.value, decimal_value(shown)
    values = sorted((right, comma, 1 - right if abs(1 - 2 * right) > 0.2 else 1))
    shapes: list[Shape] = line_shapes(12, 308, 46, length, 1)
    for name, value in zip("ABC", values, strict=True):
        x = 12 + 296 * value / length
        shapes += [dot(x, 46, "first"), Label(name, (x, 18), 19, "first")]

    def place(value: float) -> str:
        return "no 1" if value == 1 else "depois do 1" if value > 1 else f"mais perto do {round(value)}"

    alt = f"Reta de 0 a {length}: " + ", ".join(
        f"{name} {place(value)}" for name, value in zip("ABC", values, strict=True)
    )
    options = [
        Option(f"Ponto {name}", value == right, ("decimal_reading",) if value == comma else ())
        for name, value in zip("ABC", values, strict=True)
    ]
    return Choice(
        skill,
        f"Em que ponto fica {shown}?",
        options,
        lambda _, idea: explain_placing(shown, idea),
        _hints(shown)._replace(nudge=f"{shown} é mais ou menos que 1 inteiro?"),
        f"{shown} é menos que 1 inteiro: fica entre 0 e 1.",
        figure(320, 82, shapes, alt),
    )


@form("H4", "counting_marks", "swapped_terms")
def name_unit_point(random: Random, largest: int) -> Task:
    return _name_point("H4", random, unit(random.randint(3, largest)))


@form("H4", "decimal_reading")
def which_unit_point(random: Random, largest: int) -> Task:
    return _which_point("H4", random, unit(random.randint(3, min(8, largest))))


@form("H4")
def place_unit(random: Random, largest: int) -> Task:
    target = unit(random.randint(2, min(6, largest)))
    return Placing(
        "H4", f"Leve o marcador até {target}.", target, target.bottom * random.randint(2, 12 // target.bottom)
    )


@form("line", "counting_marks", "swapped_terms")
def name_point(random: Random, largest: int) -> Task:
    return _name_point("line", random, any_proper(random, 3, largest, 2))


@form("line", "decimal_reading")
def which_point(random: Random, largest: int) -> Task:
    return _which_point("line", random, Written(2, random.choice([each for each in (3, 5, 7, 8) if each <= largest])))


@form("line", "counting_marks")
def place(random: Random, largest: int) -> Task:
    target = any_proper(random, 4, largest, 2)
    return Placing("line", f"Leve o marcador até {target}.", target, target.bottom)


@form("above_one", "counting_marks")
def place_above_one(random: Random, largest: int) -> Task:
    target = any_above_one(random, min(4, largest))
    return Placing("above_one", f"Leve o marcador até {target}.", target, target.bottom, ceil(target.value))


@form("above_one", "decimal_reading")
def between_wholes(random: Random, largest: int) -> Task:
    shown = any_above_one(random, min(4, largest))
    whole = shown.top // shown.bottom

    def between(low: int) -> str:
        return f"Entre {low} e {low + 1}"

    options = shuffled(
        random,
        Option(between(whole), True),
        Option(between(shown.top), False, ("decimal_reading",)),
        Option(between(0)),
    )
    fact = f"{shown} = {whole} + {Written(shown.top % shown.bottom, shown.bottom)}"
    hints = _hints(shown)._replace(nudge=f"Quantas partes de 1/{shown.bottom} formam 1 inteiro?")
    prompt = "Onde esta fração fica na reta?"
    return Choice("above_one", prompt, options, lambda _, idea: explain_placing(shown, idea), hints, fact, str(shown))
