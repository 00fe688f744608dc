"""The map of the four islands."""

from collections.abc import Callable
from functools import partial

from games.ilha_das_medidas.rules.progress import SEEN
from games.ilha_das_medidas.rules.world import ISLANDS
from games.ilha_das_medidas.screens.expedition import Screen
from games.ilha_das_medidas.screens.look import GOLD, OUTLINE
from games.ilha_das_medidas.screens.scenery import MENDING_S, paint_stone
from games.ilha_das_medidas.screens.story import Ending
from shared.app.exits import hub_button, own_tab_link
from shared.draw import icons
from shared.draw.geometry import WHITE, Box
from shared.draw.painter import Painter
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Padded, Row, Stack, grid
from shared.ui.panels import Appear, Drawing, Panel, Sparkling, icon, picture
from shared.ui.text import LEFT, Heading, Text
from shared.ui.typed import Name
from shared.ui.widget import Control, Widget

STATES = "em ruínas", "em obras", "restaurada"


class Shore(Control):
    """Lets a finger press the island's picture. The mirror has the card's button, so this adds nothing to it."""

    def __init__(self, art: Widget, key: str, on_press: Callable[[], None]) -> None:
        self.children, self.key, self.on_press = [art], key, on_press

    def press(self) -> None:
        self.on_press()


def paint_mist(painter: Painter, box: Box) -> None:
    island = box.fitted(4, 3)
    for across, down in ((0.0, 0.52), (0.2, 0.3), (0.2, 0.6)):
        place = Box(island.x + island.w * across, island.y + island.h * down, island.w * 0.8, island.w * 0.28)
        painter.picture("fog", place, 0.8)
    lock = island.centred(island.h * 0.34, island.h * 0.34)
    painter.box(lock, OUTLINE, lock.w, alpha=0.8)
    painter.shape(icons.LOCK, icons.VIEW, lock.inset(lock.w * 0.22), WHITE)


class Map(Screen):
    mended_at = -1e9

    def enter(self) -> None:
        if self.progress.pieces == len(ISLANDS) and "ending" not in SEEN.read(self.progress.save):
            self.stage.go(Ending(self.trip))
        elif self.progress.pieces > self.trip.pieces_shown:
            self.mended_at, self.trip.pieces_shown = self.stage.now + 0.3, self.progress.pieces

    # The modes and the tutor are imported on first use, or they would delay the first screen.
    def explore(self, island: int) -> None:
        from games.ilha_das_medidas.screens.island import IslandScreen

        self.stage.go(IslandScreen(self.trip, island))

    def expand(self) -> None:
        from games.ilha_das_medidas.screens.expansion import Expansion

        self.stage.go(Expansion(self.trip))

    def card(self, at: int, room: Room) -> Widget:
        island, theme, is_open = ISLANDS[at], self.theme, self.progress.is_open(at)
        mended = self.progress.mended(at)
        look = (theme.main if mended < 2 else theme.plain) if is_open else theme.quiet._replace(ink=theme.muted)
        text, explore = "Explorar" if is_open else "🔒 Em breve", partial(self.explore, at)
        button = Button(
            text, explore, look, key=f"island-{at}", size=16, enabled=is_open, faded=False, pad=6, height=44
        )
        tick = Column(Row(icon(icons.CHECK, 24, theme.tones["good"]), justify=1), justify=0) if mended == 2 else None
        art: Widget = Stack(picture(f"island-{at + 1}-{mended}", (60, 45), f"{island.name}, {STATES[mended]}"), tick)
        art = Shore(art, f"shore-{at}", explore) if is_open else Stack(art, Drawing(paint_mist))
        title = Text(f"{island.emoji} {island.name}", 14.5, bold=True)
        if room.wide and room.height < 480:
            content: Widget = Column(title, Row(art.grown(), Column(button).grown(), gap=2).grown(), gap=0)
        else:
            content = Column(art.grown(), title, button, gap=3)
        return Appear(Panel(content, theme.fill, edge=OUTLINE, pad=(7, 7), alpha=0.62), self.opened_at + 0.05 * at)

    def view(self, room: Room) -> Widget:
        theme, pieces = self.theme, self.progress.pieces
        alt = f"A Pedra da Unidade, com {pieces} de 4 partes no lugar"
        stone = Drawing(lambda painter, box: paint_stone(painter, box, pieces, self.mended_at), (96, 96), alt)
        shining = Sparkling(stone, self.mended_at + MENDING_S, [GOLD])
        mission = "Reconstrua a Pedra da Unidade" if pieces < 4 else "A Pedra da Unidade está inteira!"
        words = Column(
            Heading("MAPA DE ILHAS", 23, GOLD, align=LEFT),
            Row(Text(self.trip.badge, 16), Name(self.trip.name, 17, theme.tones["ink"], LEFT).grown(), gap=5),
            Text(mission, 15, theme.muted, align=LEFT),
            gap=1,
        )
        cards = grid(*(self.card(at, room) for at in range(len(ISLANDS))), columns=2, gap=8, grow=1)
        expansion = Button("🧭 Expansão", self.expand, theme.plain, size=17, height=46)
        exits = hub_button(self.stage, theme.quiet, 13), own_tab_link(self.stage, theme.quiet, 12)
        if room.wide:
            side = Column(words, Padded(shining, 0, 12).grown(), expansion, Row(*exits, gap=4), gap=5)
            stone.least = 40, 40
            return self.frame(room, Row(side.grown(3), cards.grown(7)))
        header = Padded(Row(words.grown(), shining), 4, 0)
        return self.frame(room, Column(header, cards.grown(), Row(*exits, expansion.grown(), gap=6), gap=8))
