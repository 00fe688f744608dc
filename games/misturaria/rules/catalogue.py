"""The official items and recipes."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

ERAS = {
    "elementos": "Elementos",
    "natureza": "Natureza",
    "vida": "Vida",
    "tecnologia": "Tecnologia",
    "cultura": "Cultura",
    "ficcao": "Ficção",
}
RARITIES = "Comum", "Incomum", "Rara", "Lendária"
RARER_FROM = 5, 8, 10
FEW_ROUTES = 2

Pair = tuple[str, str]


def pair(a: str, b: str) -> Pair:
    return (a, b) if a <= b else (b, a)


class Item(NamedTuple):
    id: str
    number: int
    name: str
    fact: str
    era: str
    depth: int
    recipes: Sequence[Sequence[str]]

    @property
    def rarity(self) -> int:
        """An index into `RARITIES`. Deep items are rare, and so are those with few routes."""
        score = self.depth + (0 < len(self.recipes) <= FEW_ROUTES)
        return sum(score >= bound for bound in RARER_FROM)


class Catalogue:
    def __init__(self, rows: Iterable[Sequence[Any]]) -> None:
        self.items = {row[0]: Item(*row) for row in rows}
        self.by_number = {str(item.number): item.id for item in self.items.values()}
        self.starters = [item.id for item in self.items.values() if not item.depth]
        self.eras = {era: [item.id for item in self.items.values() if item.era == era] for era in ERAS}
        self.uses: dict[str, dict[str, str]] = {name: {} for name in self.items}
        """For each item, what it makes with each partner."""
        for item in self.items.values():
            for a, b in item.recipes:
                self.uses[a][b] = self.uses[b][a] = item.id

    def beyond_the_map(self, name: str) -> bool:
        return not self.uses.get(name, True)
