"""Why an answer is wrong: one short sentence, and an animated picture of the child's own numbers."""

from typing import NamedTuple

from shared.maths.diagrams import Strip, aligned, beside_decimal, counting, hops, unequal_beside_equal
from shared.maths.figures import Figure
from shared.maths.ideas import Idea
from shared.maths.pictures import Cut
from shared.maths.written import Written

SENTENCES: dict[Idea, str] = {
    "bigger_numbers": "Número maior não é fração maior: quanto mais partes, menor é cada uma.",
    "smaller_denominator": "Não olhe só o denominador: veja também quantas partes há.",
    "gaps": "Não basta contar as partes que faltam: o tamanho delas também conta.",
    "part_to_part": "O número de baixo conta todas as partes, não só as outras.",
    "unequal_parts": "Numa fração, todas as partes têm o mesmo tamanho.",
    "swapped_terms": "Em cima vão as partes escolhidas; embaixo, as partes do inteiro.",
    "decimal_reading": "O traço da fração não é uma vírgula: ele divide o inteiro.",
    "counting_marks": "Na reta, conte os espaços, e não os risquinhos.",
    "same_number": "Somar ou tirar o mesmo número muda a fração: multiplique ou divida.",
    "one_term": "Faça a mesma conta no número de cima e no de baixo.",
    "complement": "Essa é a outra parte do inteiro, não a que foi pedida.",
}


class Explanation(NamedTuple):
    sentence: str
    figure: Figure


def lopsided(parts: int) -> Cut:
    """A cut whose first part is plainly the largest."""
    return tuple(2.6 if part == 0 else 0.7 if part % 2 else 1.3 for part in range(parts))


def explain_comparison(a: Written, b: Written, idea: Idea | None, names: tuple[str, str] = ("", "")) -> Explanation:
    sentence = SENTENCES[idea] if idea else "Olhe até onde vai a cor em cada barra."
    return Explanation(sentence, aligned([Strip(a, "first", names[0]), Strip(b, "second", names[1])], idea))


def explain_naming(shown: Written, idea: Idea | None, cut: Cut = ()) -> Explanation:
    """`cut` is the unequal one that the child took, if any."""
    if idea == "unequal_parts":
        return Explanation(SENTENCES[idea], unequal_beside_equal(shown, cut or lopsided(shown.bottom)))
    if idea == "decimal_reading":
        return Explanation(SENTENCES[idea], beside_decimal(shown))
    if idea == "counting_marks":
        return explain_placing(shown, idea)
    sentence = SENTENCES[idea] if idea else "Conte de novo, com calma, uma parte de cada vez."
    return Explanation(sentence, counting(shown, idea))


def explain_placing(shown: Written, idea: Idea | None, length: int = 0, missed: float | None = None) -> Explanation:
    if idea == "decimal_reading":
        return explain_naming(shown, idea)
    sentence = SENTENCES[idea] if idea else f"Divida o caminho de 0 a 1 em {shown.bottom} espaços iguais."
    return Explanation(sentence, hops(shown, length, missed))


def explain_equivalence(given: Written, answer: Written, chosen: Written, idea: Idea | None) -> Explanation:
    if idea == "swapped_terms":
        return explain_naming(answer, idea)
    sentence = SENTENCES[idea] if idea else "Frações equivalentes pintam o mesmo tanto."
    return Explanation(sentence, aligned([Strip(given, "first"), Strip(answer, "good"), Strip(chosen, "bad")]))
