"""One child's discoveries, and mixing."""

from collections import Counter
from typing import NamedTuple

from games.misturaria.rules import inventions
from games.misturaria.rules.catalogue import Catalogue, Item, Pair, pair
from games.misturaria.rules.inventions import Invention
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
        self.known: dict[str, Item] = {}
        """In the order found, as far as this visit knows it."""
        self.load()

    def load(self) -> None:
        catalogue, ids = self.catalogue, self.catalogue.by_number
        order = list(self.known)
        self.known = {}
        self.open: dict[str, list[Pair]] = {}
        """What could be found now, and by which pairs."""
        self.origins: dict[str, Pair] = {}
        self.counts = Counter[str]()
        self._document = self.save.document
        numbers = FOUND.read(self.save)
        found = [name for number, name in ids.items() if number in numbers]
        for name in (*catalogue.starters, *filter({*found}.__contains__, order), *found):
            self.known[name] = catalogue.items[name]
        for name, item in self.known.items():
            self.counts[item.era] += 1
            self._open_up(name)
        self.inventions: dict[str, Invention] = {}
        self._invented_uses: dict[str, dict[str, str]] = {}
        for invention in inventions.saved(self.save, catalogue.items):
            self._admit(invention)
        for text in sorted(ORIGINS.read(self.save)):
            a, _, b = (ids.get(each, "") for each in text.partition("+"))
            if a in self.known and b in self.known and (made := catalogue.uses[a].get(b)):
                self.origins[made] = a, b

    @staticmethod
    def _found(document: Document) -> object:
        return {
            name: each for name, each in document["fields"].items() if name.startswith((FOUND.name, inventions.FIELD))
        }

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
        """What it makes with each partner. An official recipe always wins."""
        official = self.catalogue.uses.get(name, {})
        return {**self._invented_uses[name], **official} if name in self._invented_uses else official

    def _admit(self, invention: Invention) -> None:
        (a, b, name, _, fact, _), identity = invention, invention.id
        self.inventions[identity], self.origins[identity] = invention, (a, b)
        self.known[identity] = Item(identity, 0, name, fact, inventions.INVENTED, 0, [(a, b)])
        self._invented_uses.setdefault(a, {})[b] = self._invented_uses.setdefault(b, {})[a] = identity

    def invent(self, invention: Invention) -> str:
        self.catch_up()
        if invention.id not in self.inventions:
            inventions.field_of(invention.id).write(self.save, list(invention))
            self._admit(invention)
        return invention.id

    def forget(self, name: str) -> None:
        inventions.field_of(name).delete(self.save)
        self.load()

    def sendable(self, name: str) -> str:
        """Its id for the server, or nothing for what the child made up."""
        return self.inventions[name].signature if name in self.inventions else name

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
