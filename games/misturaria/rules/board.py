"""The orbs on the board. Places are shares of its width and height, so they survive a turn of the screen."""

from collections.abc import Container
from typing import Any

from shared.saves.fields import Latest
from shared.saves.store import Save

MOST_ORBS = 100
ORBS = Latest[list[Any]]("misturaria:board", [])
PLACES_TRIED = 28

Place = tuple[float, float]


class Orb:
    def __init__(self, key: int, item: str, place: Place) -> None:
        self.key, self.item, self.place = key, item, place


def inside(x: float, y: float) -> Place:
    return min(1, max(0, x)), min(1, max(0, y))


class Board:
    def __init__(self, local: Save, known: Container[str]) -> None:
        self._local, self._made = local, 0
        self.orbs: list[Orb] = []
        self.cleared: list[Orb] = []
        for row in ORBS.read(local):
            match row:
                case [str(item), int(x), int(y)] if item in known:
                    self.add(item, inside(x / 1000, y / 1000))

    def keep(self) -> None:
        ORBS.write(self._local, [[orb.item, *(round(1000 * each) for each in orb.place)] for orb in self.orbs])

    def add(self, item: str, place: Place) -> Orb:
        """Past the limit, the orb that has lain still for longest leaves."""
        self._made += 1
        self.orbs = [*self.orbs, Orb(self._made, item, place)][-MOST_ORBS:]
        return self.orbs[-1]

    def remove(self, *orbs: Orb) -> None:
        self.orbs = [orb for orb in self.orbs if orb not in orbs]

    def keep_only(self, known: Container[str]) -> None:
        self.orbs, self.cleared = ([orb for orb in each if orb.item in known] for each in (self.orbs, self.cleared))

    def lift(self, orb: Orb) -> None:
        self.orbs = [*(each for each in self.orbs if each is not orb), orb][-MOST_ORBS:]

    def clear(self) -> None:
        self.orbs, self.cleared = [], self.orbs

    def undo(self) -> None:
        self.orbs, self.cleared = [*self.cleared, *self.orbs][-MOST_ORBS:], []

    def free_place(self, width: float, height: float) -> Place:
        """The first clear place from the middle outward, or the least crowded. Sizes are in orbs."""
        taken = [complex(x * width, y * height) for x, y in (orb.place for orb in self.orbs)]
        best, widest = (0.5, 0.5), -1.0
        for at in range(PLACES_TRIED):
            offset = 0.68 * (at / PLACES_TRIED) ** 0.5 * 1j ** (1.528 * at + self._made)
            x, y = inside(0.5 + offset.real, 0.5 + offset.imag)
            room = min((abs(complex(x * width, y * height) - other) for other in taken), default=9)
            if room > 1.45:
                return x, y
            best, widest = ((x, y), room) if room > widest else (best, widest)
        return best
