"""The hub's colours, and the frame of every family screen."""

from collections.abc import Callable

from shared.app.scene import Scene
from shared.app.stage import Stage
from shared.draw import icons
from shared.draw.geometry import WHITE, rgb
from shared.draw.markup import emoji_picture
from shared.saves.profiles import AVATAR, Profile
from shared.ui.buttons import Button, Look
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space
from shared.ui.panels import icon, picture
from shared.ui.text import Heading
from shared.ui.widget import Widget

INK, SOFT_INK, ALERT = rgb("#432a18"), rgb("#6b4a30"), rgb("#b3261e")
MAIN = Look(rgb("#1f7a3d"))
PLAIN = Look(WHITE, INK, rgb("#e3c98f"), line=2)
CHOSEN = Look(rgb("#ffe9ae"), INK, MAIN.fill, line=4)
DANGER = Look(ALERT)

AVATARS = {
    "🦊": "Raposa",
    "🐱": "Gato",
    "🐶": "Cachorro",
    "🐵": "Macaco",
    "🐸": "Sapo",
    "🦜": "Arara",
    "🐢": "Tartaruga",
    "🐬": "Golfinho",
    "🦋": "Borboleta",
    "🦄": "Unicórnio",
    "🦖": "Dinossauro",
    "🤖": "Robô",
}
MODES = {
    "pequenos": ("Pequenos", "Na Misturária: tudo maior, sem precisar ler."),
    "medio": ("Médio", "Na Misturária: busca, eras, Árvore e pedido do dia."),
    "completo": ("Completo", "Na Misturária: todas as ferramentas."),
}


def avatar(profile: Profile, side: float) -> Widget:
    emoji = AVATAR.read(profile.details)
    return picture(emoji_picture(emoji if emoji in AVATARS else AVATAR.default), (side, side))


class Page(Scene):
    background = rgb("#fff4dc")

    def __init__(self, stage: Stage, back: Callable[[], None]) -> None:
        self.stage, self.back = stage, back

    def come_back(self) -> None:
        self.stage.go(self)

    def key(self, name: str) -> None:
        if name == "Escape":
            self.back()

    def page(self, room: Room, title: str, body: Widget, corner: Widget | None = None) -> Widget:
        leave = Button("Voltar", self.back, PLAIN, face=icon(icons.BACK, 22, INK))
        header = Row(leave, Heading(title, 22, INK).grown(), corner or Space(48))
        return Padded(Limited(Column(header, body.grown(), gap=8), 760 if room.wide else 480, 760), 12, 8)
