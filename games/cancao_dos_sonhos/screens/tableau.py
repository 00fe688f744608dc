"""A strip of a dream on which the menus' characters stand."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.cancao_dos_sonhos.screens.look import PALETTES, panel
from games.cancao_dos_sonhos.screens.scenery import paint_sky, paint_slab
from games.cancao_dos_sonhos.screens.terrain import paint_plants
from shared.app.scene import Scene
from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.maps.tiled import Thing
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space
from shared.ui.panels import Drawing
from shared.ui.widget import Widget

SCENERY_HEIGHT_PX = 560
CAST_WIDTH_PX, CAST_HEIGHT_PX = 330, 150


def paint_meadow(painter: Painter, scenery: str, screen: Box, ground_y: float) -> None:
    """Fills the screen, with the grass at that height of it."""
    zoom = min(screen.h / SCENERY_HEIGHT_PX, screen.w / 420)
    view, y = Box(0, 0, screen.w / zoom, screen.h / zoom), ground_y / zoom
    with painter.through(0, 0, zoom):
        paint_sky(painter, scenery, view, y, 0, 0)
        paint_plants(painter, scenery, Thing(-70, y, view.w + 240, 0, "", {}), view)
        paint_slab(painter, PALETTES[scenery], Box(-40, y, view.w + 80, max(100, view.h - y + 30)), view)


@contextmanager
def cast_in(painter: Painter, box: Box) -> Iterator[None]:
    """Draws in a level's pixels, with 0, 0 at the middle of the box's foot."""
    zoom = max(0.1, min(box.w / CAST_WIDTH_PX, box.h / CAST_HEIGHT_PX, 1.8))
    with painter.through(-box.centre[0] / zoom, -(box.y + box.h) / zoom, zoom):
        yield


class Tableau(Scene):
    """Characters act on the grass, beside or above a panel."""

    scenery = "forest"
    _cast: Widget

    def act(self, painter: Painter) -> None:
        raise NotImplementedError

    def card(self, room: Room) -> Widget:
        raise NotImplementedError

    def _paint_cast(self, painter: Painter, box: Box) -> None:
        with cast_in(painter, box):
            self.act(painter)

    def backdrop(self, painter: Painter, screen: Box) -> None:
        paint_meadow(painter, self.scenery, screen, self._cast.box.y + self._cast.box.h)

    def view(self, room: Room) -> Widget:
        self._cast, card = Drawing(self._paint_cast, (0, 110)), Limited(panel(self.card(room), (18, 14)), 480, 0)
        if room.wide:
            return Padded(Row(Column(self._cast.grown(5), Space().grown()).grown(4), card.grown(5)), 12, 8)
        return Padded(Column(self._cast.grown(5), Space().grown(), card, Space().grown()), 12, 8)
