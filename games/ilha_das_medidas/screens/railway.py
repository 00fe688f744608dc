"""The exercises of the bridge island: the number line as a bridge, and the train."""

from games.ilha_das_medidas.screens.look import BROWN, DARK_BROWN, GOLD, Palette
from shared.draw.geometry import Box, ease_out, mix
from shared.draw.painter import Painter
from shared.maths.tasks import Placing
from shared.tutor.ordering import Sorting
from shared.tutor.placing import Sliding
from shared.ui.fitting import Room
from shared.ui.layout import Column, Padded, Space
from shared.ui.panels import Drawing
from shared.ui.widget import Context, Widget


class Bridge(Sliding):
    def __init__(self, task: Placing, palette: Palette) -> None:
        super().__init__(task)
        self.palette = palette

    def scenery(self, ui: Context, line: Box, marker_x: float) -> None:
        painter, view, deck = ui.painter, self.view.box, Box(line.x - 12, line.y - 12, line.w + 24, 24)
        below = view.y + view.h - line.y
        painter.gradient(view, mix(self.theme.fill, self.palette.sky, 0.5), self.palette.shallows)
        painter.picture("cloud", Box(view.x + view.w * 0.62, view.y + 8, 90, 31.5), 0.35)
        for at in range(6):
            painter.picture(
                "wave",
                Box(view.x + view.w * (0.1 + 0.13 * at), view.y + view.h - 18 - at % 2 * below * 0.2, 44, 11),
                0.4,
            )
        for x in (line.x, line.x + line.w):
            painter.box(Box(x - 13, line.y, 26, below), DARK_BROWN, 4)
            painter.picture("post", Box(x - 10, line.y - 56, 20, 50))
        painter.box(deck.inset(-2), DARK_BROWN, 8)
        painter.box(deck, BROWN, 6)
        height = max(40, min(120, line.y - view.y - 54))
        pose = "explorer-cheer" if self.solved else "explorer-idle"
        painter.picture(pose, Box(marker_x - height * 4 / 11, line.y - 50 - height, height * 8 / 11, height))

    def board(self, room: Room) -> Widget:
        self.view = Column(Space(0, 36), Padded(super().board(room), 14, 0), gap=0, justify=0.55)
        return self.view


class Train(Sorting):
    needs_width = True

    def paint_train(self, painter: Painter, box: Box) -> None:
        """Each wagon carries a pile as tall as its fraction."""
        cars = len(self.task.answer) + 1
        width = min(box.w / cars, box.h * 0.95, 130)
        tallest = min(box.h - width * 0.31 - 50, width * 1.7)
        left, ground = box.centre[0] - width * cars / 2, box.centre[1] + (tallest + width * 0.31 + 46) / 2
        painter.box(Box(box.x, ground - 1, box.w, 5), BROWN, 2)
        painter.picture("locomotive", Box(left, ground - width * 0.75, width, width * 0.75))
        for at, card in enumerate(self.task.answer):
            wagon = Box(left + width * (at + 1), ground - width * 0.3125, width, width * 0.3125)
            painter.picture("wagon", wagon)
            if at >= len(self.placed_at):
                painter.label("?", (wagon.centre[0], wagon.y - 16), 24, self.theme.muted)
                continue
            grown = ease_out(painter.progress(self.placed_at[at], 0.35))
            height = max(1.5, tallest * card.value / self.task.answer[0].value) * grown
            pile = Box(wagon.x + width * 0.16, wagon.y + width * 0.04 - height, width * 0.68, height)
            painter.box(pile, self.theme.tones["first"], 3)
            painter.label(str(card), (wagon.centre[0], pile.y - 25), 20, GOLD)

    def board(self, room: Room) -> Widget:
        loaded = ", ".join(map(str, self.placed)) or "vazios"
        return Drawing(self.paint_train, (200, 100), f"Trem com os vagões: {loaded}")
