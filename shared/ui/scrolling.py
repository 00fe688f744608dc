"""A grid of any length that scrolls with inertia. Only the cells in sight cost anything."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil, dist
from typing import Protocol

from shared.draw.geometry import Box, Colour
from shared.draw.painter import Painter
from shared.input.handling import TAP_CSS_PX, Fling
from shared.input.pointers import Gesture, Point
from shared.platform.protocol import Node
from shared.ui.area import Area, Spot
from shared.ui.widget import Context, Size

KEY_MOVES = {"ArrowUp": -0.3, "ArrowLeft": -0.3, "ArrowDown": 0.3, "ArrowRight": 0.3, "PageUp": -0.9, "PageDown": 0.9}
"""In screenfuls."""
CATCH_PER_S = 120
BAR = 5
PULL_SLOPE = 0.7
"""A first move that goes this far across the list for each unit along it pulls a cell out. Others scroll."""


class Host(Protocol):
    @property
    def now(self) -> float: ...

    def refresh(self) -> None: ...


class Scroll(Gesture):
    """Where a grid has scrolled to. Each finger decides once whether it taps, scrolls or pulls."""

    def __init__(self, host: Host) -> None:
        self.host, self.fling = host, Fling()
        self.offset = 0.0
        self.grid: ScrollGrid | None = None
        self._undecided: dict[int, tuple[Point, int | None]] = {}
        self._scrolling: dict[int, Point] = {}
        self._pulling: dict[int, Gesture] = {}

    def to(self, offset: float) -> None:
        self.offset = max(0, min(self.grid.limit if self.grid else offset, offset))

    def rewind(self) -> None:
        self.offset = 0
        self.fling.stop()

    def key(self, name: str) -> None:
        if self.grid and name in KEY_MOVES:
            self.to(self.offset + KEY_MOVES[name] * self.grid.extent)

    def down(self, pointer: int, point: Point) -> None:
        # A touch that stops a fast list only stops it.
        cell = self.grid.cell_at(point) if self.grid and self.fling.speed < CATCH_PER_S else None
        self.fling.stop()
        self._undecided[pointer] = point, cell

    def move(self, pointer: int, point: Point) -> None:
        if (grid := self.grid) is None:
            return
        if pointer in self._undecided and dist(self._undecided[pointer][0], point) * self.zoom >= TAP_CSS_PX:
            start, cell = self._undecided.pop(pointer)
            along, across = (abs(point[axis] - start[axis]) for axis in (grid.axis, 1 - grid.axis))
            if grid.pull and cell is not None and cell < grid.count and (across > PULL_SLOPE * along or not grid.limit):
                self._pulling[pointer] = grid.pull(cell, pointer, point)
            else:
                self._scrolling = {pointer: start}
        if pointer in self._pulling:
            self._pulling[pointer].move(pointer, point)
        elif pointer in self._scrolling:
            self.to(self.offset + self._scrolling[pointer][grid.axis] - point[grid.axis])
            self._scrolling[pointer] = point
            self.fling.follow(self.host.now, point)

    def up(self, pointer: int, point: Point) -> None:
        self.move(pointer, point)
        cell = self._undecided.get(pointer, (point, None))[1]
        if pointer in self._pulling:
            self._pulling.pop(pointer).up(pointer, point)
        elif pointer in self._scrolling:
            self.fling.let_go(self.host.now)
        self.cancel(pointer)
        if self.grid and cell is not None and cell < self.grid.count:
            self.grid.pick(cell)

    def cancel(self, pointer: int) -> None:
        self._undecided.pop(pointer, None)
        self._scrolling.pop(pointer, None)
        if pointer in self._pulling:
            self._pulling.pop(pointer).cancel(pointer)
        self.host.refresh()

    def wheel(self, point: Point, amount: float) -> None:
        self.fling.stop()
        self.to(self.offset + amount)
        self.host.refresh()

    def coast(self, axis: int) -> bool:
        if not self.fling.coasting:
            return False
        wanted = self.offset - self.fling.coast(self.host.now)[axis]
        self.to(wanted)
        if wanted != self.offset or not self.fling.coasting:
            self.fling.stop()
            self.host.refresh()  # The mirror catches up only when the list rests.
        return True

    def pressed(self) -> set[int | None]:
        return {cell for _, cell in self._undecided.values()}


class ScrollGrid(Area):
    """`describe` gives a cell's key and name. Cells stretch to fill the grid's breadth."""

    def __init__(
        self,
        name: str,
        scroll: Scroll,
        count: int,
        cell: Size,
        describe: Callable[[int], tuple[str, str]],
        draw_cell: Callable[[Painter, int, Box], None],
        pick: Callable[[int], object],
        *,
        bar: Colour,
        sideways: bool = False,
        pull: Callable[[int, int, Point], Gesture] | None = None,
    ) -> None:
        super().__init__(name, scroll, self._arrange, self._draw, cell)
        self.scroll, self.count, self.cell, self.axis = scroll, count, cell, 0 if sideways else 1
        self.describe, self.draw_cell, self.pick, self.pull, self.bar = describe, draw_cell, pick, pull, bar

    def _oriented(self, along: float, across: float, length: float, breadth: float) -> Box:
        x, y, _, _ = self.box
        return Box(x + across, y + along, breadth, length) if self.axis else Box(x + along, y + across, length, breadth)

    def _arrange(self, box: Box) -> Iterator[Spot]:
        self.extent, self.breadth, self.pitch = box[2 + self.axis], box[3 - self.axis] - BAR, self.cell[self.axis]
        self.lanes = max(1, int((self.breadth + BAR + 1) // self.cell[1 - self.axis]))
        self.limit = max(0, ceil(self.count / self.lanes) * self.pitch - self.extent)
        self.scroll.grid = self
        self.scroll.to(self.scroll.offset)
        return (Spot(*self.describe(at), cell, partial(self.pick, at)) for at, cell in self.visible())

    def visible(self) -> Iterator[tuple[int, Box]]:
        offset, lane = self.scroll.offset, self.breadth / self.lanes
        first, end = int(offset // self.pitch), ceil((offset + self.extent) / self.pitch)
        for at in range(first * self.lanes, min(self.count, end * self.lanes)):
            yield at, self._oriented(at // self.lanes * self.pitch - offset, at % self.lanes * lane, self.pitch, lane)

    def cell_at(self, point: Point) -> int | None:
        return next((at for at, box in self.visible() if box.holds(point)), None)

    def _draw(self, painter: Painter, box: Box) -> None:
        painter.moving |= self.scroll.coast(self.axis)
        pressed = self.scroll.pressed()
        with painter.clipped(box):
            for at, cell in self.visible():
                if at in pressed:
                    with painter.moved(scale=0.93, about=cell.centre):
                        self.draw_cell(painter, at, cell)
                else:
                    self.draw_cell(painter, at, cell)
        if self.limit:
            length = max(28, self.extent**2 / (self.extent + self.limit))
            start = (self.extent - length) * self.scroll.offset / self.limit
            painter.box(self._oriented(start, self.breadth + 1, length, BAR - 1), self.bar, 2)

    def edit(self, value: str) -> None:
        self.scroll.to(float(value) * self._stride())

    def _stride(self) -> float:
        return max(self.pitch, self.extent - self.pitch)

    def mirror(self, ui: Context) -> list[Node]:
        """The scroll bar is a slider, since a screen reader cannot swipe a canvas."""
        if not self.limit:
            return super().mirror(ui)
        page, last = (ceil(each / self._stride() - 1e-6) for each in (self.scroll.offset, self.limit))
        track, state = self._oriented(0, self.breadth, self.extent, BAR), f"{page + 1} de {last + 1}"
        bar = ui.node(
            "slider", f"Rolar {self.key}", track, key=self.key, value=page, limit=last, spoken=state, part=True
        )
        return [bar, *super().mirror(ui)]
