"""The path of "Treinar", one world at a time."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import dist

from games.missao_fracao import MANIFEST
from games.missao_fracao.rules.path import FREE, PATH, WORLDS, Step, frontier
from games.missao_fracao.screens import look
from games.missao_fracao.screens.look import MIST, NEXT, QUIET, YELLOW, Screen
from games.missao_fracao.screens.skills import Skills
from games.missao_fracao.screens.training import Training
from shared.app.stage import Stage
from shared.draw import icons
from shared.draw.geometry import Box, ease_out
from shared.draw.painter import Painter
from shared.ui.buttons import LIP, Button, Look
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Row, Space, Stack
from shared.ui.panels import Drawing, icon, picture
from shared.ui.text import Heading, Text
from shared.ui.widget import Context, Size, Widget

WORLD_COLOURS = look.ORANGE, look.BLUE, look.GREEN, look.PURPLE
PER_WORLD = len(PATH) // len(WORLDS)
STOP_WIDTH = 112


class Winding(Stack):
    """Lays its children along a zigzag, joined by a dotted path that is lit as far as the stop `reached`."""

    def __init__(self, *stops: Widget, reached: int, world: int, start: float) -> None:
        super().__init__(*stops)
        self.reached, self.world, self.start = reached, world, start

    def measure(self, ui: Context, width: float) -> Size:
        return min(width, 2 * STOP_WIDTH), max(child.size(ui, STOP_WIDTH)[1] for child in self.children) * 1.3

    def place(self, ui: Context, box: Box) -> None:
        self.box, last, sideways = box, len(self.children) - 1, box.w > box.h * 1.5
        width = min(1.3 * STOP_WIDTH, box.w / (last + 1)) if sideways else STOP_WIDTH
        height = max(child.size(ui, width)[1] for child in self.children)
        swing = min(1, 170 / max(1, box.h - height))
        for at, child in enumerate(self.children):
            along, side = at / last, at % 2
            across, down = (along, 0.5 + swing * (side - 0.5)) if sideways else (0.16 + 0.68 * side, along)
            child.place(ui, Box(box.x + (box.w - width) * across, box.y + (box.h - height) * down, width, height))

    def paint(self, ui: Context) -> None:
        painter, planets = ui.painter, [child.children[0].box for child in self.children]
        dot = painter.mask(icons.DOT, icons.VIEW, (24, 24))
        for at, (a, b) in enumerate(pairwise(planets)):
            colour = WORLD_COLOURS[self.world] if at < self.reached else look.TONES["frame"]
            dots = round(dist(a.centre, b.centre) / 17)
            for step in range(1, dots):
                x, y = (start + (end - start) * step / dots for start, end in zip(a.centre, b.centre, strict=True))
                if not any(stop.children[-1].box.inset(-3).holds((x, y)) for stop in self.children[at : at + 2]):
                    painter.stamp(dot, Box(x - 3, y - 3, 6, 6), colour)
        super().paint(ui)
        if 0 <= self.reached < len(planets):
            here, to_go = planets[self.reached], 1 - ease_out(painter.progress(self.start, 0.7))
            place = Box(*here.centre, 0, 0).inset(-here.h * 0.36).moved(-here.h * 0.56, 30 * to_go)
            painter.picture("rocket", place, 1 - to_go, -75)


class Trail(Screen):
    def __init__(self, stage: Stage, to_menu: Callable[[], None]) -> None:
        super().__init__(stage)
        self.to_menu, self.save = to_menu, stage.profile.save(MANIFEST.slug)
        self.world = self.furthest_world = frontier(self.save) // PER_WORLD

    def back_here(self) -> None:
        """To the world that was left, unless a new one has opened."""
        trail = Trail(self.stage, self.to_menu)
        if trail.furthest_world == self.furthest_world:
            trail.world = self.world
        self.stage.go(trail)

    def key(self, name: str) -> None:
        if name == "Escape":
            self.to_menu()

    def train(self, step: Step) -> None:
        self.stage.go(Training(self.stage, step, self.back_here))

    def turn_to(self, world: int) -> None:
        self.world = world

    def stop(self, step: Step, side: float) -> Widget:
        at, stars, reached = PATH.index(step), step.stars.read(self.save), frontier(self.save)
        shut, edge = at > reached, look.TONES["ink"] if at == reached else None
        planet = Look(look.DARK_BLUE if shut else WORLD_COLOURS[self.world], look.NIGHT, edge, radius=99)
        face = icon(icons.LOCK, 22, MIST) if shut else Text(str(at + 1), side * 0.42, look.NIGHT, bold=True)

        def paint_craters(painter: Painter, box: Box) -> None:
            painter.picture("craters", box.centred(side, side), 0.5 if shut else 1)

        name = f"Fase {at + 1}: {step.title}, " + ("fechada" if shut else f"{stars} de 3 estrelas")
        button = Button(
            name,
            partial(self.train, step),
            planet,
            key=step.name,
            face=Stack(Drawing(paint_craters), face),
            enabled=not shut,
            faded=False,
            height=side + LIP,
            pad=4,
        )
        earned = Row(
            *(icon(icons.STAR, side / 4 + 2, YELLOW if star < stars else look.TONES["frame"]) for star in range(3)),
            gap=1,
        )
        title = Text(step.title, 16 if side > 80 else 14, MIST if shut else look.TONES["ink"], bold=not shut)
        return Column(Row(Stack(Space(side), button)), earned, title, gap=2, justify=0)

    def view(self, room: Room) -> Widget:
        name, steps = list(WORLDS.items())[self.world]

        def arrow(text: str, sign: str, world: int) -> Widget:
            face = icon(sign, 22, MIST)
            exists = 0 <= world < len(WORLDS)
            return Column(Button(text, partial(self.turn_to, world), QUIET, face=face, enabled=exists, height=46))

        title = Heading(f"{self.world + 1}. {name}", 21 if room.width > 500 else 18, WORLD_COLOURS[self.world])
        roomy = room.height >= (500 if room.wide else 780)
        side = (92 if room.wide else 72) if roomy else 54
        stops = (self.stop(step, side) for step in steps)
        reached = frontier(self.save) - self.world * PER_WORLD
        path = Winding(*stops, reached=reached, world=self.world, start=self.opened_at)
        emblem = picture(f"planet-{self.world + 1}", (64, 64) if side > 80 else (36, 36))
        worlds = Row(
            arrow("Mundo anterior", icons.BACK, self.world - 1),
            Row(emblem, Limited(title, room.width - 190), gap=5).grown(),
            arrow("Próximo mundo", icons.ONWARD, self.world + 1),
        )
        footer = Row(
            Button("Menu", self.to_menu, QUIET, size=15),
            Button("Habilidades", lambda: self.stage.go(Skills(self.stage, self.back_here)), QUIET, size=15),
            Button(FREE.title, partial(self.train, FREE), NEXT, size=15, height=46).grown(),
            gap=8,
        )
        stars = f"⭐ {sum(step.stars.read(self.save) for step in PATH)} de {3 * len(PATH)}"
        return self.page(room, "TREINAR", stars, worlds, path.grown(), Limited(footer, 560))
