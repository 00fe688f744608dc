"""The path of "Treinar", one world at a time, and the child's skills."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from games.missao_fracao import MANIFEST
from games.missao_fracao.rules.path import FREE, PATH, WORLDS, Step, frontier
from games.missao_fracao.screens import look
from games.missao_fracao.screens.look import MIST, NEXT, PANEL_EDGE, PLAIN, QUIET, THEME, YELLOW, Screen
from games.missao_fracao.screens.training import Training
from shared.app.stage import Stage
from shared.draw import icons
from shared.draw.geometry import Box
from shared.maths.explanations import SENTENCES
from shared.maths.learner import learner_of
from shared.maths.skills import SKILLS
from shared.tutor.standings import standings
from shared.ui.buttons import Button, Look
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Row, Space, Stack
from shared.ui.panels import icon
from shared.ui.text import TITLE, Heading, Text
from shared.ui.widget import Context, Size, Widget

WORLD_COLOURS = look.ORANGE, look.BLUE, look.GREEN, look.PURPLE
PER_WORLD = len(PATH) // len(WORLDS)
STOP_WIDTH = 112


class Winding(Stack):
    """Lays its children along a zigzag, joined by a dotted path."""

    def measure(self, ui: Context, width: float) -> Size:
        return min(width, 2 * STOP_WIDTH), max(child.size(ui, STOP_WIDTH)[1] for child in self.children) * 1.3

    def place(self, ui: Context, box: Box) -> None:
        self.box, last = box, len(self.children) - 1
        width = min(STOP_WIDTH, box.w / (last + 1)) if box.w > box.h * 1.5 else STOP_WIDTH
        height = max(child.size(ui, width)[1] for child in self.children)
        for at, child in enumerate(self.children):
            along, side = at / last, at % 2
            across, down = (along, side) if box.w > box.h * 1.5 else (0.12 + 0.76 * side, along)
            child.place(ui, Box(box.x + (box.w - width) * across, box.y + (box.h - height) * down, width, height))

    def paint(self, ui: Context) -> None:
        dot = ui.painter.mask(icons.DOT, icons.VIEW, (24, 24))
        for a, b in pairwise(child.children[0].box.centre for child in self.children):
            for step in range(2, 9):
                x, y = (start + (end - start) * step / 10 for start, end in zip(a, b, strict=True))
                ui.painter.stamp(dot, Box(x - 3, y - 3, 6, 6), look.TONES["frame"])
        super().paint(ui)


class Trail(Screen):
    def __init__(self, stage: Stage, to_menu: Callable[[], None]) -> None:
        super().__init__(stage)
        self.to_menu, self.save = to_menu, stage.profile.save(MANIFEST.slug)
        self.world = frontier(self.save) // PER_WORLD

    def back_here(self) -> None:
        self.stage.go(Trail(self.stage, self.to_menu))

    def key(self, name: str) -> None:
        if name == "Escape":
            self.to_menu()

    def train(self, step: Step) -> None:
        self.stage.go(Training(self.stage, step, self.back_here))

    def turn_to(self, world: int) -> None:
        self.world = world

    def stop(self, step: Step) -> Widget:
        at, stars, reached = PATH.index(step), step.stars.read(self.save), frontier(self.save)
        shut, edge = at > reached, look.TONES["ink"] if at == reached else None
        planet = Look(look.DARK_BLUE if shut else WORLD_COLOURS[self.world], look.NIGHT, edge, radius=99)
        face = icon(icons.LOCK, 22, MIST) if shut else Text(str(at + 1), 22, look.NIGHT, bold=True)
        name = f"Fase {at + 1}: {step.title}, " + ("fechada" if shut else f"{stars} de 3 estrelas")
        button = Button(
            name,
            partial(self.train, step),
            planet,
            key=step.name,
            face=face,
            enabled=not shut,
            faded=False,
            height=56,
            pad=4,
        )
        earned = Row(*(icon(icons.STAR, 15, YELLOW if star < stars else PANEL_EDGE) for star in range(3)), gap=1)
        title = Text(step.title, 14, MIST if shut else look.TONES["ink"], bold=not shut)
        return Column(Row(Stack(Space(56), button)), earned, title, gap=2, justify=0)

    def view(self, room: Room) -> Widget:
        name, steps = list(WORLDS.items())[self.world]

        def arrow(text: str, sign: str, world: int) -> Widget:
            face = icon(sign, 22, MIST)
            return Button(text, partial(self.turn_to, world), QUIET, face=face, enabled=0 <= world < len(WORLDS))

        title = Heading(f"{self.world + 1}. {name}", 21, WORLD_COLOURS[self.world])
        worlds = Row(
            arrow("Mundo anterior", icons.BACK, self.world - 1),
            title.grown(),
            arrow("Próximo mundo", icons.ONWARD, self.world + 1),
        )
        footer = Row(
            Button("Menu", self.to_menu, QUIET, size=15),
            Button("Habilidades", lambda: self.stage.go(Skills(self.stage, self.back_here)), QUIET, size=15),
            Button(FREE.title, partial(self.train, FREE), NEXT, size=15).grown(),
            gap=8,
        )
        stars = f"⭐ {sum(step.stars.read(self.save) for step in PATH)} de {3 * len(PATH)}"
        return self.page(room, "TREINAR", stars, worlds, Winding(*map(self.stop, steps)).grown(), Limited(footer, 560))


class Skills(Screen):
    def __init__(self, stage: Stage, back: Callable[[], None]) -> None:
        super().__init__(stage)
        self.back = back

    def key(self, name: str) -> None:
        if name == "Escape":
            self.back()

    def view(self, room: Room) -> Widget:
        learner = learner_of(self.stage.profile)
        listed = THEME.panel(standings(learner, SKILLS, THEME, 3 if room.wide else 2), (10, 8))
        reminders = [Text(f"💡 {SENTENCES[idea]}", 15) for idea in learner.ideas()[: 1 if room.wide else 3]]
        reminder = THEME.card(Column(*reminders, gap=4), YELLOW) if reminders else None
        back = Limited(Button("Voltar", self.back, PLAIN), 560)
        return self.page(room, "HABILIDADES", "Treinar", listed.grown(), reminder, back, title_key=TITLE)
