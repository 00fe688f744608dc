"""Widgets that dress or animate another, and plain drawings."""

from collections.abc import Callable, Sequence

from shared.draw import icons
from shared.draw.geometry import Box, Colour, ease_out, overshoot
from shared.draw.painter import Painter
from shared.draw.particles import burst
from shared.platform.protocol import Node
from shared.ui.layout import Padded, Stack
from shared.ui.widget import Context, Size, Widget


class Panel(Padded):
    def __init__(
        self,
        child: Widget,
        fill: Colour,
        *,
        edge: Colour | None = None,
        line: float = 2,
        radius: float = 20,
        pad: tuple[float, float] = (14, 12),
        alpha: float = 1,
    ) -> None:
        super().__init__(child, *pad)
        self.fill, self.edge, self.line, self.radius, self.alpha = fill, edge, line, radius, alpha

    def paint(self, ui: Context) -> None:
        ui.painter.box(self.box, self.fill, self.radius, alpha=self.alpha)
        if self.edge is not None:
            ui.painter.box(self.box, self.edge, self.radius, line=self.line)
        super().paint(ui)


class Appear(Stack):
    """Fades its child in from the time `start`, rising or, with `pop`, swelling into place."""

    def __init__(self, child: Widget, start: float, *, pop: bool = False, duration_s: float = 0.28) -> None:
        super().__init__(child)
        self.start, self.pop, self.duration_s = start, pop, duration_s
        self.grow = child.grow

    def paint(self, ui: Context) -> None:
        progress = ui.painter.progress(self.start, self.duration_s)
        rise, scale = (0, 0.85 + 0.15 * overshoot(progress)) if self.pop else (12 * (1 - ease_out(progress)), 1)
        with ui.painter.moved(0, rise, scale=scale, about=self.box.centre, alpha=ease_out(progress)):
            super().paint(ui)


class Sparkling(Stack):
    """Throws stars from the middle of its child at the time `start`."""

    def __init__(self, child: Widget, start: float, colours: Sequence[Colour]) -> None:
        super().__init__(child)
        self.start, self.colours, self.grow = start, colours, child.grow

    def paint(self, ui: Context) -> None:
        super().paint(ui)
        ui.on_top.append(lambda: burst(ui.painter, self.box.centre, self.start, self.colours))


class Drawing(Widget):
    """Whatever `draw` paints in its box. Give `alt` unless it is only decoration."""

    def __init__(self, draw: Callable[[Painter, Box], None], least: Size = (0, 0), alt: str = "") -> None:
        self.draw, self.least, self.alt = draw, least, alt

    def measure(self, ui: Context, width: float) -> Size:
        return self.least

    def paint(self, ui: Context) -> None:
        self.draw(ui.painter, self.box)

    def mirror(self, ui: Context) -> list[Node]:
        return [ui.node("picture", self.alt, self.box)] if self.alt else []


def picture(name: str, least: Size, alt: str = "") -> Drawing:
    """One of the game's pictures, as large as its box allows."""
    return Drawing(lambda p, box: p.picture(name, box.fitted(p.library.aspect(name), 1)), least, alt)


def icon(svg: str, side: float, colour: Colour, alt: str = "") -> Drawing:
    return Drawing(lambda p, box: p.shape(svg, icons.VIEW, box.centred(side, side), colour), (side, side), alt)


def described(child: Widget, alt: str) -> Widget:
    """Names decoration that means something when taken together."""
    return Stack(child, Drawing(lambda *_: None, alt=alt))


def meter(share: float, colour: Colour, track: Colour, height: float) -> Drawing:
    """A progress bar. It is decoration: say the same in words beside it."""

    def draw(painter: Painter, box: Box) -> None:
        bar = box.centred(box.w, height)
        painter.box(bar, track, height)
        if share > 0:
            painter.box(bar._replace(w=max(height, bar.w * min(1, share))), colour, height)

    return Drawing(draw, (0, height))
