"""The drawer of everything found, with its search and filters."""

from collections.abc import Callable
from functools import cache, partial

from games.misturaria.rules.catalogue import ERAS
from games.misturaria.screens.cards import seal
from games.misturaria.screens.look import CHOSEN, EDGE, ERA_PICTURES, GOLD, MIST, NIGHT, PANEL, PLAIN
from games.misturaria.screens.orbs import paint_cell, paint_halo
from games.misturaria.screens.table import Table
from games.misturaria.screens.visit import Aside, Visit
from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.saves.profiles import folded
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space, Stack, grid
from shared.ui.panels import Panel, meter, picture
from shared.ui.scrolling import Scroll, ScrollGrid
from shared.ui.text import CENTRE, LEFT, Text
from shared.ui.typed import TextField
from shared.ui.widget import Widget

SPENT_ALPHA = 0.42
searchable = cache(folded)


class Drawer:
    def __init__(self, visit: Visit, table: Table, choose_era: Callable[[], None]) -> None:
        self.visit, self.lab, self.table, self.choose_era = visit, visit.lab, table, choose_era
        self.scroll = Scroll(visit.stage)
        self.search, self.era = "", ""
        self.by_name = self.hide_spent = False
        self.first: list[str] = []
        """What glows comes first, where it will be seen."""
        self._listed_for: object = None
        self._known = self.lab.known
        self._listed: list[str] = []
        self._left: dict[str, int] = {}

    def set(self, option: str, value: object) -> None:
        setattr(self, option, value)
        self.scroll.rewind()

    def left_to_make(self, name: str) -> int:
        if name not in self._left:
            self._left[name] = self.lab.left_to_make(name)
        return self._left[name]

    def lively(self, name: str) -> bool:
        return name in self.lab.inventions or bool(self.left_to_make(name))

    def listed(self) -> list[str]:
        known, wanted, tools = self.lab.known, folded(self.search), self.visit.complete
        state = (
            len(known),
            wanted,
            self.era,
            self.by_name and tools,
            self.hide_spent and tools,
            self.first,
            self.visit.small,
        )
        if state != self._listed_for or known is not self._known:
            self._known = known
            self._left, self._listed_for = {}, state
            starters = self.visit.catalogue.starters
            names = [*starters, *(name for name in reversed(known) if name not in starters)]
            if not self.visit.small and (self.era or wanted):
                names = [
                    name
                    for name in names
                    if known[name].era.startswith(self.era) and wanted in searchable(known[name].name)
                ]
            if tools and self.hide_spent:
                names = [name for name in names if self.lively(name)]
            if wanted or (tools and self.by_name):
                names.sort(key=lambda name: (not (text := searchable(known[name].name)).startswith(wanted), text))
            first = [] if wanted else self.first
            self._listed = [*first, *(name for name in names if name not in first)]
        return self._listed

    def cells(self, sideways: bool) -> ScrollGrid:
        names, visit, table = self.listed(), self.visit, self.table
        small, counted = visit.small, visit.complete

        def describe(at: int) -> tuple[str, str]:
            note = ", brilhando" if names[at] in self.first else "" if self.lively(names[at]) else ", esgotado"
            return f"item-{names[at]}", self.lab.known[names[at]].name + note

        def draw(painter: Painter, at: int, cell: Box) -> None:
            left = self.left_to_make(names[at])
            box = paint_cell(painter, visit, names[at], cell, 1 if self.lively(names[at]) else SPENT_ALPHA, not small)
            if names[at] in self.first:
                paint_halo(painter, box, table.changed_at)
            if counted and left:
                painter.label(str(left), (box.x + box.w, box.y + 5), 11, GOLD)

        def pick(at: int) -> None:
            table.choose(table.put(names[at], next((box.centre for each, box in cells.visible() if each == at), None)))

        size = (92, 84) if small else (76, 80)
        cells = ScrollGrid(
            "Seus itens",
            self.scroll,
            len(names),
            size,
            describe,
            draw,
            pick,
            bar=EDGE,
            sideways=sideways,
            pull=lambda at, pointer, point: table.take(names[at], pointer, point),
        )
        return cells

    def view(self, room: Room, below: bool) -> Widget:
        catalogue, empty = (
            self.visit.catalogue,
            None if self.listed() else Text("Nada com esse nome por aqui.", 15, MIST),
        )
        cells = Stack(Space(0, 172 if below else 0), self.cells(below), empty).grown()
        tools = None
        if not self.visit.small:
            found = self.lab.counts[self.era] if self.era else self.lab.counts.total()
            total = len(catalogue.eras[self.era] if self.era else catalogue.items)
            words = ERAS.get(self.era, "Todas as eras"), f"{found} de {total}"
            face = Column(Text(words[0], 12, MIST), Text(words[1], 13, bold=True), gap=0)
            tools = Row(
                TextField("Buscar", self.search, 30, partial(self.set, "search"), "Buscar").grown(),
                Button(": ".join(words), self.choose_era, CHOSEN if self.era else PLAIN, key="eras", face=face, pad=8),
                gap=6,
            )
        # Below, the search lies under its results, where a phone's keyboard does not cover them.
        inner = Column(cells, tools, gap=2) if below else Column(tools, cells, gap=4)
        return Panel(inner, PANEL, edge=EDGE, pad=(6, 6), alpha=0.96)


class Filters(Aside):
    def __init__(self, drawer: Drawer, back: Callable[[], None]) -> None:
        super().__init__(drawer.visit, back)
        self.drawer = drawer

    def choose(self, era: str) -> None:
        self.drawer.set("era", era)
        self.visit.play_ambience(era)
        self.back()

    def era(self, era: str, tall: bool) -> Widget:
        found, total, chosen = self.lab.counts[era], len(self.visit.catalogue.eras[era]), self.drawer.era == era
        align = CENTRE if tall else LEFT
        words = Column(
            Text(ERAS[era], 17 if tall else 15, bold=True, align=align),
            Text(f"{found} de {total}", 13, MIST, align=align),
            Padded(meter(found / total, GOLD, NIGHT, 5), 0, 3),
            gap=0,
        )
        art = seal(era, 48) if found == total else picture(ERA_PICTURES[era], (48, 48))
        face = Padded(Column(art.grown(), words, gap=4), 4, 8) if tall else Row(art, words.grown(), gap=6)
        return Button(
            f"{ERAS[era]}: {found} de {total}",
            partial(self.choose, era),
            CHOSEN if chosen else PLAIN,
            key=era,
            face=face,
            chosen=chosen,
            pad=8,
        )

    def switch(self, name: str, option: str) -> Widget:
        on = getattr(self.drawer, option)
        return Button(
            name, partial(self.drawer.set, option, not on), CHOSEN if on else PLAIN, size=14, chosen=on
        ).grown()

    def view(self, room: Room) -> Widget:
        switches = Row(self.switch("De A a Z", "by_name"), self.switch("Esconder esgotados", "hide_spent"), gap=6)
        body = Column(
            Button("Todas as eras", partial(self.choose, ""), PLAIN if self.drawer.era else CHOSEN, size=16),
            grid(
                *(self.era(era, room.height > 480) for era in ERAS), columns=3 if room.wide else 2, gap=6, grow=1
            ).grown(),
            switches if self.visit.complete else None,
            gap=6,
        )
        return self.page(room, "Eras", Limited(body, 760, 520 if room.wide else 640))
