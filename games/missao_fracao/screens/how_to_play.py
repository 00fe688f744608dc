"""The three cards of "Como jogar"."""

from games.missao_fracao.screens.look import BLUE, GREEN, MIST, PLAIN, TONES, YELLOW, Aside, panel
from shared.draw.geometry import Box, Colour
from shared.maths.figures import Figure, Slab, figure
from shared.maths.pictures import bar, bar_parts, bar_shapes, equal_cut
from shared.maths.written import Written
from shared.ui.buttons import Button
from shared.ui.figures import FigureView
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Row, Space, Stack
from shared.ui.panels import Appear
from shared.ui.text import CENTRE, LEFT, TITLE, Heading, Text
from shared.ui.widget import Widget

EXAMPLE = Written(3, 4)
SIZE = 120, 34


def _all_parts_ringed() -> Figure:
    whole = bar(EXAMPLE, "accent", SIZE)
    parts = enumerate(bar_parts(Box(0, 0, *SIZE), equal_cut(EXAMPLE.bottom)))
    rings = (Slab(part.inset(-1), "second", 6, 3 + at / 2, line=3) for at, part in parts)
    return whole._replace(shapes=(*whole.shapes, *rings))


def _two_bars() -> Figure:
    shapes = bar_shapes(Box(0, 0, 120, 26), EXAMPLE, "good", 5) + bar_shapes(
        Box(0, 30, 120, 26), Written(2, 4), "good", 6
    )
    return figure(120, 56, shapes, "Duas barras com partes do mesmo tamanho: 3/4 e 2/4")


class HowToPlay(Aside):
    def card(self, room: Room, title: str, colour: Colour, picture: Figure, *lines: Text) -> Widget:
        roomy = room.height >= (480 if room.wide else 780)
        stacked = room.wide or roomy
        heading = Heading(title, 24 if roomy else 22, colour, align=CENTRE if stacked else LEFT, key=None)
        drawing = FigureView(picture, TONES, start=self.opened_at, least=1, largest=2 if roomy else 1.2)
        for line in lines:
            line.align = heading.align
            line.font_size += 2 * (roomy and room.wide)
        words = Column(*lines, gap=2, justify=0)
        if roomy and room.wide:
            return panel(Column(heading, Stack(Space(0, 130), drawing), words.grown(), gap=8), (14, 22)).grown()
        if stacked:
            return panel(
                Column(heading, drawing.grown() if roomy else Stack(Space(0, 64), drawing), words, gap=8, justify=0.2)
            ).grown()
        return panel(Column(Row(heading.grown(), drawing), words, gap=8)).grown()

    def view(self, room: Room) -> Widget:
        cards = [
            self.card(
                room,
                "1. Numerador",
                YELLOW,
                bar(EXAMPLE, "accent", SIZE, beat=1),
                Text("Quantas partes foram escolhidas."),
                Text("Ex.: 3/4 → o 3 é o numerador.", 16, MIST),
            ),
            self.card(
                room,
                "2. Denominador",
                BLUE,
                _all_parts_ringed(),
                Text("Em quantas partes iguais o todo foi dividido."),
                Text("Ex.: 3/4 → o 4 é o denominador.", 16, MIST),
            ),
            self.card(
                room,
                "3. Dica",
                GREEN,
                _two_bars(),
                Text("Para comparar, transforme em partes do mesmo tamanho ou use desenhos."),
            ),
        ]
        shown = [Appear(card, self.opened_at + 0.06 * at) for at, card in enumerate(cards)]
        body = Limited(Row(*shown), height=360) if room.wide else Column(*shown)
        back = Limited(Button("Voltar", self.back, PLAIN, height=54), 560)
        return self.page(room, "COMO JOGAR", "Aprenda frações", body.grown(), back, title_key=TITLE)
