"""Each picture is kept at one size and made ready ahead of need, since decoding one in mid-jump drops a frame."""

from functools import cache

from games.cancao_dos_sonhos.screens.look import PALETTES
from shared.draw.geometry import WHITE, Box
from shared.draw.painter import Painter

WIDTHS_PX = {
    **dict.fromkeys(("far", "near"), 800),
    "tall": 240,
    "cloud": 200,
    "portal": 150,
    "sun": 140,
    "moon": 140,
    "puff": 120,
    "shadow": 140,
    **dict.fromkeys(("gabriel", "hat", "te", "arc"), 96),
    "luck": 72,
    "cage": 72,
    "shade": 60,
    "bell": 60,
    "gust": 56,
    "crystal": 50,
    "vine": 20,
    **dict.fromkeys(("spark", "moth", "bunny", "leaf", "small"), 48),
}
OTHER_PX = 40
SIZES = {"gabriel": (96, 96), "hat": (96, 96), "te": (96, 96), "luck": (72, 56), "shade": (60, 60)}
CREATURE_SIZE = 48, 48


@cache
def width_of(name: str) -> int:
    return next((WIDTHS_PX[word] for word in name.split("-") if word in WIDTHS_PX), OTHER_PX)


def put(painter: Painter, name: str, box: Box, alpha: float = 1, angle: float = 0, flip: bool = False) -> None:
    if sprite := painter.sprite(name, width_of(name)):
        painter.stamp(sprite, box, WHITE, alpha, angle, flip)


def frame_of(pose: str, frames: int, time_s: float, per_s: float) -> str:
    return f"{pose}-{int(time_s * per_s) % frames + 1}"


def stand(
    painter: Painter, name: str, x: float, y: float, facing: int = 1, stretch: float = 1, alpha: float = 1
) -> None:
    """Draws a character with its feet at a point. `stretch` keeps its volume."""
    width, height = SIZES.get(name.partition("-")[0], CREATURE_SIZE)
    box = Box(x - width / stretch / 2, y + 2 - height * stretch, width / stretch, height * stretch)
    put(painter, name, box, alpha, flip=facing < 0)


class Wardrobe:
    def __init__(self, scenery: str, names: list[str]) -> None:
        others = tuple(f"{other}-" for other in PALETTES if other != scenery)
        self._waiting = sorted((name for name in names if not name.startswith(others)), key=width_of, reverse=True)

    def unpack_one(self, painter: Painter, zoom: float) -> None:
        """Asks for all that is missing, and decodes the first that has come."""
        paths = {name: painter.library.path(name, int(width_of(name) * painter.px * zoom)) for name in self._waiting}
        self._waiting = [name for name, path in paths.items() if not painter.textures.find(path)]
        if path := next(filter(None, map(paths.get, self._waiting)), None):
            painter.decoded(path)
            painter.moving = True
