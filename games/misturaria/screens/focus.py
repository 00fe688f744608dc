"""One item of the Árvore, between the pairs that make it and the things that it makes."""

from collections.abc import Callable

from games.misturaria.screens.cards import Card
from games.misturaria.screens.look import EDGE, GOLD, MIST, NIGHT, PANEL, PLAIN
from games.misturaria.screens.orbs import paint_cell, paint_orb
from games.misturaria.screens.visit import Aside, Visit
from shared.draw import icons
from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Row, Space, Stack
from shared.ui.panels import Drawing, Panel
from shared.ui.scrolling import Scroll, ScrollGrid
from shared.ui.text import Text
from shared.ui.widget import Widget

CELL = 76, 88
PAIR_WIDTH = 176
"""Room for two cells and not three, and twice it for four and not five, so that no pair is split between rows."""
PARENTS, CHILDREN = "Vem de", "Ajuda a fazer"


def _section(title: str, body: Widget) -> Widget:
    return Panel(Column(Text(title, 14, GOLD, bold=True), body.grown(), gap=2), PANEL, edge=EDGE, pad=(8, 6))


def _arrow(angle: float) -> Widget:
    return Drawing(lambda p, box: p.shape(icons.ONWARD, icons.VIEW, box.centred(20, 20), GOLD, angle=angle), (20, 20))


class Focus(Aside):
    def __init__(self, visit: Visit, name: str, back: Callable[[], None]) -> None:
        super().__init__(visit, back)
        self.name, self.scrolls = name, {title: Scroll(visit.stage) for title in (PARENTS, CHILDREN)}

    def key(self, name: str) -> None:
        super().key(name)
        self.scrolls[CHILDREN].key(name)

    def cells(self, title: str, names: list[str]) -> Widget:
        def describe(at: int) -> tuple[str, str]:
            return f"{title}-{at}", self.lab.known[names[at]].name

        def draw(painter: Painter, at: int, cell: Box) -> None:
            if title == PARENTS and at % 2 == 0:
                painter.box(cell._replace(w=2 * cell.w).inset(2), NIGHT, 16, alpha=0.6)
                painter.label("+", (cell.x + cell.w, cell.y + 34), 20, GOLD)
            paint_cell(painter, self.visit, names[at], cell.inset(2, 3))

        def pick(at: int) -> None:
            self.stage.sound.cue("press")
            self.stage.go(Focus(self.visit, names[at], self.back))

        return ScrollGrid(title, self.scrolls[title], len(names), CELL, describe, draw, pick, bar=EDGE)

    def view(self, room: Room) -> Widget:
        lab, name = self.lab, self.name
        parents, children = [each for recipe in lab.parents(name) for each in recipe], list(lab.children(name))
        pairs_across = 1 if room.wide else 2
        origin = self.cells(PARENTS, parents) if parents else Text("Está aqui desde o começo.", 14, MIST)
        before = _section(PARENTS, Limited(Stack(Space(PAIR_WIDTH), origin), pairs_across * PAIR_WIDTH))
        if not room.wide and len(parents) > 2 * pairs_across:
            before.grown(2)
        after = _section(
            CHILDREN, self.cells(CHILDREN, children) if children else Text("Nada descoberto ainda.", 14, MIST)
        )
        orb = Drawing(lambda painter, box: paint_orb(painter, self.visit, name, box.centred(76, 76)), (76, 76))
        line, angle = (Row, 0) if room.wide else (Column, 90)
        body = line(before, _arrow(angle), orb, _arrow(angle), after.grown(3), gap=2)
        see = Button("Ver carta", lambda: self.stage.go(Card(self.visit, name, self.come_back)), PLAIN, size=14, pad=8)
        return self.page(room, lab.known[name].name, Limited(body, 900, 760), see)
