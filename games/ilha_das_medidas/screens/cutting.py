"""The exercises in which a whole is cut: the brown disc, the banquet's dish and the field."""

from functools import partial
from random import Random

from games.ilha_das_medidas.screens.look import BROWN, DARK_BROWN, GOLD, OUTLINE
from shared.draw.geometry import WHITE, Box, Colour, rgb
from shared.draw.painter import Painter
from shared.maths.figures import Figure, Label, Part, Shape, Slab, figure, filled, stroked
from shared.maths.pictures import (
    Cut,
    circle_shapes,
    cut_bar,
    cut_circle,
    describe,
    grid_parts,
    on_circle,
    slice_parts,
    slices,
    tiles,
)
from shared.maths.tasks import Painting
from shared.tutor.painting import Building
from shared.tutor.spacing import roomy
from shared.ui.buttons import Button
from shared.ui.figures import FigureView, Tones
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Stack, grid
from shared.ui.panels import Appear, Drawing, described, picture
from shared.ui.widget import Widget

DISHES = "bolo de fubá", "pizza", "torta de maracujá"
GUEST_KINDS = 10


def on_cloth(child: Widget, colour: Colour) -> Widget:
    """Lays a chequered tablecloth under it."""

    def draw(painter: Painter, box: Box) -> None:
        painter.box(box, colour, 14)
        across, down = (2 * max(1, round(side / 64)) + 1 for side in (box.w, box.h))
        for at in range(1, across, 2):
            painter.box(Box(box.x + box.w * at / across, box.y, box.w / across, box.h), WHITE, alpha=0.13)
        for at in range(1, down, 2):
            painter.box(Box(box.x, box.y + box.h * at / down, box.w, box.h / down), WHITE, alpha=0.13)
        painter.box(box, OUTLINE, 14, line=2)

    return Stack(Drawing(draw), Padded(child, 8))


def hundred_parts(cut: Cut, painted: list[int]) -> Figure:
    """Slices too thin to see, so a lens shows one up close, and a grid shows the same hundred parts."""
    disc, lens, sheet = Box(0, 44, 150, 150), Box(132, 0, 72, 72), Box(196, 64, 130, 130)
    at = painted[-1] if painted else 0
    x, y = on_circle(disc, (at + 0.5) / len(cut), 0.88)
    middle = lens.centre[0]
    edges = [
        f"M{middle + 13 * side} {top}L{middle + 9.5 * side} {72 - top}"
        for side, top in ((-1.5, 7), (-0.5, 2), (0.5, 2), (1.5, 7))
    ]
    wedge = f"M{middle - 6.5} 2h13L{middle + 4.75} 70h-9.5z"
    cells = grid_parts(sheet, len(cut))
    shapes: list[Shape] = [
        *circle_shapes(disc, cut, painted),
        stroked([f"M{x:.1f} {y:.1f}L{middle} 36"], Box(0, 0, 204, 194), "ink", 1.5),
        Slab(Box(x - 7, y - 7, 14, 14), "ink", 7, line=2),
        Slab(lens, "empty", 36),
        filled([wedge] * bool(painted), lens, "first"),
        stroked(edges, lens, "frame", 2),
        Slab(lens.inset(-1), "ink", 38, line=3.5),
        Label("1 parte de perto", (68, 14), 14),
        Label("100 partes", (266, 52), 14),
        *tiles(sheet, cells, painted, "first", 0),
    ]
    alt = describe("Círculo e malha 10 por 10, divididos", cut, len(painted))
    return figure(326, 194, shapes, alt, [*slice_parts(disc, cut), *map(Part, cells)])


class Construction(Building):
    def tones(self) -> Tones:
        return {**self.theme.tones, "empty": BROWN, "frame": DARK_BROWN, "first": GOLD}

    def figure(self) -> Figure:
        return hundred_parts(self.cut, self.painted) if len(self.cut) == 100 else super().figure()

    def board(self, room: Room) -> Widget:
        # The hundred parts come with words and thin lines, which a pattern would drown.
        return self.whole() if len(self.cut) == 100 else Padded(on_cloth(self.whole(), self.theme.plain.fill), 0, 4)


class Field(Building):
    add_one = "Separar 1 parte"

    def tones(self) -> Tones:
        return {**self.theme.tones, "empty": BROWN, "frame": DARK_BROWN, "first": GOLD}

    def figure(self) -> Figure:
        return cut_bar(self.cut, self.painted, size=(300, 130))

    def board(self, room: Room) -> Widget:
        plot = self.whole()

        def paint_corn(painter: Painter, _: Box) -> None:
            for at in range(20):
                painter.picture("corn", plot.placed(Box(2 + at % 10 * 29.6, 14 + at // 10 * 56, 29.6, 44.4)))

        return Stack(plot, Drawing(paint_corn))


class Banquet(Building):
    add_one = "Servir 1 pedaço"
    ask_cut = "Qual corte?"

    def __init__(self, task: Painting, random: Random) -> None:
        super().__init__(task)
        self.dish = random.randrange(len(DISHES))
        self.guests = random.sample(range(1, GUEST_KINDS + 1), task.target.bottom)

    def tones(self) -> Tones:
        return {**self.theme.tones, "empty": rgb("#f3c877"), "frame": DARK_BROWN, "first": rgb("#12b8d0")}

    def figure(self) -> Figure:
        dish = Box(2, 2, 146, 146)
        alt = describe(f"Prato de {DISHES[self.dish]}", self.cut, len(self.painted))
        return figure(150, 150, slices(dish, self.cut, self.painted, 0.72), alt, slice_parts(dish, self.cut))

    def cut_button(self, cut: Cut, room: Room) -> Widget:
        drawing, chosen = cut_circle(cut, (), 60), cut == self.cut
        name = drawing.alt.replace("Círculo dividido", "Cortar").partition(",")[0]
        face = FigureView(drawing._replace(alt=""), self.tones(), least=1.3 if roomy(room) else 1, largest=1.4)
        return Button(name, partial(self.choose, cut), self.theme.picked(chosen), face=face, chosen=chosen, pad=5)

    def board(self, room: Room) -> Widget:
        plate = self.whole()
        dish = Stack(Drawing(lambda painter, _: painter.picture(f"dish-{self.dish + 1}", plate.box)), plate)
        side = 34 if len(self.guests) > 5 or room.height < 420 else 54
        if roomy(room):
            side = 46 if len(self.guests) > 5 else 68
        faces = [
            Appear(
                picture(f"guest-{kind}", (min(side, 26 if room.wide else 54), side)),
                self.opened_at + 0.12 * at,
                pop=True,
            )
            for at, kind in enumerate(self.guests)
        ]
        table = described(grid(*faces, columns=min(5, len(faces)), gap=0), f"{len(faces)} convidados")
        return Column(Limited(table, 92 * len(faces)), on_cloth(dish, rgb("#b73535")).grown(), gap=0)
