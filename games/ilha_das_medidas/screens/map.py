"""The map of the four islands."""

from functools import partial

from games.ilha_das_medidas.rules.progress import SEEN
from games.ilha_das_medidas.rules.world import ISLANDS
from games.ilha_das_medidas.screens.expedition import Screen
from games.ilha_das_medidas.screens.look import GOLD, OUTLINE
from games.ilha_das_medidas.screens.scenery import MENDING_S, paint_stone
from games.ilha_das_medidas.screens.story import Ending
from shared.app.exits import hub_button, own_tab_link
from shared.draw import icons
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Padded, Row, Space, Stack, grid
from shared.ui.panels import Appear, Drawing, Panel, Sparkling, icon, picture
from shared.ui.text import LEFT, Heading, Text
from shared.ui.typed import Name
from shared.ui.widget import Widget

STATES = "em ruínas", "em obras", "restaurada"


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
        look = theme.main if is_open and mended < 2 else theme.plain
        text = "Explorar" if is_open else "🔒 Em breve"
        button = Button(text, partial(self.explore, at), look, key=f"island-{at}", size=16, enabled=is_open, pad=6)
        tick = Column(Row(icon(icons.CHECK, 24, theme.tones["good"]), justify=1), justify=0) if mended == 2 else None
        art = Stack(picture(f"island-{at + 1}-{mended}", (60, 45), f"{island.name}, {STATES[mended]}"), tick)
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
        align = 0.5 if room.wide else LEFT
        mission = "Reconstrua a Pedra da Unidade" if pieces < 4 else "A Pedra da Unidade está inteira!"
        words = Column(
            Heading("MAPA DE ILHAS", 23, GOLD, align=align),
            Row(Text(self.trip.badge, 16), Name(self.trip.name, 17, theme.tones["ink"], LEFT).grown(), gap=5),
            Text(mission, 15, theme.muted, align=align),
            gap=1,
        )
        cards = grid(*(self.card(at, room) for at in range(len(ISLANDS))), columns=2, gap=8, grow=1)
        expansion = Button("🧭 Expansão", self.expand, theme.plain, size=17)
        exits = hub_button(self.stage, theme.quiet, 13), own_tab_link(self.stage, theme.quiet, 12)
        if room.wide:
            side = Column(words, Stack(Space(), shining).grown(), expansion, Row(*exits, gap=4), gap=5)
            stone.least = 40, 40
            return self.frame(room, Row(side.grown(3), cards.grown(7)))
        header = Padded(Row(words.grown(), shining), 4, 0)
        return self.frame(room, Column(header, cards.grown(), Row(*exits, expansion.grown(), gap=6), gap=8))
