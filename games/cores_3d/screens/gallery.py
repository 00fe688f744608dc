"""The models, from the simplest."""

from games.cores_3d.rules.page import Model, Page
from games.cores_3d.rules.painting import FINISHED, Painting, count_painted, save_of
from games.cores_3d.screens.look import CREAM, GREEN, INK, MAIN, PLAIN, SAND, SOFT_INK
from shared.app.exits import hub_button, own_tab_link, sound_button
from shared.app.scene import Scene
from shared.app.stage import Stage
from shared.draw import icons
from shared.draw.geometry import WHITE, Box
from shared.draw.markup import LETTERS
from shared.draw.painter import Painter
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space
from shared.ui.scrolling import Scroll, ScrollGrid
from shared.ui.text import Heading, Text
from shared.ui.widget import Widget

CELL = 122, 158


class Gallery(Scene):
    background = CREAM

    def __init__(self, stage: Stage) -> None:
        self.stage, self.scroll = stage, Scroll(stage)
        self.models = [
            Model(each["number"], each["title"], each["keys"].split()) for each in stage.library.data("gallery")
        ]
        self.opening: Model | None = None

    def enter(self) -> None:
        self.opening, self._progress = None, dict[int, tuple[int, bool]]()

    def progress(self, at: int) -> tuple[int, bool]:
        """How many regions are painted, and whether it was ever finished."""
        if at not in self._progress:
            save = save_of(self.stage.profile, self.models[at])
            self._progress[at] = count_painted(save, self.models[at]), bool(FINISHED.read(save))
        return self._progress[at]

    def key(self, name: str) -> None:
        self.scroll.key(name)

    def pick(self, at: int) -> None:
        self.stage.sound.cue("pop")
        self.opening = self.models[at]

    def update(self, seconds: float) -> bool:
        if (model := self.opening) and (path := self.stage.library.late(f"model-{model.number}")):
            from games.cores_3d.screens.studio import open_studio  # zengl is loaded after the first screen.

            with open(path, "rb") as file:
                painting = Painting(save_of(self.stage.profile, model), model, Page(file.read()))
            open_studio(self.stage, painting, lambda: self.stage.go(self))
        return False

    def describe(self, at: int) -> tuple[str, str]:
        model = self.models[at]
        return f"model-{model.number}", f"{model.title}: {self.progress(at)[0]} de {len(model.keys)}"

    def draw(self, painter: Painter, at: int, cell: Box) -> None:
        model, (painted, finished), card = self.models[at], self.progress(at), cell.inset(4)
        painter.box(card, WHITE, 18)
        title = "".join(letter for letter in model.title if letter in LETTERS)
        size = min(14, int(14 * (card.w - 8) * painter.px / max(1, painter.set(title, 14, True, stack=False).width)))
        painter.text(painter.set(title, size, True, stack=False), Box(card.x, card.y + 106, card.w, 18), INK)
        words = (
            "Abrindo…"
            if model is self.opening
            else f"{painted} de {len(model.keys)}"
            if painted
            else f"{len(model.keys)} partes"
        )
        painter.label(words, (card.centre[0], card.y + 131), 12, SOFT_INK, bold=False)
        if 0 < painted < len(model.keys):
            bar = Box(card.x + 14, card.y + 140, card.w - 28, 5)
            painter.box(bar, SAND, 3)
            painter.box(bar._replace(w=max(5, bar.w * painted / len(model.keys))), MAIN.fill, 3)
        painter.picture(f"model-{model.number}", Box(card.centre[0] - 50, card.y + 5, 100, 100))
        if finished:
            painter.shape(icons.DOT, icons.VIEW, badge := Box(card.x + card.w - 30, card.y + 5, 25, 25), GREEN)
            painter.shape(icons.CHECK, icons.VIEW, badge.inset(5), WHITE)

    def view(self, room: Room) -> Widget:
        stage = self.stage
        title = Column(
            Heading("Qualquer Cor por Números", 23, MAIN.fill), Text("Edição 3D", 15, SOFT_INK, bold=True), gap=0
        )
        top = Row(
            hub_button(stage, PLAIN),
            (title if room.wide else Space()).grown(),
            own_tab_link(stage, PLAIN, 13),
            sound_button(stage, PLAIN, 0),
            gap=5,
        )
        cards = ScrollGrid(
            "Modelos", self.scroll, len(self.models), CELL, self.describe, self.draw, self.pick, bar=SAND
        )
        return Padded(Limited(Column(top, None if room.wide else title, cards.grown(), gap=5), 1020), 8, 6)
