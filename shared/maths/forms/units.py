"""What a unit fraction means: sharing, the denominator, and making a whole."""

from random import Random

from shared.draw.geometry import Box
from shared.maths.choices import Option, fraction_options, shuffled
from shared.maths.diagrams import Strip, aligned, counting
from shared.maths.explanations import Explanation, explain_comparison, explain_naming
from shared.maths.figures import Figure, Shape, Slab, figure
from shared.maths.forms.form import form
from shared.maths.ideas import Mistake
from shared.maths.pictures import bar, on_circle
from shared.maths.tasks import Choice, Hints, Task, naming_hints
from shared.maths.written import Written, unit

FOODS = ("pizzas iguais", "Uma pizza"), ("tortas iguais", "Uma torta"), ("melancias iguais", "Uma melancia")


def size_hints(*pieces: Written) -> Hints:
    largest = max(pieces, key=lambda piece: piece.value)
    return Hints(
        "Se o inteiro é cortado em mais partes, cada parte aumenta ou diminui?",
        lambda: aligned([Strip(piece, "first") for piece in pieces]),
        f"Com menos partes, cada parte é maior. Aqui, a maior é {largest}.",
    )


def whole_hints(piece: Written) -> Hints:
    return Hints(
        "O denominador diz quantas peças iguais formam o inteiro.",
        lambda: counting(piece),
        f"O denominador de {piece} é {piece.bottom}: o inteiro tem {piece.bottom} peças.",
    )


def explain_whole(piece: Written) -> Explanation:
    sentence = f"São necessárias {piece.bottom} peças de {piece} para formar 1 inteiro."
    return Explanation(sentence, counting(Written(piece.bottom, piece.bottom)))


def counts_near(right: int, random: Random, how_many: int = 4) -> tuple[Option, ...]:
    """Numbers in a row, with the right one in any place."""
    first = random.randint(max(1, right - how_many + 1), right)
    return shuffled(random, *(Option(str(count), count == right) for count in range(first, first + how_many)))


def to_share(children: int) -> Figure:
    """An uncut whole, with the children around it."""
    table = Box(0, 0, 190, 190)
    shapes: list[Shape] = [
        Slab(table.inset(43), "frame", 95),
        Slab(table.inset(46), "accent", 95),
        Slab(table.inset(53), "first", 95),
    ]
    for child in range(children):
        x, y = on_circle(table, child / children, 0.81)
        shapes += [Slab(Box(x - 7, y - 15, 14, 14), "second", 7), Slab(Box(x - 11, y + 1, 22, 14), "second", 6)]
    return figure(table.w, table.h, shapes, f"Um inteiro sem nenhum corte, e {children} crianças em volta")


@form("H2", "bigger_numbers")
def bigger_slice(random: Random, largest: int) -> Task:
    few, many = sorted(random.sample(range(2, largest + 1), 2))
    first, second = random.sample((few, many), 2)
    options = shuffled(
        random,
        Option(f"Na de {few} fatias", True),
        Option(f"Na de {many} fatias", False, ("bigger_numbers",)),
        Option("São iguais"),
    )
    return Choice(
        "H2",
        f"Duas {random.choice(FOODS)[0]}: uma em {first} fatias iguais, a outra em {second}. Em qual a fatia é maior?",
        options,
        lambda _, idea: explain_comparison(unit(few), unit(many), idea),
        size_hints(unit(few), unit(many)),
        f"{unit(few)} > {unit(many)}: com mais partes, cada uma é menor.",
        f"{unit(first)}  e  {unit(second)}",
    )


@form("H3", "swapped_terms", "part_to_part")
def fair_share(random: Random, largest: int) -> Task:
    share = unit(random.randint(3, largest))
    mistakes: list[Mistake] = [(Written(share.bottom, 1), "swapped_terms"), (unit(share.gap), "part_to_part")]
    return Choice(
        "H3",
        f"{random.choice(FOODS)[1]} é repartida igualmente entre {share.bottom} crianças. Quanto recebe cada uma?",
        fraction_options(share, mistakes, random),
        lambda _, idea: explain_naming(share, idea),
        naming_hints(share),
        f"1 ÷ {share.bottom} = {share}",
        to_share(share.bottom),
    )


@form("H3", "part_to_part", "swapped_terms")
def denominator_says(random: Random, largest: int) -> Task:
    shown = unit(random.randint(3, largest))
    options = shuffled(
        random,
        Option("Quantas partes o inteiro tem", True),
        Option("Quantas partes sobraram", False, ("part_to_part",)),
        Option("Quantas partes eu peguei", False, ("swapped_terms",)),
    )
    prompt, fact = f"Nesta fração, o que o {shown.bottom} diz?", f"O inteiro tem {shown.bottom} partes iguais."
    return Choice(
        "H3", prompt, options, lambda _, idea: explain_naming(shown, idea), naming_hints(shown), fact, str(shown)
    )


@form("H5")
def pieces_in_whole(random: Random, largest: int) -> Task:
    piece = unit(random.randint(2, largest))
    return Choice(
        "H5",
        f"Quantas peças de {piece} formam 1 inteiro?",
        counts_near(piece.bottom, random),
        lambda *_: explain_whole(piece),
        whole_hints(piece),
        f"{piece.bottom} x {piece} = 1",
        f"? x {piece} = 1",
    )


@form("H5", "complement")
def pieces_missing(random: Random, largest: int) -> Task:
    bottom = random.randint(5, largest)
    have = Written(random.choice([top for top in range(2, bottom - 1) if 2 * top != bottom]), bottom)
    options = shuffled(
        random, Option(str(have.gap), True), Option(str(have.top), False, ("complement",)), Option(str(bottom))
    )
    step = f"O inteiro tem {bottom} peças, e {have.top} já estão lá. Conte as que faltam."
    hints = whole_hints(unit(bottom))._replace(figure=lambda: counting(have), step=step)
    return Choice(
        "H5",
        f"Já há {have.top} peças de {unit(bottom)}. Quantas faltam para formar 1 inteiro?",
        options,
        lambda _, idea: explain_naming(have, idea) if idea else Explanation(step, counting(have, "complement")),
        hints,
        f"{have.top} + {have.gap} = {bottom} peças, e {bottom} x {unit(bottom)} = 1",
        bar(have),
    )
