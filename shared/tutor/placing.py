"""The number line, with a marker to drag or to move with the arrow keys."""

from shared.draw.geometry import Box
from shared.input.pointers import Point
from shared.maths.figures import figure
from shared.maths.pictures import line_shapes
from shared.maths.tasks import Placing
from shared.platform.protocol import Node
from shared.tutor.exercise import Exercise
from shared.tutor.spacing import button_height
from shared.ui.buttons import Button
from shared.ui.figures import FigureView
from shared.ui.fitting import Room
from shared.ui.layout import Limited
from shared.ui.widget import Context, Control, Size, Widget

STEPS_WITHOUT_MARKS = 60
"""Thirds, quarters, fifths and tenths all fall on a step."""
MARGIN = 18
SCALE = 1.15
BELOW_LINE, ABOVE_LINE = 44, 56


class Marker(Control):
    """It fills the board, so that a finger anywhere on it moves the marker."""

    key = "Marcador"
    draggable = True

    def __init__(self, exercise: "Sliding") -> None:
        self.exercise, self.enabled = exercise, not exercise.solved

    def measure(self, ui: Context, width: float) -> Size:
        return min(width, 200), self.exercise.headroom + ABOVE_LINE + BELOW_LINE

    def place(self, ui: Context, box: Box) -> None:
        task, self.box = self.exercise.task, box
        spare = box.h - self.size(ui, box.w)[1]
        self.line = Box(box.x + MARGIN, box.y + box.h - BELOW_LINE - spare * 0.45, box.w - 2 * MARGIN, 0)
        width, height = self.line.w / SCALE, 2 * BELOW_LINE / SCALE
        ruler = figure(width, height, line_shapes(0, width, height / 2, task.length, task.marks), "")
        self.children = [FigureView(ruler, self.exercise.theme.tones, largest=SCALE)]
        self.children[0].place(ui, self.line.inset(0, -BELOW_LINE))

    def paint(self, ui: Context) -> None:
        painter, tones, line = ui.painter, self.exercise.theme.tones, self.line
        x = line.x + line.w * self.exercise.position / self.exercise.task.length
        self.exercise.scenery(ui, line, x)
        super().paint(ui)
        painter.box(Box(line.x, line.y - 3, x - line.x, 6), tones["first"])
        rise, radius = self.exercise.knob_rise, self.exercise.knob_radius + 3 * (self.key in ui.pressed)
        painter.box(Box(x - 2, line.y - rise, 4, rise + 14), tones["first"], 2)
        knob = Box(x, line.y - rise, 0, 0).inset(-radius)
        painter.box(knob, tones["first"], 20)
        painter.box(knob.inset(knob.w * 0.3), tones["on_fill"], 20)

    def drag(self, point: Point) -> None:
        self.exercise.move_to((point[0] - self.line.x) / self.line.w * self.exercise.task.length)

    def edit(self, value: str) -> None:
        self.exercise.move_to(int(value) / self.exercise.stops)

    def mirror(self, ui: Context) -> list[Node]:
        exercise, task = self.exercise, self.exercise.task
        step, marks = round(exercise.position * exercise.stops), task.marks
        if marks == 1:
            where = f"{step} passos de {exercise.stops}"
        else:
            where = f"marca {step // 2}" if step % 2 == 0 else f"entre as marcas {step // 2} e {step // 2 + 1}"
        spaces = f"com {marks} espaços iguais em cada inteiro" if marks > 1 else "sem marcas"
        state = {"value": step, "limit": task.length * exercise.stops, "disabled": not self.enabled or None}
        return [
            ui.node("picture", f"Reta de 0 a {task.length}, {spaces}", self.box),
            ui.node("slider", self.key, self.box, key=self.key, spoken=where, **state),
        ]


class Sliding(Exercise):
    task: Placing
    needs_width = True
    headroom = 0
    """The height that its scenery needs above the marker."""
    knob_rise, knob_radius = 36, 16

    def __init__(self, task: Placing) -> None:
        self.task = task
        self.position = 0.0
        self.stops = 2 * task.marks if task.marks > 1 else STEPS_WITHOUT_MARKS
        """Arrow-key steps to a whole."""

    def move_to(self, position: float) -> None:
        self.position, self.note = max(0, min(self.task.length, position)), ""

    def check(self) -> None:
        self.submit(lambda: self.task.judge(self.position))
        if self.solved:
            self.position = self.task.target.value

    def key(self, name: str) -> None:
        if name in ("ArrowLeft", "ArrowRight"):
            self.move_to((round(self.position * self.stops) + (1 if name == "ArrowRight" else -1)) / self.stops)
        elif name == "Enter":
            self.check()

    def scenery(self, ui: Context, line: Box, marker_x: float) -> None:
        """Paints behind the line."""

    def board(self, room: Room) -> Widget:
        return Marker(self)

    def controls(self, room: Room) -> Widget:
        return Limited(Button("Testar posição", self.check, self.theme.main, height=button_height(room)), 420)
