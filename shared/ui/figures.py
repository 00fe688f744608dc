"""Draws a `shared.maths.figures.Figure`."""

from collections.abc import Mapping

from shared.draw.geometry import Box, Colour, ease_out, overshoot
from shared.draw.painter import Painter
from shared.maths.figures import Figure, Label, Path, Shape, Tone
from shared.platform.protocol import Node
from shared.ui.widget import Context, Size, Widget

Tones = Mapping[Tone, Colour]

BEAT_S = 0.32
ENTRANCE_S = 0.25


class FigureView(Widget):
    """As large as its box allows, up to `largest` times its own size. Its beats count from `start`."""

    def __init__(
        self, figure: Figure, tones: Tones, *, start: float = -1e9, least: float = 0.72, largest: float = 1.6
    ) -> None:
        self.figure, self.tones, self.start = figure, tones, start
        self.least, self.largest = least, largest

    def measure(self, ui: Context, width: float) -> Size:
        scale = min(self.least, width / self.figure.width)
        return self.figure.width * scale, self.figure.height * scale

    def place(self, ui: Context, box: Box) -> None:
        self.scale = max(0.01, min(self.largest, box.w / self.figure.width, box.h / self.figure.height))
        self.box = box.centred(self.figure.width * self.scale, self.figure.height * self.scale)

    def placed(self, box: Box) -> Box:
        """A box of the figure, on the screen."""
        scale = self.scale
        return Box(self.box.x + box.x * scale, self.box.y + box.y * scale, box.w * scale, box.h * scale)

    def paint(self, ui: Context) -> None:
        painter = ui.painter
        for shape in self.figure.shapes:
            box = self.placed(Box(*shape.at, 0, 0) if isinstance(shape, Label) else shape.box)
            progress = painter.progress(self.start + shape.beat * BEAT_S, ENTRANCE_S) if shape.beat else 1
            if progress == 1:
                self._draw(painter, shape, box)
            elif progress:
                with painter.moved(scale=0.6 + 0.4 * overshoot(progress), about=box.centre, alpha=ease_out(progress)):
                    self._draw(painter, shape, box)

    def _draw(self, painter: Painter, shape: Shape, box: Box) -> None:
        if isinstance(shape, Label):
            painter.label(shape.text, box.centre, shape.size * self.scale, self.tones[shape.tone])
        elif isinstance(shape, Path):
            painter.shape(shape.svg, shape.box, box, self.tones[shape.tone], shape.alpha)
        else:
            painter.box(box, self.tones[shape.tone], shape.radius * self.scale, line=shape.line * self.scale)

    def mirror(self, ui: Context) -> list[Node]:
        labels = [shape.text for shape in self.figure.shapes if isinstance(shape, Label) and " " in shape.text]
        return [ui.node("picture", ". ".join([self.figure.alt, *labels]), self.box)] if self.figure.alt else []
