"""Painting a finished model in any colours."""

from collections.abc import Callable
from colorsys import hls_to_rgb
from functools import partial

import pygame

from games.cores_3d.rules.painting import Painting
from games.cores_3d.screens.easel import Easel
from games.cores_3d.screens.look import MAIN, PLAIN, SAND
from games.cores_3d.screens.palette import Palette, Swatch
from games.cores_3d.screens.workbench import Workbench
from shared.app.stage import Stage
from shared.draw.geometry import WHITE, Box, Colour, rgb
from shared.draw.painter import Painter
from shared.input.pointers import Gesture, Point
from shared.ui.area import Area
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, grid
from shared.ui.panels import Panel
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
GREYS = 0.1
"""The share of the rainbow's width that has no hue."""


def shade_at(across: float, down: float) -> Colour:
    red, green, blue = (
        round(255 * each) for each in hls_to_rgb(across / (1 - GREYS), 0.96 - 0.88 * down, 0.9 * (across < 1 - GREYS))
    )
    return red, green, blue


def _rainbow() -> pygame.Surface:
    sheet = pygame.Surface((60, 16), pygame.SRCALPHA)
    for x in range(60):
        for y in range(16):
            sheet.set_at((x, y), shade_at((x + 0.5) / 60, (y + 0.5) / 16))
    return sheet


class Mixer(Gesture):
    def __init__(self, choose: Callable[[Colour], None]) -> None:
        self.choose, self.box = choose, Box(0, 0, 1, 1)

    def down(self, pointer: int, point: Point) -> None:
        x, y, w, h = self.box
        self.choose(shade_at(min(1, max(0, (point[0] - x) / w)), min(1, max(0, (point[1] - y) / h))))

    move = down

    def draw(self, painter: Painter, box: Box) -> None:
        self.box = box
        painter.stamp(painter.textures.get(_rainbow, _rainbow, mask=False).middle(), box)


class FreePainting(Workbench):
    def __init__(self, stage: Stage, painting: Painting, easel: Easel, back: Callable[[], None]) -> None:
        super().__init__(stage, painting, easel, back)
        self.swatches = [
            Swatch(rgb("#ff7fd0"), "Outra cor", "+"),
            *(Swatch(rgb(each), name) for name, each in CRAYONS.items()),
        ]
        self.palette, self.mixer, self.chosen = Palette(stage), Mixer(self.mixed), 1
        self.history: list[tuple[int, int]] = []
        for region in range(len(painting.page.regions)):
            self.show(region)

    def show(self, region: int) -> None:
        value = self.painting.free_colour(region).read(self.painting.save)
        self.easel.coat(region, True, (value >> 16 & 255, value >> 8 & 255, value & 255) if value >= 0 else None)

    def choose(self, at: int) -> None:
        self.chosen = at
        self.stage.sound.cue("pop")

    def mixed(self, colour: Colour) -> None:
        self.swatches[0] = self.swatches[0]._replace(colour=colour)

    def paint(self, region: int, point: Point) -> None:
        field, colour = self.painting.free_colour(region), self.swatches[self.chosen].colour
        self.history.append((region, field.read(self.painting.save)))
        field.write(self.painting.save, int.from_bytes(colour))
        self.show(region)
        self.splash(point, colour)
        self.easel.marked = -1
        self.stage.sound.cue("paint")
        self.stage.refresh()

    def undo(self) -> None:
        region, value = self.history.pop()
        self.painting.free_colour(region).write(self.painting.save, value)
        self.show(region)

    def tap(self, point: Point) -> None:
        if (region := self.painting.page.pick(self.easel.orbit.camera, *self.easel.on_plane(point))) is not None:
            self.paint(region, point)

    def paint_marked(self) -> None:
        self.paint(self.easel.marked, self.marked_point())
        self.step_on()

    def step_on(self) -> None:
        last = self.easel.marked if self.easel.marked >= 0 or not self.history else self.history[-1][0]
        self.mark((last + 1) % len(self.painting.page.regions))

    def view(self, room: Room) -> Widget:
        save = partial(self.easel.save_picture, f"cores-3d-{self.painting.model.number}-livre")
        tools = grid(
            Button("Desfazer", self.undo, PLAIN, size=14, pad=4, enabled=bool(self.history)),
            Button("Outra parte", self.step_on, PLAIN, size=14, pad=4),
            Button("Salvar imagem", save, MAIN, size=14, pad=4),
            columns=3,
            gap=4,
        )
        rainbow = Panel(
            Area("Todas as cores", self.mixer, lambda box: (), self.mixer.draw, (0, 62)),
            WHITE,
            edge=SAND,
            radius=12,
            pad=(6, 6),
        )
        foot = Column(
            None if room.wide else tools,
            None if self.chosen else Limited(rainbow, 520),
            self.palette.view(room, self.swatches, self.chosen, self.choose),
            gap=4,
        )
        return self.layout(
            room, "Qualquer cor!", Limited(tools, 340).grown(99) if room.wide else None, foot, "Pintura livre"
        )
