"""The title panel."""

from collections.abc import Callable, Sequence
from functools import partial

from games.cancao_dos_sonhos.rules.level import Level
from games.cancao_dos_sonhos.rules.progress import finished, resumed
from games.cancao_dos_sonhos.rules.world import World
from games.cancao_dos_sonhos.screens.actors import stand
from games.cancao_dos_sonhos.screens.look import CREAM, PILL, PINK, QUIET, YELLOW, gentle_button, panel
from games.cancao_dos_sonhos.screens.tableau import cast_in, paint_meadow
from shared.app.exits import hub_button, own_tab_link, sound_button
from shared.app.scene import Scene
from shared.app.stage import Stage
from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.saves.store import Save
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space, Stack
from shared.ui.panels import Drawing
from shared.ui.text import Heading, Text
from shared.ui.widget import Widget

BLURB = (
    "Uma aventura mágica feita especialmente para Gabriel encontrar Té — "
    "com Luck, bichinhos encantados e um violão que guia o caminho."
)
KEYS = "Setas / A D para andar · Espaço para pular · J / X para o soco mágico"


def _paint_cast(painter: Painter, box: Box) -> None:
    with cast_in(painter, box):
        stand(painter, "luck-idle-1", -105, 0)
        stand(painter, "gabriel-idle-1", -35, 0)
        stand(painter, "te-idle-1", 50, 0, -1)
        stand(painter, "bunny-idle-1", 112, 0, -1)


class Title(Scene):
    def __init__(
        self,
        stage: Stage,
        save: Save,
        levels: Sequence[Level],
        begin: Callable[[], None],
        resume: Callable[[World], None],
        to_dreams: Callable[[], None],
    ) -> None:
        self.stage, self.save, self.levels = stage, save, levels
        self.begin, self.resume, self.to_dreams = begin, resume, to_dreams
        self.cast = Drawing(_paint_cast)
        self.pad_focus = "Começar a aventura"

    def enter(self) -> None:
        self.stage.sound.music("forest", 1)

    def backdrop(self, painter: Painter, screen: Box) -> None:
        paint_meadow(painter, "forest", screen, self.cast.box.y + self.cast.box.h or screen.h * 0.88)

    def view(self, room: Room) -> Widget:
        stage, run, low = self.stage, resumed(self.save, self.levels), room.height < 480
        onward = Button("Continuar de onde parei", partial(self.resume, run), PILL, size=15).grown() if run else None
        dreams = Button("Outros sonhos", self.to_dreams, QUIET, size=15).grown()
        extra = [each for each in (onward, dreams if finished(self.save, self.levels[0]) else None) if each]
        begin = Button("Começar a aventura", self.begin, PILL, size=15 if low and extra else 20).grown()
        words = Column(
            Heading("Gabriel & Té", 34 if low else 44, YELLOW),
            Text("A Canção dos Sonhos", 19 if low else 22, PINK, bold=True),
            gap=0,
        )
        buttons = Row(begin, *extra, gap=6) if low else Column(begin, Row(*extra, gap=6) if extra else None, gap=6)
        card = Column(words, Text(BLURB, 14 if low else 15), buttons, Text(KEYS, 13, CREAM), gap=6 if low else 12)
        link = own_tab_link(stage, QUIET, 13)
        tools = Row(
            hub_button(stage, QUIET, 14),
            Space().grown(),
            link if room.wide else None,
            gentle_button(self.save),
            sound_button(stage, QUIET, 0),
            gap=4,
        )
        middle = Limited(panel(card, (20, 12 if low else 18)), 580 if low else 480, 0)
        self.cast = Drawing(_paint_cast, (0, 0 if low else 60))
        if low:
            return Padded(Column(tools, middle.grown(), gap=2), 10, 6)
        foot = Stack(Space(0, room.height * 0.05), None if room.wide else link)
        return Padded(Column(tools, Space().grown(), middle, self.cast.grown(2), foot, gap=6), 10, 8)
