"""The stages of "Treinar", and their stars."""

from typing import NamedTuple

from shared.maths.forms import comparing, equivalence, naming, placing, units
from shared.maths.forms.catalogue import FORMS
from shared.maths.forms.form import Form
from shared.saves.fields import Max
from shared.saves.store import Save

QUESTIONS = 5
FREE_QUESTIONS = 10


class Step(NamedTuple):
    name: str
    """Permanent: its stars are saved under it."""
    title: str
    largest_bottom: int
    forms: tuple[Form, ...]

    @property
    def stars(self) -> Max:
        return Max(f"stars:{self.name}")


WORLDS = {
    "Partes do inteiro": (
        Step("units", "Uma parte só", 5, (naming.name_unit, naming.pick_unit)),
        Step("paint-units", "Pinte uma parte", 6, (naming.paint_unit,)),
        Step("sharing", "Repartir igual", 8, (units.fair_share, units.denominator_says)),
        Step("wholes", "Forme o inteiro", 8, (units.pieces_in_whole, units.pieces_missing)),
        Step("naming", "Várias partes", 6, (naming.name_picture, naming.pick_picture)),
        Step("painting", "Pinte a fração", 8, (naming.paint,)),
    ),
    "Desenhos e retas": (
        Step("sets", "Estrelas e copos", 8, (naming.name_share,)),
        Step("matching", "Desenhos gêmeos", 8, (naming.match_pictures,)),
        Step("unit-line", "Entre 0 e 1", 6, (placing.name_unit_point, placing.which_unit_point, placing.place_unit)),
        Step("points", "Que ponto é esse?", 8, (placing.name_point, placing.which_point)),
        Step("placing", "Ande na reta", 10, (placing.place,)),
        Step("twelfths", "Até doze avos", 12, (naming.name_picture, naming.paint, placing.place)),
    ),
    "Maior, menor, igual": (
        Step("slices", "A maior fatia", 8, (units.bigger_slice, comparing.compare_units, comparing.extreme_unit)),
        Step("alike", "Quem é maior?", 8, (comparing.compare_alike, comparing.order_units)),
        Step("same-amount", "O mesmo tanto", 8, (equivalence.equal_pictures,)),
        Step("equivalent", "Frações equivalentes", 12, (equivalence.equivalent, equivalence.missing_term)),
        Step("simplify", "Simplifique", 12, (equivalence.simplify, comparing.equal_in_disguise)),
        Step(
            "traps",
            "Sem atalhos",
            10,
            (comparing.against_bigger_numbers, comparing.against_smaller_denominator, comparing.against_gaps),
        ),
    ),
    "Além do inteiro": (
        Step("ordering", "Em ordem", 10, (comparing.order,)),
        Step("above-one", "Mais que 1", 6, (naming.name_above_one,)),
        Step("long-line", "Depois do 1", 6, (placing.place_above_one, placing.between_wholes)),
        Step("hundredths", "Centésimos", 12, (naming.name_hundredths, equivalence.in_hundredths)),
        Step("hard-order", "Ordem difícil", 12, (comparing.order, comparing.against_gaps, equivalence.missing_term)),
        Step("finale", "Grande final", 12, FORMS),
    ),
}
PATH = tuple(step for steps in WORLDS.values() for step in steps)
FREE = Step("free", "Treino do meu jeito", 12, FORMS)


def stars_for(first_tries: int, questions: int) -> int:
    """One for finishing, two for 60% right at the first try, three for all."""
    return 1 + (5 * first_tries >= 3 * questions) + (first_tries == questions)


def frontier(save: Save) -> int:
    """The index of the first stage with no star. It and those before it are open."""
    return next((at for at, step in enumerate(PATH) if not step.stars.read(save)), len(PATH) - 1)
