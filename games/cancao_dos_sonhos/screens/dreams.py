"""Choosing a dream."""

from collections.abc import Callable, Sequence
from functools import partial

from games.cancao_dos_sonhos.rules.level import POWERS, Level
from games.cancao_dos_sonhos.rules.progress import best_time, notes_found
from games.cancao_dos_sonhos.screens.look import (
    CREAM,
    HATS,
    PALETTES,
    POWER_NAMES,
    QUIET,
    VIOLET,
    YELLOW,
    note_row,
    panel,
)
from games.cancao_dos_sonhos.screens.tableau import paint_meadow
from games.cancao_dos_sonhos.screens.wardrobe import stand
from shared.app.clock import minutes
from shared.app.scene import Scene
from shared.app.stage import Stage
from shared.draw import icons
from shared.draw.geometry import WHITE, Box, mix
from shared.draw.painter import Painter
from shared.saves.store import Save
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space, Stack
from shared.ui.panels import Drawing, icon
from shared.ui.text import CENTRE, LEFT, Heading, Text
from shared.ui.widget import Widget


def _paint_window(level: Level, painter: Painter, box: Box) -> None:
    """A glimpse of the dream, with Gabriel in its hat."""
    palette, zoom = PALETTES[level.scenery], min(box.h / 190, box.w / 170)
    width, foot = box.w / zoom, box.h / zoom - 24
    with painter.clipped(box.inset(2)), painter.through(-box.x / zoom, -box.y / zoom, zoom):
        painter.gradient(Box(0, 0, width, foot), palette.zenith, palette.horizon)
        for layer, drop in (("far", 0), ("near", 24)):
            painter.picture(f"{level.scenery}-{layer}", Box(0, foot + drop - 220, 550, 220))
        tall = min(foot - 6, 250)
        painter.picture(f"{level.scenery}-tall-2", Box(width - tall * 0.66, foot + 4 - tall, tall * 0.765, tall))
        painter.box(Box(0, foot, width, 24), palette.earth)
        painter.box(Box(0, foot, width, 9), palette.grass)
        stand(painter, "gabriel-idle-1", width * 0.3, foot)
        if level.powers:
            stand(painter, f"hat-{HATS[level.powers - 1][0]}", width * 0.3, foot)
    painter.box(box, CREAM, 10, line=3.5)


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

    def card(self, level: Level, upright: bool) -> Widget:
        best, notes = best_time(level).read(self.save), notes_found(self.save, level)
        power = POWER_NAMES[POWERS[level.powers - 1]] if level.powers else ""
        time = "" if best is None else minutes(best)
        name, count = level.title.partition(" ")[2], f"{sum(notes)} de {len(notes)} notas" if notes else ""
        about, align = " · ".join(filter(None, (power, count, time))), CENTRE if upright else LEFT
        record = Row(icon(icons.CHECK, 14, YELLOW), Text(time, 12, CREAM), gap=3) if time else None
        won = note_row(notes, 17) if notes else None
        score = Column(won, record, gap=2) if upright else Row(won, record, gap=6, justify=0)
        words = Column(
            Text(name, 15 if upright else 17, bold=True, align=align),
            Text(power or "Liberte os bichinhos", 12, CREAM, align=align),
            score,
            gap=1,
        )
        window = Drawing(partial(_paint_window, level), (0, 50))
        face = (
            Column(Space(), window.grown(), Stack(Space(0, 98), words), gap=3)
            if upright
            else Row(Padded(window, 0, 3).grown(2), words.grown(3), gap=10)
        )
        look = QUIET._replace(fill=mix(PALETTES[level.scenery].earth, VIOLET, 0.62), radius=18)
        return Button(f"{name}. {about}", partial(self.begin, level), look, key=level.name, face=face, pad=7).grown()

    def view(self, room: Room) -> Widget:
        back = Button("Voltar", self.back, QUIET, face=icon(icons.BACK, 22, WHITE))
        top = Row(back, Heading("Escolha um sonho", 24, YELLOW).grown(), Space(48), gap=4)
        cards = [self.card(level, room.wide) for level in self.levels]
        page = Column(top, (Row if room.wide else Column)(*cards, gap=6).grown(), gap=6)
        return Padded(Limited(panel(page, (14, 14)), *((980, 420) if room.wide else (480, 720))), 8, 10)
