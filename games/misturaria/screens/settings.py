"""Ajustes."""

from functools import partial

from games.misturaria.screens.look import CHOSEN, MIST, PLAIN
from games.misturaria.screens.visit import Aside
from shared.app.exits import own_tab_link, sound_button
from shared.family.choosing import Choosing
from shared.family.look import MODES, avatar
from shared.saves.profiles import MODE
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Group, Limited, Row, grid
from shared.ui.text import LEFT, Text
from shared.ui.typed import Name
from shared.ui.widget import Widget

ABOUT_MODES = {
    "pequenos": "Tudo maior, sem precisar ler. Fala os nomes, se o aparelho tiver voz.",
    "medio": "Com busca, eras, Árvore e pedido do dia.",
    "completo": "Também ordena, esconde os esgotados e conta o que falta.",
}


class Settings(Aside):
    def mode(self, mode: str) -> Widget:
        details = self.stage.profile.details
        chosen = MODE.read(details) == mode
        return Button(
            MODES[mode][0],
            partial(MODE.write, details, mode),
            CHOSEN if chosen else PLAIN,
            size=15,
            chosen=chosen,
            pad=4,
        )

    def view(self, room: Room) -> Widget:
        stage, platform = self.stage, self.stage.platform
        swap = Button("Perfis e família", lambda: stage.go(Choosing(stage, self.visit.restart)), PLAIN, size=15)
        who = Row(avatar(stage.profile, 42), Name(stage.profile.name, 19, MIST, LEFT).grown(), swap)
        full = Button("Tela cheia", platform.toggle_full_screen, PLAIN, size=15) if platform.can_fill_screen() else None
        tools = [each for each in (sound_button(stage, PLAIN), full, own_tab_link(stage, PLAIN, 14)) if each]
        body = Column(
            who,
            Group("Modo", grid(*map(self.mode, MODES), columns=3, gap=5)),
            Text(ABOUT_MODES.get(MODE.read(stage.profile.details), ""), 13, MIST),
            grid(*tools, columns=min(len(tools), 3 if room.wide else 2), gap=5),
            gap=8,
        )
        return self.page(room, "Ajustes", Limited(body, 560))
