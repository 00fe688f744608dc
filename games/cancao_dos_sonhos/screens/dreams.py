"""Choosing a dream."""

from collections.abc import Callable, Sequence
from functools import partial

from games.cancao_dos_sonhos.rules.level import POWERS, Level
from games.cancao_dos_sonhos.rules.progress import best_time, notes_found
from games.cancao_dos_sonhos.screens.look import CREAM, PALETTES, POWER_NAMES, QUIET, VIOLET, YELLOW, panel
from games.cancao_dos_sonhos.screens.tableau import paint_meadow
from shared.app.clock import minutes
from shared.app.scene import Scene
from shared.app.stage import Stage
from shared.draw.geometry import Box, mix
from shared.draw.painter import Painter
from shared.saves.store import Save
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, grid
from shared.ui.panels import picture
from shared.ui.text import LEFT, Heading, Text
from shared.ui.widget import Widget


class Dreams(Scene):
    def __init__(
        self,
        stage: Stage,
        save: Save,
        levels: Sequence[Level],
        begin: Callable[[Level], None],
        back: Callable[[], None],
    ) -> None:
        self.stage, self.save, self.levels, self.begin, self.back = stage, save, levels, begin, back

    def key(self, name: str) -> None:
        if name == "Escape":
            self.back()

    def backdrop(self, painter: Painter, screen: Box) -> None:
        paint_meadow(painter, "clouds", screen, screen.h * 0.88)

    def card(self, level: Level) -> Widget:
        best, notes = best_time(level).read(self.save), notes_found(self.save, level)
        facts = [
            POWER_NAMES[POWERS[level.powers - 1]] if level.powers else "",
            f"{sum(notes)} de {len(notes)} notas" if notes else "",
            "" if best is None else minutes(best),
        ]
        name, about = level.title.partition(" ")[2], " · ".join(filter(None, facts))
        words = Column(Text(name, 17, bold=True, align=LEFT), Text(about, 13, CREAM, align=LEFT), gap=0)
        look = QUIET._replace(fill=mix(PALETTES[level.scenery].earth, VIOLET, 0.45), radius=18)
        face = Row(picture(f"{level.scenery}-tall-2", (44, 52)), words.grown(), gap=8)
        return Button(f"{name}. {about}", partial(self.begin, level), look, key=level.name, face=face, pad=8)

    def view(self, room: Room) -> Widget:
        back = Button("Voltar", self.back, QUIET, size=17)
        cards = grid(*map(self.card, self.levels), back, columns=2 if room.wide else 1, gap=7)
        page = Column(Heading("Escolha um sonho", 24, YELLOW), cards, gap=8)
        return Padded(Limited(panel(page, (14, 14)), 700 if room.wide else 440, 0), 8)
