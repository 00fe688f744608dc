"""The sea, the sky and the Pedra da Unidade."""

from random import Random

from games.ilha_das_medidas.screens.look import GOLD, Palette
from shared.draw import icons
from shared.draw.geometry import WHITE, Box, ease_out, mix
from shared.draw.painter import Painter

_scatter = Random(3)
STARS = [(_scatter.random(), _scatter.random(), _scatter.uniform(4, 9)) for _ in range(22)]
WAVES = [(_scatter.random(), (at + _scatter.random()) / 16) for at in range(16)]

# How each quarter lies while it is loose: across, down (in widths of the stone), and its tilt.
LOOSE = (-0.07, -0.08, -9), (0.09, -0.05, 8), (0.08, 0.05, -6), (-0.09, 0.04, 7)
MENDING_S = 1.2


def paint_sea(painter: Painter, screen: Box, palette: Palette, horizon: float) -> None:
    """`horizon` is its share of the way down the screen."""
    sky = screen._replace(h=screen.h * horizon)
    sea = Box(0, sky.h, screen.w, screen.h - sky.h)
    if horizon:
        painter.gradient(sky, palette.sky, palette.horizon)
        star = painter.mask(icons.STAR, icons.VIEW, (24, 24))
        for across, down, side in STARS:
            box = Box(across * sky.w, down * sky.h * 0.7, side, side)
            painter.stamp(star, box, mix(GOLD, WHITE, 0.5), 0.6 * (1 - down))
    painter.gradient(sea, palette.shallows, palette.deep)
    for across, down in WAVES:
        painter.picture("wave", Box(across * sea.w - 30, sea.y + 6 + down * sea.h, 60, 15), 0.16)


def paint_stone(painter: Painter, box: Box, pieces: int, mended_at: float = -1e9) -> None:
    """`pieces` quarters are in place; the last of them slides home from the time `mended_at`."""
    box = box.fitted(1, 1).inset(box.fitted(1, 1).w * 0.1)
    home = ease_out(painter.progress(mended_at, MENDING_S))
    shine = painter.progress(mended_at + MENDING_S, 0.6) if pieces == len(LOOSE) else 0
    turn = 40 * ease_out(painter.progress(mended_at, 4))
    painter.picture("rays", box.inset(-box.w * 0.42), 0.55 + 0.45 * shine, turn)
    for quarter, (across, down, tilt) in enumerate(LOOSE):
        loose = 1 if quarter >= pieces else 1 - home if quarter == pieces - 1 else 0
        if shine < 1:
            place = box.moved(across * box.w * loose, down * box.w * loose)
            painter.picture(f"stone-{quarter + 1}", place, 1 - 0.45 * loose * (pieces > 0), tilt * loose)
    if shine:
        painter.picture("stone-whole", box, shine)


def paint_shrine(painter: Painter, box: Box, pieces: int, mended_at: float = -1e9) -> None:
    """The stone on its altar."""
    place = box.fitted(1, 1.12)
    painter.picture("altar", Box(place.x, place.y + place.w * 0.62, place.w, place.w / 2))
    paint_stone(
        painter,
        Box(place.x + place.w * 0.11, place.y, place.w * 0.78, place.w * 0.78),
        pieces,
        mended_at,
    )
