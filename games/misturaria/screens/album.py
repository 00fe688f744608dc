"""The Álbum: a page of stickers for each era."""

from collections.abc import Callable
from functools import partial

from games.misturaria.rules.catalogue import ERAS
from games.misturaria.rules.inventions import INVENTED
from games.misturaria.screens.cards import Card, seal
from games.misturaria.screens.look import (
    CHOSEN,
    EDGE,
    ERA_PICTURES,
    FAINT,
    GOLD,
    INK,
    MIST,
    PANEL,
    PAPER,
    PLAIN,
    PLATINUM,
    RARITY_COLOURS,
)
from games.misturaria.screens.orbs import INFINITY, paint_maker, paint_name
from games.misturaria.screens.visit import Aside, Visit
from shared.draw import icons
from shared.draw.geometry import WHITE, Box, mix
from shared.draw.painter import Painter
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Group, Limited, Row, grid
from shared.ui.panels import meter, picture
from shared.ui.scrolling import Scroll, ScrollGrid
from shared.ui.text import Text
from shared.ui.widget import Widget

OWN_SECTION = "Descobertas inventadas"
STICKER_VIEW = Box(0, 0, 84, 100)
STICKER = '<rect x="2" y="2" width="80" height="96" rx="12" fill="#fff"/>'
STICKER_EDGE = '<rect x="3.5" y="3.5" width="77" height="93" rx="11" fill="none" stroke="#fff" stroke-width="3.5"/>'


class Album(Aside):
    def __init__(self, visit: Visit, back: Callable[[], None]) -> None:
        super().__init__(visit, back)
        self.scroll = Scroll(visit.stage)
        self.turn_to(next(iter(ERAS)))

    def turn_to(self, era: str) -> None:
        self.era = era
        self.names = sorted(
            self.visit.catalogue.eras.get(era) or self.lab.inventions, key=lambda name: name not in self.lab.known
        )
        self.scroll.rewind()

    def key(self, name: str) -> None:
        super().key(name)
        self.scroll.key(name)

    def describe(self, at: int) -> tuple[str, str]:
        item = self.lab.known.get(self.names[at])
        return (f"item-{item.id}", item.name) if item else (f"blank-{at}", "Ainda não descoberto")

    def pick(self, at: int) -> None:
        if self.names[at] in self.lab.known:
            self.stage.sound.cue("press")
            self.stage.go(Card(self.visit, self.names[at], self.come_back))

    def draw(self, painter: Painter, at: int, cell: Box) -> None:
        item, box = self.lab.known.get(self.names[at]), cell.centred(STICKER_VIEW.w, STICKER_VIEW.h)
        if item is None:
            painter.shape(STICKER, STICKER_VIEW, box, PANEL)
            return painter.label("?", box.centre, 30, FAINT)
        beyond, art = self.visit.catalogue.beyond_the_map(item.id), Box(box.x + 15, box.y + 11, 54, 54)
        painter.shape(STICKER, STICKER_VIEW, box, PAPER)
        painter.shape(
            STICKER_EDGE, STICKER_VIEW, box, mix(PLATINUM, INK, 0.22) if beyond else RARITY_COLOURS[item.rarity]
        )
        paint_name(painter, item.name, art.moved(0, 2), 72, 12, INK)
        if beyond:
            painter.shape(INFINITY, icons.VIEW, Box(box.x + 60, box.y + 5, 17, 17), INK)
        if item.id in self.lab.inventions:
            paint_maker(painter, self.lab.inventions[item.id], Box(box.x + 55, box.y + 5, 23, 23))
        return painter.picture(self.visit.picture(item.id), art)

    def tab(self, era: str, named: bool) -> Widget:
        chosen = era == self.era
        art = seal(era, 38) if self.lab.completed(era) else picture(ERA_PICTURES[era], (34, 34))
        face = Column(art, Text(ERAS[era], 13, bold=True), gap=0) if named else art
        return Button(
            ERAS[era], partial(self.turn_to, era), CHOSEN if chosen else PLAIN, face=face, chosen=chosen, pad=2
        )

    def status(self) -> Widget:
        found, total = self.lab.counts[self.era], len(self.names)
        if self.era == INVENTED:
            return Text(f"{OWN_SECTION}: {total}", 16, bold=True)
        done, count = seal(self.era, 30) if found == total else None, Text(f"{found} de {total}", 14, MIST)
        return Row(Text(ERAS[self.era], 16, WHITE, bold=True), meter(found / total, GOLD, EDGE, 8).grown(), count, done)

    def view(self, room: Room) -> Widget:
        stickers = ScrollGrid(
            "Figurinhas", self.scroll, len(self.names), (88, 104), self.describe, self.draw, self.pick, bar=EDGE
        )
        beside = room.wide and room.height < 480
        tabs = Group(
            "Eras",
            grid(
                *(self.tab(era, room.width > 560 and not beside) for era in ERAS),
                columns=2 if beside else len(ERAS),
                gap=3,
            ),
        )
        sheet, chosen = Column(self.status(), stickers.grown(), gap=4).grown(), self.era == INVENTED
        own = Button(
            OWN_SECTION,
            partial(self.turn_to, INVENTED),
            CHOSEN if chosen else PLAIN,
            face=Text("✨", 22),
            chosen=chosen,
        )
        body = Limited(Row(tabs, sheet) if beside else Column(tabs, sheet, gap=6), 900)
        return self.page(room, "Álbum", body, own if self.lab.inventions else None)
