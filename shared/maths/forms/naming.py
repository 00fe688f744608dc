"""From a picture to its fraction and back, by choosing or by painting."""

from random import Random

from shared.maths.choices import Option, fraction_options, shuffled
from shared.maths.explanations import explain_naming, lopsided
from shared.maths.figures import Figure
from shared.maths.forms.form import any_proper, form
from shared.maths.ideas import Idea, Mistake, naming_mistakes
from shared.maths.pictures import Cut, Kind, equal_cut, grid_shape, paintable, picture
from shared.maths.skills import Skill
from shared.maths.tasks import Choice, Painting, Task, naming_hints
from shared.maths.written import Written, counted, unit

PROMPTS: dict[Kind, str] = {
    "bar": "Que fração da barra está colorida?",
    "circle": "Que fração do círculo está colorida?",
    "grid": "Que fração da malha está colorida?",
    "set": "Que fração das estrelas está colorida?",
    "cup": "Que fração do copo está cheia?",
}


def kinds_for(shown: Written, *kinds: Kind) -> list[Kind]:
    """A grid of one row would only be a bar."""
    return [kind for kind in kinds if kind != "grid" or grid_shape(shown.bottom)[1] > 1]


def name_it(skill: Skill, random: Random, shown: Written, kind: Kind, mistakes: list[Mistake]) -> Task:
    return Choice(
        skill,
        PROMPTS[kind],
        fraction_options(shown, mistakes, random),
        lambda _, idea: explain_naming(shown, idea),
        naming_hints(shown),
        f"{counted(shown.top, 'parte', 'partes')} de {shown.bottom}: {shown}",
        picture(kind, shown),
    )


def _only(shown: Written, *ideas: Idea) -> list[Mistake]:
    return [mistake for mistake in naming_mistakes(shown) if mistake[1] in ideas]


def _drawn(figure: Figure, right: bool = False, *ideas: Idea) -> Option:
    return Option(figure.alt, right, ideas, figure=figure)


def _pick_picture(skill: Skill, random: Random, target: Written) -> Task:
    kind: Kind = random.choice(("bar", "circle"))

    def drawn(cut: Cut) -> Figure:
        return paintable(kind, cut, range(target.top))

    options = shuffled(
        random,
        _drawn(drawn(equal_cut(target.bottom)), True),
        _drawn(drawn(lopsided(target.bottom)), False, "unequal_parts"),
        _drawn(drawn(equal_cut(target.bottom + target.top)), False, "part_to_part"),
    )
    fact = f"{target} é {counted(target.top, 'parte', 'partes')} de {target.bottom} partes iguais."
    prompt = f"Qual desenho mostra {target}?"
    return Choice(skill, prompt, options, lambda _, idea: explain_naming(target, idea), naming_hints(target), fact)


def _paint(skill: Skill, random: Random, target: Written) -> Task:
    others = {target.bottom - 1, target.bottom + 1, target.bottom + target.top, target.bottom + 2, target.gap}
    counts = [target.bottom, *random.sample(sorted(count for count in others if 2 <= count <= 16), 3)]
    kind = random.choice(kinds_for(target, "circle", "grid") + (["bar"] if max(counts) <= 8 else []))
    return Painting(skill, f"Divida o inteiro e pinte {target}.", target, kind, list(map(equal_cut, sorted(counts))))


@form("H1", "swapped_terms", "complement")
def name_unit(random: Random, largest: int) -> Task:
    shown = unit(random.randint(3, largest))
    kind = random.choice(kinds_for(shown, *PROMPTS))
    return name_it("H1", random, shown, kind, _only(shown, "swapped_terms", "complement"))


@form("H1", "unequal_parts", "part_to_part")
def pick_unit(random: Random, largest: int) -> Task:
    return _pick_picture("H1", random, unit(random.randint(2, min(6, largest))))


@form("H1")
def paint_unit(random: Random, largest: int) -> Task:
    return _paint("H1", random, unit(random.randint(3, largest)))


@form("naming")
def name_picture(random: Random, largest: int) -> Task:
    shown = any_proper(random, 3, largest, 2)
    return name_it("naming", random, shown, random.choice(kinds_for(shown, *PROMPTS)), naming_mistakes(shown))


@form("naming", "part_to_part", "complement")
def name_share(random: Random, largest: int) -> Task:
    """A set or a cup, where it is natural to weigh one part against the other."""
    shown = any_proper(random, 5, largest, 2)
    return name_it("naming", random, shown, random.choice(("set", "cup")), _only(shown, "part_to_part", "complement"))


@form("naming", "unequal_parts", "part_to_part")
def pick_picture(random: Random, largest: int) -> Task:
    return _pick_picture("naming", random, any_proper(random, 3, min(6, largest), 2))


@form("naming", "complement")
def match_pictures(random: Random, largest: int) -> Task:
    shown = any_proper(random, 3, min(8, largest))
    given, offered = random.sample(kinds_for(shown, *PROMPTS), 2)
    longer = Written(shown.top, shown.bottom + 1)
    offered = offered if offered in kinds_for(longer, offered) else "circle" if given != "circle" else "bar"
    options = shuffled(
        random,
        _drawn(picture(offered, shown), True),
        _drawn(picture(offered, Written(shown.gap, shown.bottom)), False, "complement"),
        _drawn(picture(offered, longer)),
    )
    return Choice(
        "naming",
        "Qual desenho mostra a mesma fração que este?",
        options,
        lambda _, idea: explain_naming(shown, idea),
        naming_hints(shown),
        f"Os dois desenhos mostram {shown}.",
        picture(given, shown),
    )


@form("naming")
def paint(random: Random, largest: int) -> Task:
    return _paint("naming", random, any_proper(random, 4, largest, 2))


@form("naming", "complement")
def name_hundredths(random: Random, largest: int) -> Task:
    shown = Written(random.choice([top for top in range(7, 94) if top != 50]), 100)
    return name_it("naming", random, shown, "grid", _only(shown, "complement", "part_to_part"))


def any_above_one(random: Random, largest: int) -> Written:
    bottom = random.randint(2, min(6, largest))
    return Written(random.choice([top for top in range(bottom + 1, 3 * bottom) if top % bottom]), bottom)


@form("above_one", "swapped_terms")
def name_above_one(random: Random, largest: int) -> Task:
    shown = any_above_one(random, largest)
    all_parts = -(-shown.top // shown.bottom) * shown.bottom
    mistakes: list[Mistake] = [
        (Written(shown.bottom, shown.top), "swapped_terms"),
        (Written(shown.top, all_parts), None),
    ]
    return Choice(
        "above_one",
        "Cada figura é 1 inteiro. Que fração está colorida?",
        fraction_options(shown, mistakes, random),
        lambda _, idea: explain_naming(shown, idea),
        naming_hints(shown)._replace(step=f"Cada parte vale 1/{shown.bottom}, e há {shown.top} coloridas."),
        f"{shown.top} partes de 1/{shown.bottom} são {shown}: mais que 1 inteiro.",
        picture(random.choice(("bar", "circle")), shown),
    )
