"""Different names for the same amount."""

from collections.abc import Sequence
from random import Random

from shared.maths.choices import Option, fraction_options, shuffled
from shared.maths.diagrams import Strip, aligned
from shared.maths.explanations import explain_equivalence
from shared.maths.figures import Figure
from shared.maths.forms.form import form
from shared.maths.ideas import Mistake, enlarging_mistakes, simplifying_mistakes
from shared.maths.pictures import bar, picture
from shared.maths.tasks import Choice, Hints, Task
from shared.maths.written import Written, proper_fractions


def _task(prompt: str, given: Written, answer: Written, options: Sequence[Option], shown: Figure | str) -> Task:
    bigger = answer.bottom > given.bottom
    factor = max(given.bottom, answer.bottom) // min(given.bottom, answer.bottom)
    hints = Hints(
        "Frações equivalentes pintam o mesmo tanto, com partes de outro tamanho.",
        lambda: aligned([Strip(given, "first"), Strip(answer, "good")]),
        f"{'Multiplique' if bigger else 'Divida'} os dois números de {given} por {factor}.",
    )
    return Choice(
        "equivalence",
        prompt,
        options,
        lambda option, idea: explain_equivalence(given, answer, option.fraction or given, idea),
        hints,
        f"{given} = {answer}",
        shown,
    )


def _reducible(random: Random, largest: int) -> Written:
    return random.choice([each for each in proper_fractions(4, max(8, largest)) if each.common_factor > 1])


def _enlarging(answer: Written) -> list[Mistake]:
    return enlarging_mistakes(answer.reduced(), answer.common_factor)


def _missing_top(random: Random, answer: Written, given: Written, shown: Figure | None = None) -> Task:
    mistakes = enlarging_mistakes(given, answer.bottom // given.bottom)
    options = [option._replace(text=option.text.split("/")[0]) for option in fraction_options(answer, mistakes, random)]
    equation = f"{given} = ?/{answer.bottom}"
    if shown is None:
        return _task("Que número falta?", given, answer, options, equation)
    return _task(f"Que número falta? {equation}", given, answer, options, shown)


@form("equivalence", "same_number", "one_term")
def equivalent(random: Random, largest: int) -> Task:
    answer = _reducible(random, largest)
    options, given = fraction_options(answer, _enlarging(answer), random), answer.reduced()
    return _task("Qual fração é equivalente a esta?", given, answer, options, str(given))


@form("equivalence", "same_number", "one_term")
def missing_term(random: Random, largest: int) -> Task:
    answer = _reducible(random, largest)
    return _missing_top(random, answer, answer.reduced())


@form("equivalence")
def simplify(random: Random, largest: int) -> Task:
    given = _reducible(random, largest)
    options = fraction_options(given.reduced(), simplifying_mistakes(given), random)
    return _task("Qual é a forma simplificada?", given, given.reduced(), options, str(given))


@form("equivalence", "same_number", "one_term")
def equal_pictures(random: Random, largest: int) -> Task:
    answer = _reducible(random, largest)
    drawn = [
        (option, bar(option.fraction or answer)) for option in fraction_options(answer, _enlarging(answer), random)
    ]
    options = shuffled(random, *(option._replace(text=figure.alt, figure=figure) for option, figure in drawn))
    return _task("Qual barra tem o mesmo tanto colorido?", answer.reduced(), answer, options, bar(answer.reduced()))


@form("equivalence", "same_number", "one_term")
def in_hundredths(random: Random, largest: int) -> Task:
    bottom = random.choice((2, 4, 5, 10, 10))
    given = Written(random.randrange(1, bottom), bottom)
    answer = Written(given.top * 100 // bottom, 100)
    return _missing_top(random, answer, given, picture("grid", answer))
