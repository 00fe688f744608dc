"""What an empty board shows: how to play, without words."""

from games.misturaria.screens.look import EDGE, GOLD, MIST
from games.misturaria.screens.visit import Visit
from shared.draw import icons
from shared.draw.geometry import Box
from shared.draw.painter import Painter

SLOT = "".join(
    f'<path transform="rotate({turn} 12 12)" d="M10.3 .93A11.2 11.2 0 0 1 13.7 .93" fill="none" stroke="#fff" '
    'stroke-width=".8" stroke-linecap="round"/>'
    for turn in range(0, 360, 30)
)
FIRST_MIX = "agua", "fogo"
WIDTH, HEIGHT = 330, 230
SIDE, ACROSS, DOWN = 74, (-112, 0, 112), 58


def _zoom(area: Box) -> float:
    return min(area.w / WIDTH, area.h / HEIGHT, 1.5)


def suggested(visit: Visit, area: Box) -> dict[str, Box]:
    """The pair on show, and where. It is offered only until something has been found."""
    if len(visit.lab.known) > len(visit.catalogue.starters):
        return {}
    zoom, (x, y) = _zoom(area), area.centre
    return {
        name: Box(x + across * zoom, y + DOWN * zoom, 0, 0).centred(SIDE * zoom, SIDE * zoom)
        for name, across in zip(FIRST_MIX, ACROSS, strict=False)
    }


def paint_invitation(painter: Painter, visit: Visit, area: Box) -> None:
    zoom, (x, y) = _zoom(area), area.centre
    with painter.through(-x / zoom, -y / zoom, zoom):
        painter.picture("mascot-idle", Box(-55, -108, 110 * painter.library.aspect("mascot-idle"), 110))
        places = [Box(across, DOWN, 0, 0).centred(SIDE, SIDE) for across in ACROSS]
        for place in places:
            painter.shape(icons.DOT, icons.VIEW, place, EDGE, 0.25)
            painter.shape(SLOT, icons.VIEW, place, GOLD if place is places[-1] else MIST)
        for sign, across, size, colour in (("+", -56, 28, MIST), ("=", 56, 28, MIST), ("?", 112, 42, GOLD)):
            painter.label(sign, (across, DOWN), size, colour)
    for name, place in suggested(visit, area).items():
        painter.picture(visit.picture(name), place.inset(place.w * 0.18))
