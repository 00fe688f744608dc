"""Ajustes."""

from functools import partial

from games.misturaria.rules.inventions import AI_ALLOWED
from games.misturaria.screens.look import CHOSEN, EDGE, MIST, PANEL, PLAIN
from games.misturaria.screens.visit import Aside
from shared.app.exits import own_tab_link, sound_button
from shared.draw.markup import emoji_picture
from shared.family.choosing import Choosing
from shared.family.gate import Gate
from shared.family.look import MODES, avatar
from shared.saves.profiles import MODE
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Group, Limited, Padded, Row, grid
from shared.ui.panels import Panel, picture
from shared.ui.text import LEFT, Text
from shared.ui.typed import Name
from shared.ui.widget import Widget

WHAT_IS_SENT = (
    "A IA inventa as misturas que o jogo não tem. O servidor deste site vê o endereço IP e passa a ela só os nomes "
    "dos dois itens. Nunca vai o nome da criança, nem o que ela escreve. Há filtros, mas a IA pode errar."
)
MODE_EMOJI = {"pequenos": "🐣", "medio": "🧪", "completo": "🔭"}
ABOUT_MODES = {
    "pequenos": "Tudo maior, sem precisar ler. Fala os nomes, se o aparelho tiver voz.",
    "medio": "Com busca, eras, Árvore e pedido do dia.",
    "completo": "Também ordena, esconde os esgotados e conta o que falta.",
}


class Settings(Aside):
    def mode(self, mode: str, side: float) -> Widget:
        details = self.stage.profile.details
        chosen = MODE.read(details) == mode
        name = MODES[mode][0]
        face = Column(picture(emoji_picture(MODE_EMOJI[mode]), (0, side)), Text(name, 15, bold=True), gap=2)
        return Button(
            name,
            partial(MODE.write, details, mode),
            CHOSEN if chosen else PLAIN,
            face=Padded(face, 0, side / 10) if side else None,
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
        side = 72 if room.height > 480 else 36 if room.height > 370 else 0
        gap = 14 if side > 36 else 5
        modes = Column(
            Group("Modo", grid(*(self.mode(mode, side) for mode in MODES), columns=3, gap=5)),
            Text(ABOUT_MODES.get(MODE.read(stage.profile.details), ""), 13, MIST),
            gap=gap * 0.6,
        )
        across = 3 if room.wide else 2
        rows = [tools[at : at + across] for at in range(0, len(tools), across)]
        parts = (
            None if stage.in_lesson else who,
            modes,
            Column(*(grid(*row, columns=len(row), gap=5) for row in rows), gap=5),
        )
        body = Column(*(Panel(part, PANEL, edge=EDGE, pad=(10, gap * 0.8)) for part in parts if part), gap=gap)
        return self.page(room, "Ajustes", Limited(body, 600))
