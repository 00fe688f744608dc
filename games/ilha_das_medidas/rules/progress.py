"""All that the game saves of an explorer, and what follows from it."""

from typing import NamedTuple

from games.ilha_das_medidas.rules.world import ISLANDS, SHOP, Mode, Ware
from shared.maths.skills import Outcome, Skill
from shared.saves.fields import Counter, Latest, Max, Set
from shared.saves.store import Save

XP_FOR: dict[Outcome, int] = {"first_try": 10, "after_hint": 5, "after_error": 2}
XP_PER_LEVEL = 60
RIGHT_PER_MODE = 3
HISTORY_LENGTH = 12

XP = Counter("xp")
RIGHT = Counter("right")
FIRST_TRIES = Counter("first_tries")
STREAK = Latest("streak", 0)
BEST_STREAK = Max("best_streak")
HISTORY = Latest("history", "")
"""The latest answers, oldest first: 1 for right, 0 for wrong."""
DISCOVERED = Set("discovered")
MISSIONS_DONE = Set("missions")
BANK_SOLVED = Set("bank")
BOUGHT = Set("bought")
SEEN = Set("seen")
"""The scenes that play only once."""


class Trophy(NamedTuple):
    emoji: str
    name: str
    goal: str
    have: int
    need: int

    @property
    def won(self) -> bool:
        return self.have >= self.need


class Progress:
    def __init__(self, save: Save) -> None:
        self.save = save

    def right_in(self, mode: Mode) -> int:
        return Counter(f"right:{mode}").read(self.save)

    def finished(self, mode: Mode) -> bool:
        return self.right_in(mode) >= RIGHT_PER_MODE

    def mended(self, island: int) -> int:
        """How many of its two modes are finished."""
        return sum(map(self.finished, ISLANDS[island].modes))

    def marked(self, island: int) -> bool:
        return self.mended(island) == 2

    def is_open(self, island: int) -> bool:
        return island == 0 or self.marked(island - 1)

    @property
    def pieces(self) -> int:
        """The quarters of the Pedra that are back in place."""
        return sum(map(self.marked, range(len(ISLANDS))))

    @property
    def level(self) -> int:
        return 1 + XP.read(self.save) // XP_PER_LEVEL

    @property
    def spendable(self) -> int:
        """Worked out from the purchases, so that two devices can never lose one or go below zero."""
        return max(0, XP.read(self.save) - sum(ware.price for ware in SHOP if self.owns(ware)))

    def _remember(self, right: bool) -> None:
        self.save.begin_change()
        streak = STREAK.read(self.save) + 1 if right else 0
        STREAK.write(self.save, streak)
        BEST_STREAK.offer(self.save, streak)
        HISTORY.write(self.save, (HISTORY.read(self.save) + "01"[right])[-HISTORY_LENGTH:])

    def wrong(self) -> None:
        self._remember(False)

    def right(self, skill: Skill, outcome: Outcome, mode: Mode | None) -> None:
        self._remember(True)
        XP.add(self.save, XP_FOR[outcome])
        RIGHT.add(self.save)
        DISCOVERED.add(self.save, skill)
        if outcome == "first_try":
            FIRST_TRIES.add(self.save)
        if mode is not None:
            Counter(f"right:{mode}").add(self.save)

    def owns(self, ware: Ware) -> bool:
        return ware.name in BOUGHT.read(self.save)

    def worn(self, slot: str) -> Ware | None:
        name = Latest(f"worn:{slot}", "").read(self.save)
        return next((ware for ware in SHOP if ware.name == name and self.owns(ware)), None)

    def toggle(self, ware: Ware) -> None:
        Latest(f"worn:{ware.slot}", "").write(self.save, "" if self.worn(ware.slot) == ware else ware.name)

    def buy(self, ware: Ware) -> None:
        """Buys it if there is enough XP, and puts it on."""
        self.save.begin_change()
        if not self.owns(ware) and self.spendable >= ware.price:
            BOUGHT.add(self.save, ware.name)
            self.toggle(ware)

    def trophies(self, bank: set[str]) -> list[Trophy]:
        save = self.save
        return [
            Trophy("👣", "Primeiros passos", "Acerte uma pergunta", RIGHT.read(save), 1),
            Trophy("🔨", "Construtor", "Construa 3 frações", self.right_in("building"), RIGHT_PER_MODE),
            Trophy("🎯", "Seis acertos de primeira", "Sem erro nem pista", FIRST_TRIES.read(save), 6),
            Trophy("🔥", "Sequência de 3", "Acerte 3 seguidas", BEST_STREAK.read(save), 3),
            Trophy("📚", "Banco completo", "Acerte todo o Desafio", len(BANK_SOLVED.read(save) & bank), len(bank)),
            Trophy("💎", "300 XP", "Junte 300 XP", XP.read(save), 300),
        ]
