"""The Troféus, won and still to win."""

from games.ilha_das_medidas.content.bank import BANK
from games.ilha_das_medidas.rules.progress import Trophy
from games.ilha_das_medidas.screens.expedition import Screen
from games.ilha_das_medidas.screens.look import GOLD
from shared.draw import icons
from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, grid
from shared.ui.panels import Appear, Drawing, meter
from shared.ui.text import Text
from shared.ui.widget import Widget


class Trophies(Screen):
    def card(self, trophy: Trophy, at: int) -> Widget:
        theme = self.theme

        def draw(painter: Painter, box: Box) -> None:
            place = box.fitted(1, 1)
            if trophy.won:
                painter.picture("trophy", place)
                painter.label(trophy.emoji, (place.centre[0], place.y + place.h * 0.36), place.h * 0.21, GOLD)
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
