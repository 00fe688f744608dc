"""The base of every widget, and what a widget is told while it is laid out and painted."""

from collections.abc import Callable, Iterator, Sequence
from math import floor
from typing import Self

from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.input.pointers import Gesture, Point
from shared.platform.protocol import Node

Size = tuple[float, float]

TOUCH_CSS_PX = 48
SLACK = 1.5
"""Layout units by which rounding to pixels may overrun a box."""


class Context:
    def __init__(self, painter: Painter, zoom: float, browser_draws: bool) -> None:
        self.painter = painter
        self.browser_draws = browser_draws
        """Whether the mirror is real HTML, which can show text and fields by itself."""
        self.zoom = zoom
        """CSS pixels to a layout unit."""
        self.touch = TOUCH_CSS_PX / zoom
        """The smallest side of a control, in layout units."""
        self.overflow = False
        """Set by a widget that was given less room than it needs."""
        self.pressed: set[str] = set()
        self.hovered: str | None = None
        self.on_top: list[Callable[[], None]] = []
        """Painting put off until the whole tree is done."""

    def node(self, role: str, text: str, box: Box, **more: object) -> Node:
        zoom, (x, y, w, h) = self.zoom, box
        place = [floor(x * zoom + 0.5), floor(y * zoom + 0.5), floor(w * zoom + 0.5), floor(h * zoom + 0.5)]
        node: Node = {"role": role, "text": text, "box": place}
        for name, value in more.items():
            if value is not None:
                node[name] = value
        return node


class Widget:
    children: Sequence["Widget"] = ()
    grow: float = 0
    """Its share of the spare room in a row or column."""
    box = Box(0, 0, 0, 0)
    _measured: tuple[float, Size] | None = None

    def grown(self, share: float = 1) -> Self:
        self.grow = share
        return self

    def size(self, ui: Context, width: float) -> Size:
        """The least room that it needs when at most `width` is on offer."""
        if self._measured is None or self._measured[0] != width:
            self._measured = width, self.measure(ui, width)
        return self._measured[1]

    def measure(self, ui: Context, width: float) -> Size:
        sizes = [child.size(ui, width) for child in self.children]
        return max((w for w, _ in sizes), default=0), max((h for _, h in sizes), default=0)

    def place(self, ui: Context, box: Box) -> None:
        self.box = box
        for child in self.children:
            child.place(ui, box)

    def paint(self, ui: Context) -> None:
        for child in self.children:
            child.paint(ui)

    def mirror(self, ui: Context) -> list[Node]:
        return [node for child in self.children for node in child.mirror(ui)]

    def controls(self) -> Iterator["Control"]:
        for child in self.children:
            yield from child.controls()


class Control(Widget):
    """A widget that takes input. Its key stays the same from one tree to the next."""

    key: str
    enabled = True
    draggable = False
    gesture: Gesture | None = None
    """Takes its pointers, in place of `press` and `drag`."""

    def hit(self, point: Point, margin: float) -> bool:
        return self.box.inset(-margin).holds(point)

    def press(self) -> None:
        """A pointer, the keyboard or a screen reader pressed it."""

    def drag(self, point: Point) -> None:
        """The pointer that holds a draggable control is here."""

    def edit(self, value: str) -> None:
        """Its element in the mirror has a new value."""

    def controls(self) -> Iterator["Control"]:
        yield self
