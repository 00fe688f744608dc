"""One island, with its two modes."""

from functools import partial

from games.ilha_das_medidas.rules.progress import RIGHT_PER_MODE
from games.ilha_das_medidas.rules.world import ISLANDS, MODES, Mode
from games.ilha_das_medidas.screens.expedition import Expedition, Screen
from games.ilha_das_medidas.screens.lessons import ModeLesson, tally
from games.ilha_das_medidas.screens.look import GOLD
from games.ilha_das_medidas.screens.map import STATES
from games.ilha_das_medidas.screens.scenery import paint_sea
from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Row
from shared.ui.panels import Drawing, Sparkling
from shared.ui.text import LEFT, Text
from shared.ui.widget import Widget


class IslandScreen(Screen):
    def __init__(self, trip: Expedition, at: int) -> None:
        super().__init__(trip)
        self.at = at
        self.before = self.mended = self.progress.mended(at)

    def enter(self) -> None:
        self.before, self.mended = self.mended, self.progress.mended(self.at)

    def play(self, mode: Mode) -> None:
        self.stage.go(ModeLesson(self.trip, mode, self.come_back))

    def backdrop(self, painter: Painter, screen: Box) -> None:
        island = self.art.box.fitted(4, 3)
        paint_sea(painter, screen, self.trip.palette, (island.y + island.h * 0.42) / screen.h)

    def paint_island(self, painter: Painter, box: Box) -> None:
        change = painter.progress(self.opened_at + 0.4, 1) if self.mended != self.before else 1
        for state, alpha in ((self.before, min(1, 3 - 3 * change)), (self.mended, change)):
            if alpha:
                painter.picture(f"island-{self.at + 1}-{state}", box.fitted(4, 3), alpha)

    def panel(self, mode: Mode) -> Widget:
        about, theme = MODES[mode], self.theme
        words = Column(
            Text(about.title, 18, bold=True, align=LEFT),
            Text(about.summary, 14, theme.muted, align=LEFT),
            Row(tally(self.progress.right_in(mode), theme), justify=0),
            gap=2,
        )
        look = theme.plain if self.progress.finished(mode) else theme.main
        return theme.panel(
            Row(words.grown(), Column(Button("Jogar", partial(self.play, mode), look, key=mode, size=18, height=48))),
            (12, 8),
        )

    def view(self, room: Room) -> Widget:
        island = ISLANDS[self.at]
        self.art = Drawing(self.paint_island, (120, 90), f"A ilha, {STATES[self.mended]}")
        art = Sparkling(self.art, self.opened_at + 0.7 if self.mended != self.before else -1e9, [GOLD])
        if self.mended == 2:
            news: Widget = Text("Ilha restaurada! Uma parte da Pedra voltou ao lugar.", 16, GOLD, bold=True)
        else:
            news = Text(f"Acerte {RIGHT_PER_MODE} vezes em cada jogo para restaurar a ilha.", 15)
        panels = Column(self.theme.panel(news, (12, 6)), *map(self.panel, island.modes), gap=8)
        body = Row(art.grown(), panels.grown()) if room.wide else Column(art.grown(), panels)
        return self.page(room, f"{island.emoji} {island.name}", body, "Voltar ao mapa")
