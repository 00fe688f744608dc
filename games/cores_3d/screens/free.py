"""Painting a finished model in any colours."""

from collections.abc import Callable
from functools import partial

from games.cores_3d.rules.painting import Painting
from games.cores_3d.screens.easel import Easel
from games.cores_3d.screens.look import BULB, DOWNLOAD, MAIN, UNDO, signed
from games.cores_3d.screens.mixer import Mixer
from games.cores_3d.screens.palette import Palette, Swatch
from games.cores_3d.screens.workbench import Workbench
from shared.app.stage import Stage
from shared.draw.geometry import rgb
from shared.input.pointers import Point
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Row, Space, Stack
from shared.ui.widget import Widget

CRAYONS = {
    "vermelho": "#e53935",
    "laranja": "#fb8c00",
    "amarelo": "#fdd835",
    "verde-claro": "#9ccc45",
    "verde": "#2e9e4f",
    "turquesa": "#26c6c0",
    "azul-claro": "#64b5f6",
    "azul": "#1e63d6",
    "roxo": "#8e44c9",
    "rosa": "#f48fb1",
    "pêssego": "#ffccaa",
    "marrom": "#8d5a3b",
    "branco": "#fafafa",
    "cinza": "#9e9e9e",
    "preto": "#2a2a30",
}
ASIDE_NEEDS = 420
"""How much wider than tall a screen must be for the mixer to stand beside the model."""


class FreePainting(Workbench):
    back_name = "Voltar"

    def __init__(self, stage: Stage, painting: Painting, easel: Easel, back: Callable[[], None]) -> None:
        super().__init__(stage, painting, easel, back)
        self.palette, self.mixer, self.chosen = Palette(stage), Mixer(stage.refresh), 1
        self.history: list[tuple[int, int]] = []
        for region in range(len(painting.page.regions)):
            self.show(region)

    @property
    def swatches(self) -> list[Swatch]:
        crayons = (Swatch(rgb(each), name) for name, each in CRAYONS.items())
        return [Swatch(self.mixer.colour, "Outra cor", "+", mixed=True), *crayons]

    def show(self, region: int) -> None:
        value = self.painting.free_colour(region).read(self.painting.save)
        self.easel.coat(region, True, (value >> 16 & 255, value >> 8 & 255, value & 255) if value >= 0 else None)

    def choose(self, at: int) -> None:
        self.chosen = at
        self.stage.sound.cue("pop")

    def paint(self, region: int, point: Point) -> None:
        field, colour = self.painting.free_colour(region), self.swatches[self.chosen].colour
        self.history.append((region, field.read(self.painting.save)))
        field.write(self.painting.save, int.from_bytes(colour))
        self.show(region)
        self.brush(point, colour)

    def undo(self) -> None:
        region, value = self.history.pop()
        self.painting.free_colour(region).write(self.painting.save, value)
        self.show(region)
        self.stage.sound.cue("pop")

    def tap(self, point: Point) -> None:
        if (region := self.painting.page.pick(self.easel.orbit.camera, *self.easel.on_plane(point))) is not None:
            self.paint(region, point)

    def paint_marked(self) -> None:
        self.paint(self.easel.marked, self.point_of(self.easel.marked))
        self.step_on()

    def step_on(self) -> None:
        last = self.easel.marked if self.easel.marked >= 0 or not self.history else self.history[-1][0]
        self.mark((last + 1) % len(self.painting.page.regions))

    def view(self, room: Room) -> Widget:
        save = partial(self.easel.save_picture, f"cores-3d-{self.painting.model.number}-livre")
        tools = (
            signed("Desfazer", UNDO, self.undo, size=13, enabled=bool(self.history)),
            signed("Outra parte", BULB, self.step_on, size=13),
            signed("Salvar imagem", DOWNLOAD, save, MAIN, 13),
        )
        mixing, beside = self.swatches[self.chosen].mixed, room.width - room.height > ASIDE_NEEDS
        aside = Row(Stack(Space(220), self.mixer.view(130)), justify=0) if mixing and beside else None
        foot = Column(
            None if room.wide else Limited(Row(*(tool.grown(len(tool.text) + 5) for tool in tools), gap=4), 480),
            Limited(self.mixer.view(62), 480) if mixing and not beside else None,
            self.palette.view(room, self.swatches, self.chosen, self.choose),
            gap=4,
        )
        column = Column(*tools, gap=4) if room.wide else None
        return self.layout(room, "Qualquer cor!", column, foot, "Pintura livre", aside=aside)
