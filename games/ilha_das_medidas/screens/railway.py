"""The exercises of the bridge island: the number line as a bridge, and the train."""

from games.ilha_das_medidas.screens.look import BROWN, DARK_BROWN, GOLD, Palette
from shared.draw.geometry import WHITE, Box, Colour, ease_out, mix, rgb
from shared.draw.painter import Painter
from shared.maths.tasks import Ordering, Placing
from shared.tutor.ordering import Sorting
from shared.tutor.placing import Sliding
from shared.ui.fitting import Room
from shared.ui.layout import Padded
from shared.ui.panels import Drawing
from shared.ui.widget import Context, Widget

CORNER = 18
GRASS, RAIL = rgb("#1f7a55"), rgb("#c3cee2")


def paint_outdoors(painter: Painter, board: Box, palette: Palette, horizon: float, land: Colour) -> Box:
    """Fills the panel around `board` with sky down to the height `horizon`, then land or water. Returns the sky."""
    view = board.inset(-8, -4)
    sky, top = view._replace(h=horizon - view.y), mix(palette.theme.fill, palette.sky, 0.5)
    painter.box(view, top, CORNER)
    painter.gradient(Box(sky.x, sky.y + CORNER, sky.w, sky.h - CORNER), top, palette.shallows)
    below = Box(view.x, horizon, view.w, view.h - sky.h)
    painter.box(below, land, CORNER)
    painter.box(below._replace(h=below.h / 2), land)
    for across, down, width in ((0.08, 0.2, 70), (0.66, 0.08, 96)):
        painter.picture("cloud", Box(sky.x + sky.w * across, sky.y + 4 + sky.h * down, width, width * 0.35), 0.22)
    return sky


class Bridge(Sliding):
    headroom = 36
    knob_rise, knob_radius = 0, 11  # Set into the deck, under the explorer's feet.

    def __init__(self, task: Placing, palette: Palette) -> None:
        super().__init__(task)
        self.palette = palette

    def scenery(self, ui: Context, line: Box, marker_x: float) -> None:
        painter, view, deck = ui.painter, self.view.box, Box(line.x - 12, line.y - 12, line.w + 24, 24)
        below = view.y + view.h - line.y
        water = line.y + below * 0.55
        sky = paint_outdoors(painter, view, self.palette, water, mix(self.palette.shallows, self.palette.deep, 0.45))
        far = min(sky.w * 0.6, (water - line.y - 44) * 2)
        if far > 120:
            painter.picture("misty-island", Box(sky.centre[0] - far / 2, water + 3 - far / 2, far, far / 2), 0.7)
        for at in range(5):
            down = water + below * (0.08 + at % 2 * 0.16)
            painter.picture("wave", Box(view.x + view.w * (0.16 + 0.14 * at), down, 44, 11), 0.4)
        for x in (line.x, line.x + line.w):
            # The stones start under the numbers, which need a dark ground.
            foot = line.y + below * 0.85
            painter.box(Box(x - 15, line.y, 30, foot - line.y), DARK_BROWN, 4)
            stones = foot - line.y - 42
            courses = round(stones / 38)
            for course in range(courses):
                painter.picture("pier", Box(x - 22, foot - stones * (course + 1) / courses, 44, stones / courses + 2))
            painter.picture("wave", Box(x - 28, foot - 4, 56, 14), 0.8)
            painter.picture("post", Box(x - 10, line.y - 56, 20, 50))
        painter.box(deck.inset(-2), DARK_BROWN, 8)
        painter.box(deck, BROWN, 6)
        height = min(120, deck.y - view.y - 4)
        pose = "explorer-cheer" if self.solved else "explorer-idle"
        painter.picture(pose, Box(marker_x - height * 4 / 11, deck.y + 3 - height, height * 8 / 11, height))

    def board(self, room: Room) -> Widget:
        self.view = Padded(super().board(room), 14, 0)
        return self.view


class Train(Sorting):
    needs_width = True

    def __init__(self, task: Ordering, palette: Palette) -> None:
        super().__init__(task)
        self.palette = palette

    def paint_train(self, painter: Painter, box: Box) -> None:
        """Each wagon carries a pile as tall as its fraction."""
        cars = len(self.task.answer) + 1
        width = min(box.w / cars, box.h * 0.95, 150)
        tallest = min(box.h - width * 0.31 - 62, width * 2.4)
        left = box.centre[0] - width * cars / 2
        ground = box.y + box.h - 14 - max(0, box.h - tallest - width * 0.31 - 62) * 0.2
        sky = paint_outdoors(painter, box, self.palette, ground - 6, GRASS)
        ranges = max(1, round(sky.w / sky.h / 2.2))
        span = sky.w / ranges
        rise = min(sky.h * 0.8, span * 0.62)
        for at in range(ranges):
            painter.picture("hills", Box(sky.x + span * at, sky.y + sky.h - rise + 1, span, rise))
        sleepers = int(sky.w / 30)
        for at in range(sleepers):
            painter.box(Box(sky.x + sky.w * (at + 0.25) / sleepers, ground + 2, 15, 7), DARK_BROWN)
        painter.box(Box(sky.x, ground - 1, sky.w, 4), RAIL)
        for at, loaded_at in enumerate(self.placed_at):
            puff = ease_out(painter.progress(loaded_at, 0.6))
            side = width * (0.14 + 0.05 * at)
            place = Box(left + width * (0.2 + 0.1 * at), ground - width * (0.86 + 0.2 * at * puff), 0, 0)
            if place.y - side > box.y:
                painter.box(place.inset(-side / 2), WHITE, side, alpha=puff * (0.7 - 0.14 * at))
        painter.picture("locomotive", Box(left, ground - width * 0.75, width, width * 0.75))
        for at, card in enumerate(self.task.answer):
            wagon = Box(left + width * (at + 1), ground - width * 0.3125, width, width * 0.3125)
            painter.picture("wagon", wagon)
            if at >= len(self.placed_at):
                painter.label("?", (wagon.centre[0], wagon.y - 16), 24, WHITE)
                continue
            grown = ease_out(painter.progress(self.placed_at[at], 0.35))
            height = max(1.5, tallest * card.value / self.task.answer[0].value) * grown
            pile = Box(wagon.x + width * 0.16, wagon.y + width * 0.04 - height, width * 0.68, height)
            painter.box(pile, self.theme.tones["first"], 3)
            painter.label(str(card), (wagon.centre[0], pile.y - 25), 20, GOLD)

    def board(self, room: Room) -> Widget:
        loaded = ", ".join(map(str, self.placed)) or "vazios"
        return Drawing(self.paint_train, (200, 100), f"Trem com os vagões: {loaded}")
