"""Lays a screen out for a viewport, at the largest zoom at which all of it fits."""

from collections.abc import Callable
from typing import NamedTuple

from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.platform.protocol import Viewport
from shared.ui.widget import Context, Widget

UPRIGHT_UNITS = 390, 680
SIDEWAYS_UNITS = 760, 380
SMALLEST_ZOOM = 0.82
LARGE_SCREEN_GROWTH = 0.66
"""A large screen gets more room as well as larger type."""
SHRINK, SHRINK_STEPS = 0.94, 8


class Room(NamedTuple):
    """The safe area, in layout units."""

    width: float
    height: float

    @property
    def wide(self) -> bool:
        return self.width > self.height * 1.15


class Fitted(NamedTuple):
    tree: Widget
    ui: Context
    screen: Box
    """All of the canvas, notches included, in layout units."""


def natural_zoom(width: float, height: float) -> float:
    units = SIDEWAYS_UNITS if Room(width, height).wide else UPRIGHT_UNITS
    zoom = min(width / units[0], height / units[1])
    return float(zoom**LARGE_SCREEN_GROWTH) if zoom > 1 else max(zoom, SMALLEST_ZOOM)


def fit(view: Callable[[Room], Widget], viewport: Viewport, painter: Painter, browser_draws: bool) -> Fitted:
    top, right, bottom, left = viewport.insets
    safe = Box(left, top, max(1, viewport.width - left - right), max(1, viewport.height - top - bottom))
    for step in range(SHRINK_STEPS + 1):
        zoom = natural_zoom(safe.w, safe.h) * SHRINK**step
        painter.px = zoom * viewport.ratio
        ui, box = Context(painter, zoom, browser_draws), Box(*(side / zoom for side in safe))
        tree = view(Room(box.w, box.h))
        tree.place(ui, box)
        if not ui.overflow:
            break
    return Fitted(tree, ui, Box(0, 0, viewport.width / zoom, viewport.height / zoom))
