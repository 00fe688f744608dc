"""The screen where a child names a mix that the catalogue lacks, and picks its picture."""

from collections.abc import Callable
from functools import partial

from games.misturaria.rules.catalogue import Pair
from games.misturaria.rules.inventions import Invention
from games.misturaria.screens.look import EDGE, GOLD, MAIN, MIST, PANEL, PLAIN
from games.misturaria.screens.orbs import paint_cell, paint_halo, paint_orb
from games.misturaria.screens.visit import Aside, Visit
from shared.draw import icons
from shared.draw.geometry import Box
from shared.draw.markup import LETTERS, emoji_picture
from shared.draw.painter import Painter
from shared.saves.profiles import NAME_LIMIT, clean_name
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Row
from shared.ui.panels import Drawing, Panel, icon, picture
from shared.ui.scrolling import Scroll, ScrollGrid
from shared.ui.text import Text
from shared.ui.typed import TextField
from shared.ui.widget import Widget

FANCIES = "Espacial", "da Lua", "do Futuro", "Estelar", "de Marte", "das Nuvens", "de Saturno"
"""None changes with the gender of the name before it. They are odd in number, so each meets both ingredients."""


class Inventing(Aside):
    def __init__(self, visit: Visit, recipe: Pair, made: Callable[[Invention], None], back: Callable[[], None]) -> None:
        super().__init__(visit, back)
        self.recipe, self.made, self.scroll = recipe, made, Scroll(visit.stage)
        self.names = [self.lab.known[each].name for each in recipe]
        self.pictures = [name for name in dict.fromkeys([*recipe, *self.lab.known]) if name in visit.catalogue.items]
        self.typed, self.chosen, self.complaint = "", 0, ""
        self.rolls = visit.stage.random.randrange(len(FANCIES))

    def keep(self) -> None:
        name = clean_name(self.typed)
        self.complaint = (
            "Dê um nome para a sua invenção."
            if not name
            else "Use só letras e números no nome."
            if {*name} - {*LETTERS}
            else ""
        )
        if self.complaint:
            return self.stage.platform.announce(self.complaint)
        self.back()
        return self.made(Invention(*self.recipe, name, self.pictures[self.chosen], "Inventado por você."))

    def suggest(self) -> None:
        """For a child who cannot write yet. Whole words only, since blended ones could come out rude."""
        self.rolls += 1
        name, fancy = self.names[self.rolls % 2], FANCIES[self.rolls % len(FANCIES)]
        self.typed = f"{name if len(name) + len(fancy) < NAME_LIMIT else 'Invenção'} {fancy}"
        self.complaint = ""
        self.stage.sound.cue("press")
        self.stage.platform.announce(self.typed)
        self.visit.say(self.typed)

    def equation(self, side: float) -> Widget:
        def orb(name: str, width: float) -> Widget:
            return Drawing(lambda p, box: paint_orb(p, self.visit, name, box.centred(width, width)), (width, width))

        def made(painter: Painter, box: Box) -> None:
            painter.picture("rays", box.centred(side * 1.2, side * 1.2))
            painter.picture(self.visit.picture(self.pictures[self.chosen]), box.centred(side * 0.75, side * 0.75))

        a, b = (orb(name, side * 0.66) for name in self.recipe)
        plus, equals = (Text(sign, 24, MIST, bold=True) for sign in "+=")
        return Row(a, plus, b, equals, Drawing(made, (side * 1.2, side * 1.2)), gap=6)

    def key(self, name: str) -> None:
        super().key(name)
        self.scroll.key(name)
        if name == "Enter":
            self.keep()

    def describe(self, at: int) -> tuple[str, str]:
        return f"item-{self.pictures[at]}", self.lab.known[self.pictures[at]].name + ", escolhida" * (at == self.chosen)

    def draw(self, painter: Painter, at: int, cell: Box) -> None:
        box = paint_cell(painter, self.visit, self.pictures[at], cell.inset(3), label=False)
        if at == self.chosen:
            paint_halo(painter, box, -99)

    def view(self, room: Room) -> Widget:
        field = TextField("Nome da invenção", self.typed, NAME_LIMIT, partial(setattr, self, "typed"), "Nome")
        words = Text(
            self.complaint or f"{' + '.join(self.names)}: dê um nome e escolha a figura.",
            14,
            GOLD if self.complaint else MIST,
            stack=False,
        )
        pictures = ScrollGrid(
            "Figuras",
            self.scroll,
            len(self.pictures),
            (72, 72),
            self.describe,
            self.draw,
            partial(setattr, self, "chosen"),
            bar=EDGE,
        )
        dice = Button("Sortear um nome", self.suggest, PLAIN, face=picture(emoji_picture("🎲"), (30, 30)), pad=4)
        tick = icon(icons.CHECK, 28, MAIN.ink) if self.visit.small else None
        done = Button("Pronto", self.keep, MAIN, face=tick, size=17)
        shelf = Panel(pictures, PANEL, edge=EDGE, pad=(6, 6))
        if room.wide:
            preview = self.equation(84) if room.height > 350 else None
            form = Column(Row(field.grown(), dice, gap=5), words, preview, done, gap=8)
            return self.page(room, "Inventar eu mesmo", Limited(Row(form.grown(4), shelf.grown(5)), 900, 520))
        form = Column(Row(field.grown(), dice, done, gap=5), words, self.equation(84), shelf.grown(), gap=5)
        return self.page(room, "Inventar eu mesmo", Limited(form, 640))
