"""One child's discoveries, and mixing."""

from collections import Counter
from typing import NamedTuple

from games.misturaria.rules.catalogue import Catalogue, Item, Pair, pair
from shared.saves.document import Document
from shared.saves.fields import Set
from shared.saves.store import Save

FOUND = Set("found")
"""The items' permanent numbers."""
ORIGINS = Set("origins")
"""The pair that first made each, as "3+14"."""


class Mix(NamedTuple):
    made: str | None
    new: bool = False


class Lab:
    def __init__(self, catalogue: Catalogue, save: Save) -> None:
        self.catalogue, self.save = catalogue, save
        self.load()

    def load(self) -> None:
        catalogue, ids = self.catalogue, self.catalogue.by_number
        self.known: dict[str, Item] = {}
        """In the order found, as far as this visit knows it."""
        self.open: dict[str, list[Pair]] = {}
        """What could be found now, and by which pairs."""
        self.origins: dict[str, Pair] = {}
        self.counts = Counter[str]()
        self._document = self.save.document
        numbers = FOUND.read(self.save)
        found = [name for number, name in ids.items() if number in numbers]
        for name in (*catalogue.starters, *found):
            self.known[name] = catalogue.items[name]
        for name, item in self.known.items():
            self.counts[item.era] += 1
            self._open_up(name)
        for text in sorted(ORIGINS.read(self.save)):
            a, _, b = (ids.get(each, "") for each in text.partition("+"))
            if a in self.known and b in self.known and (made := catalogue.uses[a].get(b)):
                self.origins[made] = a, b

    @staticmethod
    def _found(document: Document) -> object:
        return document["fields"].get(FOUND.name)

    def catch_up(self) -> bool:
        """Takes in what another tab or device has found. Returns whether there was anything."""
        behind = self.save.document is not self._document and self._found(self.save.document) != self._found(
            self._document
        )
        if behind:
            self.load()
        self._document = self.save.document
        return behind

    def _open_up(self, name: str) -> None:
        for partner, made in self.catalogue.uses[name].items():
            if made not in self.known and partner in self.known:
                pairs = self.open.setdefault(made, [])
                pairs += [] if pair(name, partner) in pairs else [pair(name, partner)]

    def mix(self, a: str, b: str) -> Mix:
        made = self.uses(a).get(b) if a in self.known and b in self.known else None
        if made is None or made in self.known:
            return Mix(made)
        item = self.known[made] = self.catalogue.items[made]
        self.origins[made] = a, b
        self.counts[item.era] += 1
        del self.open[made]
        self._open_up(made)
        self.save.begin_change()
        up_to_date = self._found(self.save.document) == self._found(self._document)
        FOUND.add(self.save, str(item.number))
        ORIGINS.add(self.save, f"{self.known[a].number}+{self.known[b].number}")
        if up_to_date:
            self._document = self.save.document
        return Mix(made, new=True)

    def uses(self, name: str) -> dict[str, str]:
        return self.catalogue.uses.get(name, {})

    def left_to_make(self, name: str) -> int:
        """How many items not yet found have this one in a recipe."""
        return len({made for made in self.uses(name).values() if made not in self.known})

    def completed(self, era: str) -> bool:
        return self.counts[era] == len(self.catalogue.eras[era])

    def parents(self, name: str) -> list[Pair]:
        """Its recipes that give nothing away, starting with the one that the child used."""
        recipes = [(a, b) for a, b in self.known[name].recipes if a in self.known and b in self.known]
        return sorted(recipes, key=lambda recipe: {*recipe} != {*self.origins.get(name, ())})

    def children(self, name: str) -> dict[str, str]:
        """What it has made that is known, each with a partner."""
        uses = self.uses(name).items()
        return {made: partner for partner, made in uses if made in self.known and partner in self.known}
