"""What follows a discovery: its card, perhaps an era's seal, and the flight to the Álbum."""

from collections.abc import Callable
from functools import partial

from games.misturaria.screens.cards import Discovery, Invented, Seal
from games.misturaria.screens.look import GOLD
from games.misturaria.screens.orbs import paint_orb
from games.misturaria.screens.table import Table
from games.misturaria.screens.visit import Visit
from shared.draw.geometry import WHITE, ease_out
from shared.draw.painter import Painter
from shared.draw.particles import burst
from shared.input.pointers import Point

FLIGHT_S = 0.7
CARD_AFTER_S = 0.45


class Collecting:
    def __init__(self, visit: Visit, table: Table, back: Callable[[], None]) -> None:
        self.visit, self.stage, self.lab, self.table, self.back = visit, visit.stage, visit.lab, table, back
        self.due: list[str] = []
        self.flight: tuple[str, float] | None = None

    def show_soon(self) -> None:
        if self.due:
            self.stage.clock.after(CARD_AFTER_S, self.show)

    def show(self) -> None:
        name = self.due.pop(0) if self.due else ""
        if name in self.lab.inventions:
            self.stage.go(Invented(self.visit, name, partial(self.fly, name)))
        elif name in self.lab.known:
            self.stage.go(Discovery(self.visit, name, partial(self.collect, name)))

    def collect(self, name: str) -> None:
        era = self.lab.known[name].era
        if self.lab.completed(era) and not any(self.lab.known[each].era == era for each in self.due):
            self.stage.go(Seal(self.visit, era, partial(self.fly, name)))
        else:
            self.fly(name)

    def fly(self, name: str) -> None:
        self.flight = name, self.stage.now
        self.back()

    def paint_flight(self, painter: Painter, start: Point, end: Point) -> None:
        if self.flight is None:
            return
        (name, began_at), (x, y), (end_x, end_y) = self.flight, start, end
        if (progress := painter.progress(began_at, FLIGHT_S)) < 1:
            point = x + (end_x - x) * progress**2, y + (end_y - y) * ease_out(progress)
            with painter.moved(scale=2.2 - 1.8 * ease_out(progress), about=point):
                paint_orb(painter, self.visit, name, self.table.box_at(point))
        with painter.moved(scale=0.45, about=end):
            burst(painter, end, began_at + FLIGHT_S, [GOLD, WHITE])
