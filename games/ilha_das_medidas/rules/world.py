"""The islands, and what there is to find, win and buy on them."""

from typing import Literal, NamedTuple

from shared.maths.skills import Skill

Mode = Literal["building", "banquet", "line", "train", "lab", "fitting", "planning", "challenge"]


class About(NamedTuple):
    title: str
    summary: str


MODES: dict[Mode, About] = {
    "building": About("Construção de Fração", "Divida o inteiro e pinte uma parte."),
    "banquet": About("Missão do Banquete", "Reparta o prato com justiça."),
    "line": About("Reta Numérica", "Ache o lugar da fração na ponte."),
    "train": About("Trem de Frações", "Ponha os vagões em ordem."),
    "lab": About("Laboratório", "Preveja e monte um inteiro."),
    "fitting": About("Peça Sob Medida", "Investigue qual peça serve."),
    "planning": About("Planejamento", "Escolha as peças do plano."),
    "challenge": About("Desafio", "Mostre tudo o que descobriu."),
}


class Island(NamedTuple):
    name: str
    emoji: str
    modes: tuple[Mode, Mode]


ISLANDS = (
    Island("O Banquete", "🍲", ("building", "banquet")),
    Island("A Ponte Quebrada", "🌉", ("line", "train")),
    Island("Laboratório", "🧪", ("lab", "fitting")),
    Island("Grande Expedição", "🧭", ("planning", "challenge")),
)

DISCOVERIES: dict[Skill, str] = {
    "H1": "Uma fração unitária é 1 das partes iguais do inteiro.",
    "H2": "Quanto mais partes iguais, menor é cada parte.",
    "H3": "O denominador diz em quantas partes iguais o inteiro foi dividido.",
    "H4": "Na reta, 1/n fica no fim do primeiro dos n espaços entre 0 e 1.",
    "H5": "Juntar todas as partes refaz o inteiro: n\u00a0x\u00a01/n\u00a0=\u00a01.",
    "H6": "Entre frações unitárias, a maior é a de menor denominador.",
}


class Mission(NamedTuple):
    name: str
    emoji: str
    text: str


MISSIONS = (
    Mission("field", "🌽", "Separe 1/5 da plantação"),
    Mission("walk", "🥾", "Leve o explorador a 1/10"),
    Mission("whole", "🧩", "Monte um inteiro com 1/4"),
    Mission("order", "🚂", "Ordene 1/2 > 1/5 > 1/10"),
    Mission("between", "🔍", "Encontre uma peça entre 1/10 e 1/2"),
)


class Ware(NamedTuple):
    name: str
    slot: Literal["title", "badge", "theme"]
    text: str
    emoji: str
    price: int


SHOP = (
    Ware("master", "title", "Título Mestre das Frações", "🎓", 50),
    Ware("unicorn", "badge", "Emblema Unicórnio", "🦄", 80),
    Ware("sunset", "theme", "Tema Pôr do Sol", "🌅", 100),
    Ware("dragon", "badge", "Emblema Dragão", "🐉", 150),
)
