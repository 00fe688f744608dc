"""Building a fraction: choose the cut, paint parts, check."""

from collections.abc import Callable, Iterator
from functools import partial

from shared.draw.geometry import Box
from shared.input.pointers import Point
from shared.maths.figures import Figure
from shared.maths.pictures import Cut, equal_cut, paintable
from shared.maths.tasks import Painting
from shared.platform.protocol import Node
from shared.tutor.answers import answers
from shared.tutor.exercise import Exercise
from shared.tutor.spacing import button_height, roomy
from shared.ui.buttons import Button
from shared.ui.figures import FigureView, Tones
from shared.ui.fitting import Room
from shared.ui.layout import Column, Padded, Row
from shared.ui.text import Text
from shared.ui.widget import Context, Control, Widget

MIRRORED_UP_TO = 16
"""More parts would be too many stops for a keyboard, which has the button that paints one."""
LARGEST_SCALE = 2.4


class PartControl(Control):
    def __init__(self, view: "PartsView", at: int) -> None:
        self.view, self.at, self.key = view, at, f"part-{at}"

    def hit(self, point: Point, margin: float) -> bool:
        view, part = self.view, self.view.figure.parts[self.at]
        inside = (point[0] - view.box.x) / view.scale, (point[1] - view.box.y) / view.scale
        return part.holds(inside) or (margin > 0 and view.placed(part.box).inset(-margin).holds(point))

    def press(self) -> None:
        self.view.toggle(self.at % self.view.count)


class PartsView(FigureView):
    """A figure whose parts can be tapped. It may show its `count` parts more than once."""

    def __init__(
        self, figure: Figure, tones: Tones, count: int, painted: list[int], toggle: Callable[[int], None]
    ) -> None:
        super().__init__(figure, tones, least=0.6, largest=LARGEST_SCALE)
        self.count, self.painted, self.toggle = count, painted, toggle

    def controls(self) -> Iterator[Control]:
        for at, part in enumerate(self.figure.parts):
            control = PartControl(self, at)
            control.box = self.placed(part.box)
            yield control

    def mirror(self, ui: Context) -> list[Node]:
        def button(at: int, box: Box) -> Node:
            return ui.node("button", f"Parte {at + 1}", box, key=f"part-{at}", pressed=at in self.painted, part=True)

        parts = self.figure.parts if self.count <= MIRRORED_UP_TO else ()
        return [*super().mirror(ui), *(button(at, self.placed(part.box)) for at, part in enumerate(parts))]


class Building(Exercise):
    task: Painting
    add_one = "Pintar 1 parte"
    ask_cut = "Em quantas partes?"

    def __init__(self, task: Painting) -> None:
        self.task = task
        self.cut = equal_cut(1)
        self.painted: list[int] = []

    def choose(self, cut: Cut) -> None:
        self.cut, self.painted, self.note = cut, [], ""

    def toggle(self, part: int) -> None:
        self.note = ""
        if part in self.painted:
            self.painted.remove(part)
        else:
            self.painted.append(part)

    def paint_one(self) -> None:
        if len(self.cut) == 1:
            self.check()
        elif blank := [part for part in range(len(self.cut)) if part not in self.painted]:
            self.toggle(blank[0])

    def check(self) -> None:
        self.submit(lambda: self.task.judge(self.cut, len(self.painted)))

    def figure(self) -> Figure:
        return paintable(self.task.kind, self.cut, self.painted)

    def tones(self) -> Tones:
        return self.theme.tones

    def whole(self) -> FigureView:
        if self.solved or len(self.cut) == 1:
            return FigureView(self.figure(), self.tones(), least=0.6, largest=LARGEST_SCALE)
        return PartsView(self.figure(), self.tones(), len(self.cut), self.painted, self.toggle)

    def board(self, room: Room) -> Widget:
        return Padded(self.whole(), 0, 6)

    def cut_button(self, cut: Cut, room: Room) -> Widget:
        chosen = cut == self.cut
        look, size, height = self.theme.picked(chosen), 22 if roomy(room) else 20, button_height(room)
        return Button(str(len(cut)), partial(self.choose, cut), look, size=size, height=height, chosen=chosen, pad=2)

    def controls(self, room: Room) -> Widget:
        theme, cuts = self.theme, [self.cut_button(cut, room) for cut in self.task.cuts]
        size, height = 19 if roomy(room) else 16, button_height(room)
        paint = Button(self.add_one, self.paint_one, theme.plain, size=size, height=height)
        erase = Button("Apagar", self.painted.clear, theme.plain, size=size, enabled=bool(self.painted))
        return Column(
            Text(self.ask_cut, size - 1, bold=True),
            answers(*cuts, columns=3 if len(cuts) > 4 and (room.wide or room.width < 370) else len(cuts)),
            Row(paint.grown(), erase, gap=7),
            Button("Conferir", self.check, theme.main, height=height),
            gap=10 if roomy(room) else 6,
        )
