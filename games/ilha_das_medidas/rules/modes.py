"""The tasks of each mode. `done` is how many right answers the child already has in it."""

from collections.abc import Sequence
from random import Random
from typing import Self

from shared.maths.choices import Option
from shared.maths.diagrams import Strip, aligned, counting
from shared.maths.explanations import Explanation, lopsided
from shared.maths.figures import Figure
from shared.maths.forms.units import counts_near, explain_whole, whole_hints
from shared.maths.ideas import Idea
from shared.maths.pictures import Cut, equal_cut
from shared.maths.tasks import Choice, Hints, Ordering, Painting, Placing, out_of_order
from shared.maths.written import Written, unit

PART_COUNTS = 2, 3, 4, 5, 10, 100
LINE_TARGETS = 3, 4, 5, 10
PIECES = 2, 3, 4, 5, 10
MORE_PIECES = 2, 3, 4, 5, 6, 8, 10, 12


class Sizing(Choice):
    """A choice of piece, shown beside the pieces that limit it."""

    limits: Sequence[Strip]

    def beside(self, *limits: Strip) -> Self:
        self.limits, self.shown = limits, aligned(limits)
        return self

    def fitted(self, piece: Written) -> Figure:
        """The limits with that piece in its place, under the largest."""
        return aligned([self.limits[0], Strip(piece, "good"), *self.limits[1:]])


def building(parts: int) -> Painting:
    prompt = f"Divida o inteiro em {parts} partes iguais e pinte exatamente 1."
    return Painting("H1", prompt, unit(parts), "circle", list(map(equal_cut, PART_COUNTS)))


def field() -> Painting:
    prompt = "Divida a plantação e separe 1/5 dela."
    return Painting("H1", prompt, unit(5), "bar", list(map(equal_cut, (3, 4, 5, 6))))


def banquet(guests: int, random: Random) -> Painting:
    """Two cuts have a piece for each guest, and only one of those is fair."""
    other = random.choice([count for count in (guests - 1, guests + 1) if count > 1]) if guests < 10 else 8
    cuts: list[Cut] = [equal_cut(guests), lopsided(guests), equal_cut(other), lopsided(other)]
    prompt = "Os convidados chegaram! Corte o prato para que todos ganhem o mesmo tanto e sirva 1 pedaço."
    return Painting("H1", prompt, unit(guests), "circle", random.sample(cuts, len(cuts)))


def line(bottom: int, done: int, random: Random) -> Placing:
    finer = bottom * (random.choice((2, 3)) if bottom <= 4 else 2)
    marks = (bottom, finer, 1)[done] if done < 3 else random.choice((finer, finer, 1))
    target = unit(bottom)
    return Placing("H4", f"Leve o marcador até {target}.", target, marks, rivals=list(map(unit, LINE_TARGETS)))


def train(bottoms: Sequence[int], random: Random) -> Ordering:
    prompt = "Clique nas frações em ordem decrescente.\nDa maior para a menor!"
    cards = out_of_order(list(map(unit, bottoms)), random)
    return Ordering("H2", prompt, cards, "Com mais partes iguais, cada parte é menor.", descending=True)


def train_bottoms(done: int, random: Random) -> list[int]:
    return random.sample((*MORE_PIECES, 100), 4) if done else [2, 3, 5, 10]


def lab(piece: Written, random: Random) -> Choice:
    return Choice(
        "H5",
        f"Faça sua previsão: quantas peças de {piece} formam 1 inteiro?",
        sorted(counts_near(piece.bottom, random), key=lambda option: int(option.text)),
        lambda *_: explain_whole(piece),
        whole_hints(piece),
        f"Descoberta: {piece.bottom} x {piece} = 1",
    )


def fitting(small: Written, large: Written, bottoms: Sequence[int]) -> Sizing:
    """A piece strictly between two others."""

    def explain(option: Option, idea: Idea | None) -> Explanation:
        piece = option.fraction or small
        too_big = piece.bottom <= large.bottom
        limit = large if too_big else small
        fault = f"grande demais: não é menor que {large}" if too_big else f"pequena demais: não é maior que {small}"
        return Explanation(f"A peça {piece} é {fault}.", aligned([Strip(limit, "second"), Strip(piece, "bad")]))

    bounds = [Strip(large, "second"), Strip(small, "second")]
    hints = Hints(
        "Quanto maior o denominador, menor a peça.",
        lambda: aligned([bounds[0], Strip(unit(large.bottom + 1), "good"), bounds[1]]),
        f"Procure um denominador maior que {large.bottom} e menor que {small.bottom}.",
    )
    options = [Option(f"1/{each}", large.bottom < each < small.bottom, (), unit(each)) for each in bottoms]
    fact = (
        f"Serve! O denominador está entre {large.bottom} e {small.bottom}, então a peça está entre {small} e {large}."
    )
    prompt = f"Encontre uma peça maior que {small} e menor que {large}."
    return Sizing("H6", prompt, options, explain, hints, fact).beside(*bounds)


def fitting_case(done: int, random: Random) -> Sizing:
    if not done:
        return fitting(unit(10), unit(2), PIECES)
    bottoms = sorted(random.sample(MORE_PIECES, 5))
    at = random.randint(1, 3)
    return fitting(unit(bottoms[at + 1]), unit(bottoms[at - 1]), bottoms)


def planning(limit: Written, most: int, bottoms: Sequence[int]) -> Sizing:
    """Pieces smaller than `limit`, of which a whole takes no more than `most`."""

    def explain(option: Option, idea: Idea | None) -> Explanation:
        piece = option.fraction or limit
        if piece.bottom <= limit.bottom:
            sentence = f"{piece} é grande demais. Use uma peça menor que {limit}."
            return Explanation(sentence, aligned([Strip(limit, "second"), Strip(piece, "bad")]))
        sentence = f"Com {piece} são necessárias {piece.bottom} peças, e o máximo é {most}."
        return Explanation(sentence, counting(Written(piece.bottom, piece.bottom)))

    hints = Hints(
        "O denominador diz o tamanho da peça e também quantas cabem no inteiro.",
        lambda: aligned([Strip(limit, "second"), Strip(unit(most), "good")]),
        f"O denominador deve ser maior que {limit.bottom} e no máximo {most}.",
    )
    options = [Option(f"1/{each}", limit.bottom < each <= most, (), unit(each)) for each in bottoms]
    prompt = f"No plano, cada peça deve ser menor que {limit} e o inteiro comporta no máximo {most} peças."
    return Sizing("H3", prompt, options, explain, hints, "Plano possível!").beside(Strip(limit, "second"))


def planning_case(done: int, random: Random) -> Sizing:
    if not done:
        return planning(unit(3), 5, (3, 4, 5, 10))
    bottoms = sorted(random.sample(MORE_PIECES, 4))
    at = random.randint(1, 3)
    ceiling = bottoms[at + 1] - 1 if at < 3 else bottoms[at] + 2
    return planning(unit(bottoms[at - 1]), random.randint(bottoms[at], ceiling), bottoms)
