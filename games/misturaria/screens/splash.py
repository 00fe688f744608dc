"""The opening: logo, mascot and a few changing phrases."""

from collections.abc import Callable

from games.misturaria.screens.look import MAIN, MIST, NIGHT, paint_sky
from shared.app.scene import Scene
from shared.app.stage import Stage
from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded
from shared.ui.panels import Appear, picture
from shared.ui.text import TITLE, Text
from shared.ui.widget import Widget

PHRASES = (
    "Acendendo as estrelas…",
    "Mexendo o caldeirão do universo…",
    "Acordando a capivara…",
    "Soprando poeira cósmica…",
    "Procurando o gorro do saci…",
    "Juntando água, fogo, terra e ar…",
)
PHRASE_S, PHRASES_SHOWN = 1.1, 3


class Splash(Scene):
    background = NIGHT

    def __init__(self, stage: Stage, play: Callable[[], None]) -> None:
        self.stage, self.play = stage, play
        self.phrases, self.changed_at = stage.random.sample(PHRASES, PHRASES_SHOWN), -1.0

    def enter(self) -> None:
        self.stage.clock.after(PHRASE_S, self.change if len(self.phrases) > 1 else self.play)

    def change(self) -> None:
        self.phrases, self.changed_at = self.phrases[1:], self.stage.now
        self.enter()

    def backdrop(self, painter: Painter, screen: Box) -> None:
        paint_sky(painter, screen)

    def view(self, room: Room) -> Widget:
        page = Column(
            picture("logo", (0, 60), "Misturária").grown(),
            Appear(picture("mascot-cheer", (0, 90)), 0, pop=True).grown(2),
            Appear(Text(self.phrases[0], 17, MIST, key=TITLE), self.changed_at),
            Limited(Button("Brincar", self.play, MAIN), 220),
            gap=14,
        )
        return Padded(Limited(page, 440, 480), 18, 12)
