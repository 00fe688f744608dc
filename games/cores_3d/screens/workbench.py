"""What every screen with a model on it has: the easel, its header and the marked region."""

from collections.abc import Callable, Iterator
from math import cos, pi, sin

from games.cores_3d.rules.painting import Painting
from games.cores_3d.screens.easel import Easel
from games.cores_3d.screens.look import GREEN, INK, PLAIN, SAND, SOFT_INK
from shared.app.scene import Scene
from shared.app.stage import Stage
from shared.draw import icons
from shared.draw.geometry import WHITE, Box, Colour, ease_out
from shared.draw.markup import LETTERS, emoji_picture
from shared.draw.painter import Painter
from shared.input.pointers import Point
from shared.scene3d.orbit import SMALLEST_VIEW_PX
from shared.ui.area import Area, Spot
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space, Stack
from shared.ui.panels import Panel, icon, meter, picture
from shared.ui.text import CENTRE, LEFT, Heading, Text
from shared.ui.widget import Widget

MARK = "Pintar a parte marcada"
SPLASH_S, DROPLETS = 0.4, 7
BUZZ_MS = 12
BANNER_NEEDS = 400
"""How much wider than tall a screen must be for the title to clear the model when it lies beside the back button."""
HAND, BECKON_S = emoji_picture("👆"), 6


def _as_wide_as(width: float, child: Widget) -> Widget:
    return Limited(Stack(Space(width), child), width)


def _on_a_card(name: str) -> tuple[str, int]:
    """The name, and its size. Text wraps only at spaces, so a long compound is broken at its hyphen."""
    name = " ".join(word.replace("-", "-\n", 1) if len(word) > 11 else word for word in name.split())
    return name, min(15, 165 // max(map(len, name.split()), default=1))


class Workbench(Scene):
    background = None
    back_name = "Voltar à galeria"

    def __init__(self, stage: Stage, painting: Painting, easel: Easel, back: Callable[[], None]) -> None:
        self.stage, self.painting, self.easel, self.back = stage, painting, easel, back
        self.touched_at = stage.now
        self._splash: tuple[Point, Colour, float] = (0, 0), INK, -9

    def enter(self) -> None:
        self.easel.on_tap, self.easel.marked, self.easel.chosen = self.tap, -1, -1

    def tap(self, point: Point) -> None: ...

    def paint_marked(self) -> None: ...

    def splash(self, point: Point, colour: Colour) -> None:
        self._splash = point, colour, self.stage.now

    def brush(self, point: Point, colour: Colour) -> None:
        """What a child sees, hears and feels on painting a region."""
        self.splash(point, colour)
        self.easel.marked = -1
        self.stage.sound.cue("paint")
        self.stage.platform.vibrate(BUZZ_MS)
        self.stage.refresh()

    def mark(self, region: int) -> None:
        """Turns to the view in which the build proved that a finger fits on it. A larger screen needs less zoom."""
        easel, view = self.easel, self.painting.page.regions[region].view
        share = min(1, 1.25 * SMALLEST_VIEW_PX / (min(easel.frame.w, easel.frame.h) * easel.zoom))
        easel.marked, self.touched_at = region, self.stage.now
        easel.turn_to(view._replace(zoom=max(1.1, view.zoom * share)).allowed())
        if self.stage.assistive:
            self.stage.focus(MARK)

    def point_of(self, region: int) -> Point:
        return self.easel.on_screen(*self.easel.orbit.camera.project(self.painting.page.regions[region].point))

    def key(self, name: str) -> None:
        self.easel.key(name)
        if name == "Escape":
            self.back()

    def update(self, seconds: float) -> bool:
        return self.easel.update()

    def backdrop(self, painter: Painter, screen: Box) -> None:
        self.easel.paint(painter, screen)

    def pointed_at(self) -> int:
        """The region under the hand, or -1."""
        return self.easel.marked

    def overlay(self, painter: Painter, screen: Box) -> None:
        if (region := self.pointed_at()) >= 0 and not self.easel.turning:
            x, y = self.point_of(region)
            if self.easel.frame.holds((x, y)):
                bob = 8 * abs(sin(8 * pi * painter.progress(self.touched_at, BECKON_S)))
                painter.picture(HAND, Box(x - 20, y + 6 + bob, 48, 48))

    def _arrange(self, frame: Box) -> Iterator[Spot]:
        self.easel.frame = frame
        if self.easel.marked >= 0:
            point = self.point_of(self.easel.marked)
            point = point if frame.holds(point) and not self.easel.turning else frame.centre
            yield Spot(MARK, MARK, Box(*point, 0, 0).centred(44, 44), self.paint_marked)

    def _draw(self, painter: Painter, frame: Box) -> None:
        point, colour, began_at = self._splash
        if (progress := painter.progress(began_at, SPLASH_S)) < 1:
            with painter.moved(scale=0.3 + ease_out(progress), about=point, alpha=1 - progress):
                painter.shape(icons.RING, icons.VIEW, Box(*point, 0, 0).centred(70, 70), colour)
                for at in range(DROPLETS * (colour != SOFT_INK)):
                    reach = 36 + at % 3 * 6
                    droplet = Box(point[0] + reach * cos(2.4 * at), point[1] + reach * sin(2.4 * at), 0, 0)
                    painter.shape(icons.DOT, icons.VIEW, droplet.centred(11, 11), colour)

    def layout(
        self,
        room: Room,
        status: str,
        tool: Widget | None,
        foot: Widget,
        title: str = "",
        share: float | None = None,
        aside: Widget | None = None,
    ) -> Widget:
        """On a wide screen the header lies over the model, with `aside` under its left end."""
        model = Area("Modelo em 3D", self.easel, self._arrange, self._draw, (0, 120))
        name = title or "".join(letter for letter in self.painting.model.title if letter in LETTERS)
        narrow = room.wide and room.width - room.height < BANNER_NEEDS
        align = CENTRE if narrow else LEFT
        count = Text(status, 13, SOFT_INK, bold=True, align=align)
        name, size = _on_a_card(name) if narrow else (name, 15 if len(name) > 14 else 17)
        lines = Column(
            Heading(name, size, INK, align=align),
            count if share is None else Row(meter(share, GREEN, SAND, 8).grown(), count, gap=6),
            gap=-1,
        )
        goal = picture(f"model-{self.painting.model.number}", (44, 44))
        words = Panel(Row(goal, lines.grown(), Space(4), gap=4), WHITE, edge=SAND, radius=20, pad=(6, 3))
        back = Button(self.back_name, self.back, PLAIN, face=icon(icons.BACK, 22, INK))
        if room.wide:
            if narrow:
                card = Panel(Column(goal, lines, gap=2), WHITE, edge=SAND, radius=20, pad=(9, 8))
                corner: Widget = Column(Row(back, justify=0), Row(_as_wide_as(128, card), justify=0), gap=6)
            else:
                corner = Row(back, _as_wide_as(230, words), gap=6)
            left = Column(corner, aside, justify=0)
            header = Row(left, Space().grown(), tool and Column(tool, justify=0), gap=6)
            return Padded(Column(Stack(model, Column(header, justify=0)).grown(), foot, gap=2), 8, 6)
        return Padded(Column(Row(back, Limited(words, 300).grown(), tool, gap=6), model.grown(), foot, gap=2), 8)
