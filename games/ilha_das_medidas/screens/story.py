"""The three opening scenes, and the closing one."""

from games.ilha_das_medidas.rules.progress import SEEN
from games.ilha_das_medidas.screens.expedition import Screen
from games.ilha_das_medidas.screens.look import GOLD
from games.ilha_das_medidas.screens.scenery import MENDING_S, paint_sea, paint_shrine
from shared.app.exits import hub_button, own_tab_link
from shared.draw.geometry import Box, ease_out
from shared.draw.painter import Painter
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Row
from shared.ui.panels import Appear, Drawing, Sparkling
from shared.ui.text import TITLE, Heading, Text
from shared.ui.widget import Widget

RISE_S = 1.8


class Story(Screen):
    """A picture standing on the horizon, over a panel of words."""

    def backdrop(self, painter: Painter, screen: Box) -> None:
        paint_sea(painter, screen, self.trip.palette, (self.art.box.y + self.art.box.h * 0.74) / screen.h)

    def paint_voyage(self, painter: Painter, box: Box) -> None:
        side = min(box.w, box.h) * 0.62
        arrived = ease_out(painter.progress(self.opened_at, RISE_S))
        shore = box.y + box.h * 0.74
        painter.picture(
            "misty-island", Box(box.centre[0] - side * 0.1, shore + 3 - side * 0.45, side * 0.9, side * 0.45)
        )
        boat = Box(box.centre[0] - side * (0.95 - 0.2 * arrived), shore - side * 0.68, side, side)
        painter.picture("boat", boat)
        painter.picture("explorer-cheer", Box(boat.x + side * 0.52, boat.y + side * 0.25, side * 0.4, side * 0.55))

    def tell(self, room: Room, art: Widget, words: Widget, *buttons: Widget | None) -> Widget:
        self.art = art
        panel = Appear(self.theme.panel(Column(words, Row(*buttons, gap=8), gap=12)), self.opened_at)
        if room.wide:
            return self.frame(room, Row(art.grown(6), Column(panel).grown(5), gap=14))
        return self.frame(room, Column(art.grown(), panel))


class Opening(Story):
    scene = 0

    def finish(self) -> None:
        SEEN.add(self.progress.save, "opening")
        self.trip.to_map()

    def advance(self) -> None:
        if self.scene == 2:
            self.finish()
        else:
            self.scene, self.opened_at = self.scene + 1, self.stage.now
            self.stage.turn(TITLE)

    def key(self, name: str) -> None:
        if name == "Escape":
            self.finish()
        elif name == "Enter":
            self.advance()

    def paint_island(self, painter: Painter, box: Box) -> None:
        risen = ease_out(painter.progress(self.opened_at, RISE_S))
        width = min(box.w, box.h * 1.25)
        shore = box.y + box.h * 0.74 + 6
        island = Box(box.centre[0] - width / 2, shore - width / 2, width, width / 2)
        with painter.moved(scale=0.9 + 0.1 * risen, about=(box.centre[0], shore), alpha=0.3 + 0.7 * risen):
            painter.picture("misty-island", island)
        for side in (-1, 1):
            fog = Box(box.centre[0] - width * 0.4, shore - width * 0.17, width * 0.8, width * 0.28)
            painter.picture("fog", fog.moved(side * width * (0.1 + 0.26 * risen), 0), 0.75)
        for at, (text, across, up) in enumerate((("1/2", 0.14, 0.52), ("1/4", 0.5, 0.66), ("1/10", 0.86, 0.52))):
            with painter.moved(alpha=painter.progress(self.opened_at + 0.3 * at, 0.5)):
                painter.label(text, (island.x + width * across, max(box.y + 34, shore - width * up)), 28, GOLD)

    def view(self, room: Room) -> Widget:
        words: Widget
        if self.scene == 0:
            art = Drawing(self.paint_island, alt="Uma ilha surge na névoa, com as frações 1/2, 1/4 e 1/10")
            words = Heading("No meio do oceano, uma ilha surge da névoa. Lá, as medidas se perderam…", 20)
        elif self.scene == 1:
            alt = "Uma pedra redonda e quebrada, marcada com o número 1, entre raios dourados"
            art = Drawing(
                lambda painter, box: paint_shrine(painter, box.inset(0, box.h * 0.08), 0, self.opened_at), alt=alt
            )
            told = Text("Ela se quebrou em quatro partes iguais. Cada ilha guarda o segredo de uma delas.", 17)
            words = Column(Heading("Pedra da Unidade", 26, GOLD), told, gap=4)
        else:
            art = Drawing(self.paint_voyage, alt="O explorador navega numa jangada até a ilha")
            subtitle = Text("As frações que moldam o mundo", 18, self.theme.tones["second"])
            words = Column(Heading("A ILHA DAS MEDIDAS\nPERDIDAS", 25 if room.wide else 29, GOLD), subtitle, gap=4)
        onward = Button(
            "Começar expedição" if self.scene == 2 else "Avançar",
            self.advance,
            self.theme.main,
            key="onward",
            size=19,
            height=54,
        )
        link = own_tab_link(self.stage, self.theme.quiet, 13) if self.scene == 0 else None
        words = Column(words, link)
        return self.tell(room, art, words, hub_button(self.stage, self.theme.quiet, 13), onward.grown())


class Ending(Story):
    def enter(self) -> None:
        SEEN.add(self.progress.save, "ending")
        self.trip.pieces_shown = self.progress.pieces

    def paint_feast(self, painter: Painter, box: Box) -> None:
        scene = box.fitted(1, 1.1)
        paint_shrine(painter, scene.inset(scene.w * 0.06), 4, self.opened_at + 0.4)
        side = scene.w * 0.17
        for at, across in enumerate((0.0, 0.16, 0.68, 0.84)):
            risen = ease_out(painter.progress(self.opened_at + MENDING_S + 0.15 * at, 0.4))
            place = Box(scene.x + scene.w * across, scene.y + scene.h - side * (0.9 + 0.3 * risen), side, side)
            painter.picture(f"guest-{at + 1}", place, risen)
        painter.picture(
            "explorer-cheer",
            Box(scene.centre[0] - side * 0.7, scene.y + scene.h - side * 1.95, side * 1.4, side * 1.93),
        )

    def view(self, room: Room) -> Widget:
        art = Drawing(self.paint_feast, alt="As quatro partes se juntam, a Pedra brilha e todos comemoram")
        words = Column(
            Heading("A Pedra da Unidade está inteira!", 24, GOLD),
            Text("4 x 1/4 = 1", 24, self.theme.tones["second"], bold=True),
            Text("Você devolveu as medidas às ilhas. A expedição continua na Expansão!", 16),
            gap=4,
        )
        sparks = Sparkling(art, self.opened_at + 0.4 + MENDING_S, [GOLD])
        return self.tell(room, sparks, words, Button("Voltar ao mapa", self.back, self.theme.main, height=54).grown())
