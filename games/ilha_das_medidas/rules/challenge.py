"""The Desafio: its bank of questions as tasks, and which comes next."""

from collections.abc import Collection
from random import Random

from games.ilha_das_medidas.content.bank import BANK, Entry
from shared.maths.choices import Option, shuffled
from shared.maths.diagrams import Strip, aligned, counting, hops
from shared.maths.explanations import SENTENCES, Explanation, explain_naming
from shared.maths.figures import Figure
from shared.maths.ideas import Idea
from shared.maths.pictures import picture
from shared.maths.practice import RETURNS_AFTER
from shared.maths.skills import Skill
from shared.maths.tasks import Choice, Hints
from shared.maths.written import unit

OPENING = 3
"""The first questions of the bank come first, in order."""

NUDGES: dict[Skill, str] = {
    "H1": "Conte as partes e veja se todas são iguais.",
    "H2": "Com mais partes, cada parte aumenta ou diminui?",
    "H3": "O número de baixo conta as partes iguais do inteiro.",
    "H4": "Conte os espaços entre 0 e 1.",
    "H5": "O denominador diz quantas peças formam o inteiro.",
    "H6": "Olhe os denominadores e pense no tamanho das partes.",
}


def as_task(entry: Entry, random: Random) -> Choice:
    pieces = list(map(unit, entry.bottoms))

    def diagram(idea: Idea | None = None) -> Figure:
        if len(pieces) > 1:
            return aligned([Strip(piece, "first") for piece in pieces], idea)
        return hops(pieces[0]) if entry.skill == "H4" else counting(pieces[0])

    def explain(option: Option, idea: Idea | None) -> Explanation:
        if idea is None or len(pieces) > 1:
            return Explanation(SENTENCES[idea] if idea else entry.fact, diagram(idea))
        return explain_naming(pieces[0], idea)

    wrong = (Option(text, False, (idea,) if idea else ()) for text, idea in entry.wrong.items())
    options, hints = (
        shuffled(random, Option(entry.right, True), *wrong),
        Hints(NUDGES[entry.skill], diagram, entry.fact),
    )
    shown = picture(entry.picture, pieces[0]) if entry.picture else ""
    return Choice(entry.skill, entry.prompt, options, explain, hints, entry.fact, shown)


class Challenge:
    def __init__(self, random: Random) -> None:
        self._random = random
        self.asked: list[Entry] = []
        self._returning: dict[int, Entry] = {}

    def missed(self) -> None:
        self._returning[len(self.asked) + RETURNS_AFTER] = self.asked[-1]

    def next(self, solved: Collection[str]) -> Choice:
        """Unsolved questions come before solved ones, so the bank can be finished with no repeats."""
        fresh = [entry for entry in BANK if entry not in self.asked[-8:]]
        pool = [entry for entry in fresh if entry.name not in solved] or fresh
        if missed := self._returning.pop(len(self.asked), None):
            pool = [entry for entry in pool if entry.skill == missed.skill] or pool
        self.asked.append(
            pool[0] if pool[0] in BANK[:OPENING] and pool[0].name not in solved else self._random.choice(pool)
        )
        return as_task(self.asked[-1], self._random)
