"""The Árvore."""

from collections.abc import Callable, Iterator
from functools import partial

from games.misturaria.rules.lineage import Branch, grow
from games.misturaria.screens.focus import Focus
from games.misturaria.screens.look import EDGE, MIST, NIGHT, PANEL, PLAIN
from games.misturaria.screens.orbs import paint_name, paint_orb
from games.misturaria.screens.sheet import Sheet
from games.misturaria.screens.visit import Aside, Visit
from shared.draw import icons
from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.input.pointers import Point
from shared.ui.area import Area, Spot
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Row
from shared.ui.panels import Panel
from shared.ui.text import Text
from shared.ui.widget import Widget

COLUMN, ROW, ORB, MARGIN = 140, 88, 58, 22
TRUNK, LINE, TAG = 16, 3, 30
"""How far after an orb its children's line runs, that line's width, and the other ingredient's size."""


class Tree(Aside):
    focus = "Descobertas"

    def __init__(self, visit: Visit, back: Callable[[], None]) -> None:
        super().__init__(visit, back)
        self.rows = grow(self.lab)
        columns = max(row[-1].column for row in self.rows)
        self.sheet = Sheet(self.stage, (columns * COLUMN + ORB + 2 * MARGIN, len(self.rows) * ROW + 8), self.tap)

    def key(self, name: str) -> None:
        super().key(name)
        self.sheet.key(name)

    def update(self, seconds: float) -> bool:
        return self.sheet.coast()

    def shown(self) -> Iterator[tuple[Branch, Box]]:
        """A parent slides down its line to stay in sight of its children."""
        view = self.sheet.view
        rows = self.rows[max(0, int(view.y // ROW)) : max(0, int((view.y + view.h) // ROW)) + 1]
        above, parent = list[Branch](), rows[0][0].parent
        while parent:
            above, parent = [parent, *above], parent.parent
        for branch in (*above, *(branch for row in rows for branch in row)):
            x = MARGIN + branch.column * COLUMN
            if view.x - COLUMN < x < view.x + view.w + COLUMN:
                yield branch, Box(x, 6 + min(branch.last_row * ROW, max(branch.row * ROW, view.y)), ORB, ORB)

    def open(self, name: str) -> None:
        self.stage.sound.cue("press")
        self.stage.go(Focus(self.visit, name, self.come_back))

    def tap(self, point: Point) -> None:
        if branch := next((branch for branch, box in self.shown() if box.inset(-14).holds(point)), None):
            self.open(branch.item)

    def arrange(self, frame: Box) -> Iterator[Spot]:
        self.sheet.fit(frame, 0.6, 0.9, 1.7)
        for branch, box in self.shown():
            yield Spot(
                f"item-{branch.item}",
                self.lab.known[branch.item].name,
                self.sheet.on_screen(box),
                partial(self.open, branch.item),
            )

    def draw(self, painter: Painter, frame: Box) -> None:
        view, scale, shown = self.sheet.view, self.sheet.scale, list(self.shown())
        line = painter.mask(icons.SQUARE, icons.VIEW, (4, 4)).middle()
        with painter.clipped(frame), painter.moved(frame.x - view.x * scale, frame.y - view.y * scale, scale=scale):
            for branch, box in shown:
                if branch.children:
                    x, y, end = (
                        box.x + ORB + TRUNK,
                        box.centre[1],
                        min(view.y + view.h, 6 + branch.last_row * ROW + ORB / 2),
                    )
                    top = max(view.y, 6 + branch.row * ROW + ORB / 2)
                    painter.stamp(line, Box(x - TRUNK, y, TRUNK, LINE), EDGE)
                    painter.stamp(line, Box(x, top, LINE, max(0, end - top) + LINE), EDGE)
                if branch.parent:
                    painter.stamp(
                        line, Box(box.x - COLUMN + ORB + TRUNK, box.centre[1], COLUMN - ORB - TRUNK, LINE), EDGE
                    )
            for branch, box in shown:
                if branch.parent:
                    tag = Box(box.x - TAG - 10, box.centre[1] - TAG / 2, TAG, TAG)
                    painter.shape(icons.DOT, icons.VIEW, tag.inset(-3), PANEL)
                    painter.label("+", (tag.x - 9, tag.y + 2), 15, MIST)
                    painter.picture(self.visit.picture(branch.partner), tag)
                paint_orb(painter, self.visit, branch.item, box)
                paint_name(painter, self.lab.known[branch.item].name, box, 96, 13)

    def view(self, room: Room) -> Widget:
        sheet = Panel(
            Area(self.focus, self.sheet, self.arrange, self.draw, (0, 100)), NIGHT, edge=EDGE, pad=(3, 3), alpha=0.6
        )
        zooms = (
            Button(name, partial(self.sheet.key, sign), PLAIN, face=Text(sign, 24, bold=True))
            for name, sign in (("Afastar", "-"), ("Aproximar", "+"))
        )
        return self.page(room, "Árvore", sheet, Row(*zooms, gap=4))
