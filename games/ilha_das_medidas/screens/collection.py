"""What the explorer has gathered: trophies, wares and the diary's discoveries."""

from functools import partial

from games.ilha_das_medidas.content.bank import BANK
from games.ilha_das_medidas.rules.progress import DISCOVERED, Trophy
from games.ilha_das_medidas.rules.world import DISCOVERIES, SHOP, Ware
from games.ilha_das_medidas.screens.expedition import Screen
from games.ilha_das_medidas.screens.look import GOLD, OUTLINE, roomy
from shared.draw import icons
from shared.draw.geometry import Box, Colour, rgb
from shared.draw.painter import Painter
from shared.maths.diagrams import Strip, aligned
from shared.maths.figures import Figure, Slab, figure
from shared.maths.pictures import bar, line_shapes, picture
from shared.maths.skills import SKILLS, Skill
from shared.maths.written import Written, unit
from shared.ui.buttons import Button
from shared.ui.figures import FigureView
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Row, Space, Stack, grid
from shared.ui.panels import Appear, Drawing, Sparkling, icon, meter
from shared.ui.text import LEFT, Text
from shared.ui.widget import Widget

SKETCHES: dict[Skill, Figure] = {
    "H1": picture("circle", unit(4)),
    "H2": picture("circle", unit(10)),
    "H3": picture("grid", unit(6)),
    "H4": figure(
        90,
        64,
        [*line_shapes(8, 74, 20, 1, 3), Slab(Box(8 + 74 / 3, 20, 0, 0).inset(-7), "first", 7)],
        "Reta de 0 a 1, com um ponto em 1/3",
    ),
    "H5": bar(Written(4, 4), size=(150, 56)),
    "H6": aligned([Strip(unit(2), "first"), Strip(unit(5), "second")]),
}


CREAM = rgb("#fff4da")
EMBLEMS = "👣", "🔨", "🎯", "🔥", "📚", "💎"
"""One for each trophy, in their order."""


def medallion(emoji: str, side: float, rim: Colour = GOLD) -> Widget:
    """On a light disc, because the dark emoji vanish on a panel."""

    def draw(painter: Painter, box: Box) -> None:
        disc = box.centred(side, side)
        painter.box(disc, OUTLINE, side)
        painter.box(disc.inset(2), rim, side)
        painter.box(disc.inset(2 + side * 0.06), CREAM, side)

    return Stack(Drawing(draw, (side, side)), Text(emoji, side * 0.5))


class Trophies(Screen):
    def card(self, trophy: Trophy, at: int) -> Widget:
        theme = self.theme

        def draw(painter: Painter, box: Box) -> None:
            place = box.fitted(1, 1)
            if trophy.won:
                painter.picture("trophy", place)
                painter.label(EMBLEMS[at], (place.centre[0], place.y + place.h * 0.36), place.h * 0.21, GOLD)
            else:
                ring = place.inset(place.w * 0.08)
                painter.box(ring, theme.tones["empty"], ring.w)
                painter.box(ring, theme.tones["frame"], ring.w, line=3)
                painter.shape(icons.LOCK, icons.VIEW, ring.inset(ring.w * 0.29), theme.muted)

        drawing = Drawing(draw, (44, 44), "Troféu" if trophy.won else "Bloqueado")
        sign = Appear(Limited(drawing, height=140), self.opened_at + 0.06 * at, pop=True)
        state = "Conquistado!" if trophy.won else f"{trophy.goal}: {trophy.have} de {trophy.need}"
        return theme.panel(
            Column(
                sign.grown(),
                Text(trophy.name, 15, GOLD if trophy.won else theme.tones["ink"], bold=True),
                Text(state, 13, theme.muted),
                None if trophy.won else meter(trophy.have / trophy.need, GOLD, theme.tones["empty"], 7),
                gap=3,
            ),
            (12, 8),
        )

    def view(self, room: Room) -> Widget:
        trophies = self.progress.trophies({entry.name for entry in BANK})
        cards = (self.card(trophy, at) for at, trophy in enumerate(trophies))
        return self.page(room, "🏆 Troféus", grid(*cards, columns=3 if room.wide else 2, gap=8, grow=1))


class Shop(Screen):
    bought: tuple[Ware | None, float] = None, 0

    def buy(self, ware: Ware) -> None:
        self.progress.buy(ware)
        self.bought = ware, self.stage.now
        self.stage.turn(ware.name)
        self.stage.platform.announce(f"Você comprou: {ware.text}")

    def card(self, ware: Ware, side: float) -> Widget:
        progress, theme = self.progress, self.theme
        lacking = ware.price - progress.spendable
        if progress.owns(ware):
            worn = progress.worn(ware.slot) == ware
            state, look = "Em uso" if worn else "É seu", theme.picked(worn)
            button = Button(
                "Tirar" if worn else "Usar", partial(progress.toggle, ware), look, key=ware.name, size=17, height=46
            )
        else:
            state, text = f"{ware.price} XP", "Comprar" if lacking <= 0 else f"Faltam {lacking} XP"
            button = Button(
                text,
                partial(self.buy, ware),
                theme.main if lacking <= 0 else theme.quiet,
                key=ware.name,
                size=15,
                enabled=lacking <= 0,
                faded=False,
                pad=4,
                height=46,
            )
        saving = meter(progress.spendable / ware.price, GOLD, theme.tones["empty"], 7)
        about = Column(
            medallion(ware.emoji, side),
            Text(ware.text, 16, bold=True),
            Text(state, 16, GOLD, bold=True),
            saving if lacking > 0 and not progress.owns(ware) else None,
            gap=side / 16,
        )
        card = theme.panel(Column(about.grown(), button, gap=4), (10, 10))
        return Sparkling(card, self.bought[1], [GOLD]) if ware == self.bought[0] else card

    def view(self, room: Room) -> Widget:
        purse = Text(f"XP disponível: {self.progress.spendable}", 18, bold=True)
        side = 132 if roomy(room) else 72
        cards = grid(*(self.card(ware, side) for ware in SHOP), columns=4 if room.wide else 2, gap=8, grow=1)
        return self.page(
            room, "🛒 Loja", Limited(Column(purse, cards.grown(), gap=6), height=400 if room.wide else 800)
        )


class Diary(Screen):
    def entry(self, skill: Skill) -> Widget:
        theme, found = self.theme, skill in DISCOVERED.read(self.progress.save)
        title = Text(f"{skill} {SKILLS[skill].name}" if found else f"{skill} ???", 15, GOLD, bold=True, align=LEFT)
        text = DISCOVERIES[skill] if found else "Continue explorando para descobrir."
        words = Column(title, Text(text, 14, theme.tones["ink"] if found else theme.muted, align=LEFT), gap=0)
        sketch = FigureView(SKETCHES[skill], theme.tones, least=0.1) if found else icon(icons.LOCK, 26, theme.muted)
        return theme.panel(Row(Stack(Space(76), sketch).grown(1), words.grown(3), gap=10), (10, 6))

    def view(self, room: Room) -> Widget:
        entries = grid(*map(self.entry, DISCOVERIES), columns=2 if room.wide else 1, gap=6, grow=1)
        return self.page(room, "📖 Diário", entries)
