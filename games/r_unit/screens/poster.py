"""The pictures of the menus. Most are boxes and small shapes, so the title fetches only a robot and a drone."""

from math import ceil

from games.r_unit.screens.look import AMBER, BOLT, CYAN, MAIN, NIGHT, RED, STEEL
from shared.draw import icons
from shared.draw.geometry import WHITE, Box, mix, rgb
from shared.draw.painter import Painter
from shared.ui.text import Heading
from shared.ui.widget import Context, Size

WALL, PANE, PIPE, CASING = rgb("#172e5e"), rgb("#1b3670"), rgb("#27447c"), rgb("#38768a")
SCENE = 380, 250
WEDGE = '<path d="M0 11L24 0V24L0 13z" fill="#fff"/>'
CONE = '<path d="M11.5 0L0 22.5a12 1.5 0 0 0 24 0L12.5 0z" fill="#fff"/>'
LETTERING = Box(0, 0, 232, 56)
INITIAL = icons.stroked("M8 47V8h17a11 11 0 0 1 0 22H8m15 0l13 17M52 29h12", 11)
UNIT = icons.stroked("M82 8v26q0 13 14 13t14-13V8M131 47V8l27 39V8M179 8v39M196 8h29m-14.5 0v39", 11)


class Logo(Heading):
    def __init__(self, height: float) -> None:
        super().__init__("R-Unit", 12)
        self.height = height

    def measure(self, ui: Context, width: float) -> Size:
        return self.height * LETTERING.w / LETTERING.h, self.height

    def paint(self, ui: Context) -> None:
        box = self.box.fitted(LETTERING.w, LETTERING.h)
        for letters, colour in ((INITIAL, MAIN.fill), (UNIT, CYAN)):
            ui.painter.shape(letters, LETTERING, box.moved(0, box.h / 14), mix(colour, NIGHT, 0.62))
            ui.painter.shape(letters, LETTERING, box, colour)


def paint_generator(painter: Painter, box: Box, running: bool) -> None:
    x, y, w, h = box = box.fitted(4, 5)
    painter.box(Box(x + 0.24 * w, y, 0.52 * w, 0.2 * h), CASING, w / 16)
    painter.box(Box(x + 0.08 * w, y + 0.1 * h, 0.84 * w, 0.85 * h), mix(CASING, NIGHT, 0.35), w / 8)
    painter.box(Box(x, y + 0.87 * h, w, 0.13 * h), CASING, w / 16)
    painter.box(box.centred(0.56 * w, 0.54 * h), CYAN if running else NIGHT, w / 7)
    painter.shape(BOLT, icons.VIEW, box.centred(0.48 * w, 0.48 * w), NIGHT if running else CASING)


def paint_hall(painter: Painter, screen: Box, scene: Box) -> None:
    """A wall out to the screen's edges, whose floor is the one that the scene stands on."""
    scene = scene.fitted(*SCENE)
    floor, pane = scene.y + 0.88 * scene.h, max(18, scene.h / 8)
    painter.gradient(screen._replace(h=floor), NIGHT, WALL)
    for window in range(ceil(screen.w / (4.4 * pane))):
        for at in range(9):
            x, y = (0.6 + 4.4 * window + at % 3) * pane, floor - (5.8 - at // 3) * pane
            painter.box(Box(x, y, 0.86 * pane, 0.86 * pane), PANE, alpha=0.4 if (at + window) % 4 else 0.9)
    painter.box(Box(0, floor - 1.5 * pane, screen.w, 0.44 * pane), PIPE)
    for joint in range(ceil(screen.w / (3 * pane))):
        painter.box(Box((3 * joint + 1) * pane, floor - 1.6 * pane, 0.3 * pane, 0.64 * pane), mix(PIPE, WHITE, 0.1))
    painter.gradient(Box(0, floor, screen.w, screen.h - floor), STEEL, NIGHT)
    for stripe in range(ceil(screen.w / pane)):
        painter.box(Box(stripe * pane, floor, pane / 2, pane / 6), AMBER, alpha=0.6)


def paint_scene(painter: Painter, box: Box) -> None:
    scene = box.fitted(*SCENE)

    def part(x: float, y: float, w: float, h: float) -> Box:
        unit = scene.w / SCENE[0]
        return Box(scene.x + x * unit, scene.y + y * unit, w * unit, h * unit)

    painter.shape(CONE, icons.VIEW, part(186, 48, 96, 196), RED, 0.3)
    paint_generator(painter, part(292, 132, 82, 102), running=True)
    for spread in (104, 64):
        painter.shape(WEDGE, icons.VIEW, part(108, 172 - spread / 2, 191, spread), rgb("#fff6c8"), 0.14)
    painter.picture("drone", part(174, 6, 120, 58))
    painter.picture("robot", part(14, 6, 156, 240))
