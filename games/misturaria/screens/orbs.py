"""How an item is drawn, wherever it appears."""

from math import sin

from games.misturaria.rules.inventions import Invention
from games.misturaria.screens.look import GOLD, NIGHT, PLATINUM
from games.misturaria.screens.visit import Visit
from shared.draw import icons
from shared.draw.geometry import WHITE, Box, Colour
from shared.draw.painter import Painter

ART_SHARE = 0.7
RIM = '<circle cx="12" cy="12" r="11.2" fill="none" stroke="#fff" stroke-width="1.4"/>'
HALO = '<circle cx="12" cy="12" r="10.7" fill="none" stroke="#fff" stroke-width="2.5"/>'
INFINITY = icons.stroked("M12 12C9 7 3.5 8 3.5 12S9 17 12 12S20.5 8 20.5 12S15 17 12 12z", 2.6)
MASK_PX = 128, 128


def paint_halo(painter: Painter, box: Box, since_s: float) -> None:
    """It pulses for a while and then rests, so that an idle screen draws nothing."""
    swell = 0.5 + 0.5 * sin(painter.progress(since_s, 12) * 50)
    painter.stamp(painter.mask(HALO, icons.VIEW, MASK_PX), box.inset(-4 - 4 * swell), GOLD, 0.55)
    painter.stamp(painter.mask(RIM, icons.VIEW, MASK_PX), box.inset(-3), GOLD)


def paint_platinum(painter: Painter, box: Box, alpha: float = 1) -> None:
    badge = Box(box.x + box.w * 0.68, box.y, box.w * 0.32, box.w * 0.32)
    painter.stamp(painter.mask(RIM, icons.VIEW, MASK_PX), box, PLATINUM, alpha)
    painter.stamp(painter.mask(icons.DOT, icons.VIEW, (48, 48)), badge, PLATINUM)
    painter.stamp(painter.mask(INFINITY, icons.VIEW, (48, 48)), badge.inset(badge.w * 0.1), NIGHT)


def paint_maker(painter: Painter, invention: Invention, badge: Box) -> None:
    painter.stamp(painter.mask(icons.DOT, icons.VIEW, (48, 48)), badge, GOLD)
    painter.label("IA" if invention.signature else "EU", badge.centre, 11, NIGHT)


def paint_orb(painter: Painter, visit: Visit, name: str, box: Box, alpha: float = 1) -> None:
    painter.picture("orb", box, alpha)
    painter.picture(visit.picture(name), box.centred(box.w * ART_SHARE, box.w * ART_SHARE), alpha)
    if visit.catalogue.beyond_the_map(name):
        paint_platinum(painter, box, alpha)
    elif name in visit.lab.inventions:
        paint_maker(painter, visit.lab.inventions[name], Box(box.x + box.w * 0.62, box.y, box.w * 0.4, box.w * 0.4))


def paint_name(
    painter: Painter, text: str, under: Box, width: float, size: float = 12, colour: Colour = WHITE, plate: bool = False
) -> None:
    """On one line if that takes little shrinking, and otherwise on two. A `plate` keeps it legible over other orbs."""
    block = painter.set(text, size, True, stack=False)
    if block.width > width * painter.px:
        block = painter.set(text.replace("-", "- "), size - 2, True, width, stack=False)
    if block.width > width * painter.px:
        block = painter.set(text, (size - 2) * width * painter.px / block.width, True, width, stack=False)
    box = Box(under.x, under.y + under.h, under.w, block.height / painter.px)
    if plate:
        painter.box(box.centred(block.width / painter.px + 8, box.h), NIGHT, 7, alpha=0.7)
    painter.text(block, box, colour)


def paint_cell(painter: Painter, visit: Visit, name: str, cell: Box, alpha: float = 1, label: bool = True) -> Box:
    """An orb over its name. Returns the orb's box."""
    side = min(cell.w - 10, cell.h - (27 if label else 10))
    box = Box(cell.x + (cell.w - side) / 2, cell.y + 4, side, side)
    paint_orb(painter, visit, name, box, alpha)
    if label:
        paint_name(painter, visit.lab.known[name].name, box, cell.w - 3)
    return box
