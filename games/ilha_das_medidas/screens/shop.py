"""The Loja, where XP buys a title, emblems and a theme."""

from functools import partial

from games.ilha_das_medidas.rules.world import SHOP, Ware
from games.ilha_das_medidas.screens.expedition import Screen
from games.ilha_das_medidas.screens.look import GOLD
from games.ilha_das_medidas.screens.medallion import medallion
from shared.tutor.spacing import roomy
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, grid
from shared.ui.panels import Sparkling, meter
from shared.ui.text import Text
from shared.ui.widget import Widget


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
