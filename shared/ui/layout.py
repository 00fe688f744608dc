"""Widgets that only arrange others. A child given as None is left out."""

from shared.draw.geometry import Box
from shared.platform.protocol import Node
from shared.ui.widget import SLACK, Context, Size, Widget


class Stack(Widget):
    """Its children over each other, each with the whole box."""

    def __init__(self, *children: Widget | None) -> None:
        self.children = [child for child in children if child is not None]


class Space(Widget):
    def __init__(self, width: float = 0, height: float = 0) -> None:
        self._size = width, height

    def measure(self, ui: Context, width: float) -> Size:
        return self._size


class Column(Stack):
    """Spare height goes to the children that grow; with none, `justify` (0 top, 1 bottom) places the lot."""

    def __init__(self, *children: Widget | None, gap: float = 10, justify: float = 0.5) -> None:
        super().__init__(*children)
        self.gap, self.justify = gap, justify

    def measure(self, ui: Context, width: float) -> Size:
        sizes = [child.size(ui, width) for child in self.children]
        return max((w for w, _ in sizes), default=0), sum(h for _, h in sizes) + self.gap * max(0, len(sizes) - 1)

    def place(self, ui: Context, box: Box) -> None:
        self.box = box
        spare = box.h - self.size(ui, box.w)[1]
        ui.overflow |= spare < -SLACK
        shares = sum(child.grow for child in self.children)
        y = box.y if shares else box.y + spare * self.justify
        for child in self.children:
            height = child.size(ui, box.w)[1] + (max(0, spare) * child.grow / shares if shares else 0)
            child.place(ui, Box(box.x, y, box.w, height))
            y += height + self.gap


class Row(Stack):
    """Children that grow divide, by their shares, the width that the others leave."""

    def __init__(self, *children: Widget | None, gap: float = 10, justify: float = 0.5) -> None:
        super().__init__(*children)
        self.gap, self.justify = gap, justify

    def _widths(self, ui: Context, width: float) -> list[float]:
        fixed = [0 if child.grow else child.size(ui, width)[0] for child in self.children]
        spare = max(0, width - sum(fixed) - self.gap * (len(fixed) - 1))
        shares = sum(child.grow for child in self.children) or 1
        return [w + spare * child.grow / shares for w, child in zip(fixed, self.children, strict=True)]

    def measure(self, ui: Context, width: float) -> Size:
        sizes = [child.size(ui, w) for child, w in zip(self.children, self._widths(ui, width), strict=True)]
        return sum(w for w, _ in sizes) + self.gap * (len(sizes) - 1), max((h for _, h in sizes), default=0)

    def place(self, ui: Context, box: Box) -> None:
        self.box = box
        widths = self._widths(ui, box.w)
        spare = box.w - sum(widths) - self.gap * (len(widths) - 1)
        ui.overflow |= spare < -SLACK
        x = box.x + spare * self.justify
        for child, width in zip(self.children, widths, strict=True):
            child.place(ui, Box(x, box.y, width, box.h))
            x += width + self.gap


def grid(*cells: Widget, columns: int, gap: float = 10, grow: float = 0) -> Column:
    """Equal columns. With `grow`, the rows share any spare height."""
    padded = [*cells, *(Space() for _ in range(-len(cells) % columns))]
    rows = [padded[start : start + columns] for start in range(0, len(padded), columns)]
    return Column(*(Row(*(cell.grown() for cell in row), gap=gap).grown(grow) for row in rows), gap=gap)


class Padded(Stack):
    def __init__(self, child: Widget, across: float, down: float | None = None) -> None:
        super().__init__(child)
        self.across, self.down = across, across if down is None else down

    def measure(self, ui: Context, width: float) -> Size:
        w, h = self.children[0].size(ui, width - 2 * self.across)
        return w + 2 * self.across, h + 2 * self.down

    def place(self, ui: Context, box: Box) -> None:
        self.box = box
        self.children[0].place(ui, box.inset(self.across, self.down))


class Limited(Stack):
    """Centres its child in no more than this much room, unless the child needs more height."""

    def __init__(self, child: Widget, width: float = 1e5, height: float = 1e5) -> None:
        super().__init__(child)
        self.width, self.height = width, height

    def measure(self, ui: Context, width: float) -> Size:
        return self.children[0].size(ui, min(width, self.width))

    def place(self, ui: Context, box: Box) -> None:
        self.box = box
        height = min(box.h, max(self.height, self.size(ui, box.w)[1]))
        self.children[0].place(ui, box.centred(min(box.w, self.width), height))


class Group(Stack):
    """Names a set of controls in the mirror."""

    def __init__(self, name: str, child: Widget) -> None:
        super().__init__(child)
        self.name = name

    def mirror(self, ui: Context) -> list[Node]:
        return [ui.node("group", self.name, self.box, children=super().mirror(ui))]
