"""Ajustes."""

from functools import partial

from games.misturaria.rules.inventions import AI_ALLOWED
from games.misturaria.screens.look import CHOSEN, MIST, PLAIN
from games.misturaria.screens.visit import Aside
from shared.app.exits import own_tab_link, sound_button
from shared.family.choosing import Choosing
from shared.family.gate import Gate
from shared.family.look import MODES, avatar
from shared.saves.profiles import MODE
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Group, Limited, Row, grid
from shared.ui.text import LEFT, Text
from shared.ui.typed import Name
from shared.ui.widget import Widget

WHAT_IS_SENT = (
    "Ao pedir uma invenção, os nomes dos dois itens vão ao servidor deste site, que vê o endereço IP, e dele a "
    "uma IA. Nunca vai o nome da criança, nem o que ela escreve. As respostas são filtradas, mas a IA pode errar."
)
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

    def switch_ai(self, on: bool) -> None:
        AI_ALLOWED.write(self.stage.profile.local, on)
        self.come_back()

    def ai_button(self) -> Widget | None:
        stage, services = self.stage, self.stage.platform.services
        if not (services and services.setting("ai")):
            return None
        if AI_ALLOWED.read(stage.profile.local):
            return Button("Desligar a IA", partial(self.switch_ai, False), CHOSEN, size=15)
        gate = Gate(stage, WHAT_IS_SENT, "Ligar para este perfil", partial(self.switch_ai, True), self.come_back)
        return Button("Ligar a IA", partial(stage.go, gate), PLAIN, size=15)

    def view(self, room: Room) -> Widget:
        stage, platform = self.stage, self.stage.platform
        swap = Button("Perfis e família", lambda: stage.go(Choosing(stage, self.visit.restart)), PLAIN, size=15)
        who = Row(avatar(stage.profile, 42), Name(stage.profile.name, 19, MIST, LEFT).grown(), swap)
        full = Button("Tela cheia", platform.toggle_full_screen, PLAIN, size=15) if platform.can_fill_screen() else None
        tools = [
            each
            for each in (sound_button(stage, PLAIN), full, self.ai_button(), own_tab_link(stage, PLAIN, 14))
            if each
        ]
        body = Column(
            None if stage.in_lesson else who,
            Group("Modo", grid(*map(self.mode, MODES), columns=3, gap=5)),
            Text(ABOUT_MODES.get(MODE.read(stage.profile.details), ""), 13, MIST),
            grid(*tools, columns=min(len(tools), 3 if room.wide else 2), gap=5),
            gap=8,
        )
        return self.page(room, "Ajustes", Limited(body, 560))
