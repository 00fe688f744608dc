"""The palette, and the sky and header that every screen shares."""

from collections.abc import Callable
from random import Random

from games.missao_fracao import MANIFEST
from shared.app.scene import Scene
from shared.app.stage import Stage
from shared.draw import icons
from shared.draw.geometry import WHITE, Box, rgb
from shared.draw.painter import Painter
from shared.tutor.theme import Theme
from shared.ui.buttons import Look
from shared.ui.figures import Tones
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space, Stack
from shared.ui.panels import Appear, Drawing, Sparkling, described, icon
from shared.ui.text import LEFT, RIGHT, Heading, Text
from shared.ui.widget import Widget

NIGHT = rgb(MANIFEST.background)
PANEL = rgb("#1b274b")
PANEL_EDGE = rgb("#2b3b6c")
DARK_BLUE = rgb("#293d78")
MIST = rgb("#b9c8ee")
YELLOW = rgb("#ffd54a")
ORANGE = rgb("#ff9f43")
BLUE = rgb("#5cadff")
GREEN = rgb("#3ddc84")
RED = rgb("#ff7d90")
PURPLE = rgb("#b9a2ff")

GO = Look(GREEN, NIGHT)
PLAIN = Look(DARK_BLUE)
NEXT = Look(YELLOW, NIGHT)
QUIET = Look(PANEL, MIST, PANEL_EDGE, line=1.5)

TONES: Tones = {
    "first": ORANGE,
    "second": BLUE,
    "empty": rgb("#18254d"),
    "frame": rgb("#4560a8"),
    "ink": WHITE,
    "accent": YELLOW,
    "good": GREEN,
    "bad": RED,
    "on_fill": NIGHT,
}
THEME = Theme(PANEL, PANEL_EDGE, MIST, TONES, PLAIN, NEXT, QUIET)
panel = THEME.panel

_sky = Random(8)
DOTS = [(_sky.random(), _sky.random(), _sky.uniform(2, 5), _sky.uniform(0.15, 0.5)) for _ in range(56)]


def star_row(stars: int, start: float) -> Widget:
    def star(at: int) -> Widget:
        side = 72 if at == 1 else 56
        won = Appear(icon(icons.STAR, side, YELLOW), start + 0.25 * (at + 1), pop=True)
        return Stack(icon(icons.STAR, side, PANEL_EDGE), won if at < stars else None)

    named = described(Row(*map(star, range(3))), f"{stars} de 3 estrelas")
    return Sparkling(named, start + 0.5, (YELLOW, GREEN, ORANGE, PURPLE))


def medal(start: float) -> Widget:
    """It takes whatever height is spare, and is left out where there is next to none."""

    def draw(painter: Painter, box: Box) -> None:
        if box.h > 44:
            painter.picture("medal", box.fitted(4, 3))

    return Appear(Drawing(draw), start + 0.1, pop=True).grown()


class NightSky(Scene):
    background = NIGHT

    def backdrop(self, painter: Painter, screen: Box) -> None:
        dot = painter.mask(icons.DOT, icons.VIEW, (12, 12))
        for across, down, side, alpha in DOTS:
            painter.stamp(dot, Box(across * screen.w, down * screen.h, side, side), BLUE, alpha)
        width = max(screen.w, 720)
        painter.picture("ground", Box((screen.w - width) / 2, screen.h - width / 8 + 1, width, width / 8))


class Screen(NightSky):
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.opened_at = stage.now

    def page(self, room: Room, title: str, aside: str, *body: Widget | None, title_key: str | None = None) -> Widget:
        header = Row(
            Heading(title, 20 if room.wide else 17, YELLOW, align=LEFT, key=title_key),
            Space().grown(),
            Text(aside, 16 if room.wide else 15, bold=True, align=RIGHT),
            gap=3,
        )
        content = Column(Padded(header, 2, 3), *body, gap=8)
        return Padded(Limited(content, *((920, 560) if room.wide else (560, 860))), 14, 9)


class Aside(Screen):
    """A screen that Escape leaves."""

    def __init__(self, stage: Stage, back: Callable[[], None]) -> None:
        super().__init__(stage)
        self.back = back

    def key(self, name: str) -> None:
        if name == "Escape":
            self.back()
