"""Hints, the glow and the day's riddle. All point only at what can be made now."""

import re
from random import Random
from typing import NamedTuple

from games.misturaria.rules.catalogue import ERAS, Item, Pair
from games.misturaria.rules.lab import Lab, Mix
from shared.saves.fields import Latest
from shared.saves.profiles import folded

DUDS_BEFORE_GLOW, GLOWING_PARTNERS = 3, 3
HINT_STEPS = 3
STEM_LETTERS = 4
REQUEST = Latest("request", "")
"""The day and the item's id."""


class Hint(NamedTuple):
    wanted: str
    recipe: Pair
    step: int
    """1 shows the outline of what is wanted, 2 an ingredient too, and 3 both."""

    @property
    def shown(self) -> tuple[str, ...]:
        return self.recipe[: self.step - 1]


class Glow(NamedTuple):
    anchor: str
    partners: list[str]


class Guide:
    def __init__(self, lab: Lab, random: Random) -> None:
        self.lab, self.random = lab, random
        self.hint: Hint | None = None
        self.glow: Glow | None = None
        self._duds = 0

    def _easiest(self) -> str:
        items = self.lab.catalogue.items
        return min(self.lab.open, key=lambda name: (items[name].depth, items[name].number))

    def next_hint(self, wanted: str | None = None) -> Hint | None:
        if self.hint and self.hint.wanted in self.lab.open and wanted in (None, self.hint.wanted):
            self.hint = self.hint._replace(step=min(HINT_STEPS, self.hint.step + 1))
        elif self.lab.open:
            wanted = wanted if wanted and wanted in self.lab.open else self._easiest()
            self.hint = Hint(wanted, self.lab.open[wanted][0], 1)
        else:
            self.hint = None
        return self.hint

    def _partners(self, name: str) -> list[str]:
        lab = self.lab
        return [
            each for each, made in lab.catalogue.uses.get(name, {}).items() if each in lab.known and made in lab.open
        ]

    def tried(self, a: str, b: str, mix: Mix) -> None:
        """Making something already known counts as a dud too: it is just as stuck."""
        self._duds = 0 if mix.new else self._duds + 1
        if self.hint and self.hint.wanted not in self.lab.open:
            self.hint = None
        if self._duds < DUDS_BEFORE_GLOW or not self.lab.open:
            self.glow = None
        elif self.glow is None:
            anchor = next(filter(self._partners, (a, b)), None) or self.lab.open[self._easiest()][0][0]
            partners = self._partners(anchor)
            self.glow = Glow(anchor, self.random.sample(partners, min(GLOWING_PARTNERS, len(partners))))


def request_of(lab: Lab, day: str) -> Item | None:
    """The same all day, even once found. A day that is missed costs nothing."""
    asked_on, _, name = REQUEST.read(lab.save).partition(" ")
    if asked_on != day or not (name in lab.open or (name in lab.catalogue.items and name in lab.known)):
        if not lab.open:
            return None
        name = Random(day).choice(sorted(lab.open))
        REQUEST.write(lab.save, f"{day} {name}")
    return lab.catalogue.items[name]


def riddle(item: Item) -> str:
    """Its sentence, with whatever would name it left blank."""
    words = folded(item.name).split()
    stems = tuple(word[:STEM_LETTERS] for word in words if len(word) >= STEM_LETTERS)
    short = {word + ending for word in words if len(word) > 2 or len(words) == 1 for ending in ("", "s", "es")}

    def hide(match: re.Match[str]) -> str:
        return "___" if folded(match[0]).startswith(stems) or folded(match[0]) in short else match[0]

    sentence = re.sub(r"___([ -](\w{1,3}[ -])?___)+", "___", re.sub(r"\w+", hide, item.fact))
    letters = sum(letter.isalpha() for letter in item.name)
    return f"{sentence} É da era {ERAS[item.era]}, começa com {item.name[0]} e tem {letters} letras."
