"""What the tutor keeps track of, and where each skill stands in the BNCC, Brazil's national curriculum."""

from typing import Literal, NamedTuple

Skill = Literal["H1", "H2", "H3", "H4", "H5", "H6", "naming", "line", "above_one", "equivalence", "comparing"]
Outcome = Literal["first_try", "after_hint", "after_error"]


class About(NamedTuple):
    name: str
    bncc: str


SKILLS: dict[Skill, About] = {
    "H1": About("Fração unitária", "EF04MA09"),
    "H2": About("Mais partes, parte menor", "EF04MA09"),
    "H3": About("O denominador", "EF04MA09"),
    "H4": About("Unitárias na reta", "EF04MA09"),
    "H5": About("Formar o inteiro", "EF04MA09"),
    "H6": About("Comparar unitárias", "EF04MA09"),
    "naming": About("Representar frações", "EF05MA03"),
    "line": About("Frações na reta", "EF05MA03"),
    "above_one": About("Maiores que 1", "EF05MA03"),
    "equivalence": About("Equivalência", "EF05MA04"),
    "comparing": About("Comparar e ordenar", "EF05MA05"),
}

UNIT_SKILLS: tuple[Skill, ...] = ("H1", "H2", "H3", "H4", "H5", "H6")
