"""What never moves in a factory, as instances of meshes."""

from cmath import phase
from collections.abc import Iterator
from math import pi

from games.r_unit.rules.factory import FLOOR, LOW, PIT, WAYS, Cell, Factory, Place, cells_of, middle_of
from shared.maps.tiled import Thing

Tint = tuple[float, float, float]
Instance = tuple[float, ...]

SOUTH = pi / 2
WALL_M, DEPTH_M, CELLAR_M, CELLAR_MARGIN_M = 1.9, 2.5, 4, 30
SLABS, TILES, GRATING, PANELS, BELT, HAZARD, SLATS, PLAIN, CELLAR = range(1, 10)
LOOKS: dict[str, tuple[int, Tint, Tint]] = {
    "corridor": (GRATING, (0.62, 0.66, 0.72), (0.5, 0.56, 0.66)),
    "hall": (SLABS, (0.66, 0.68, 0.7), (0.52, 0.62, 0.76)),
    "store": (SLABS, (0.72, 0.62, 0.48), (0.7, 0.58, 0.4)),
    "assembly": (SLABS, (0.48, 0.64, 0.74), (0.4, 0.56, 0.78)),
    "boiler": (GRATING, (0.82, 0.55, 0.42), (0.76, 0.44, 0.34)),
    "lab": (TILES, (0.72, 0.84, 0.8), (0.5, 0.74, 0.68)),
    "control": (TILES, (0.58, 0.55, 0.8), (0.56, 0.5, 0.8)),
}
"""The pattern and colour of a room's floor, and the colour of its walls."""
FOOTPRINTS = {"machine": (2, 2), "tank": (2, 2), "pipes": (2, 1), "shelf": (2, 1), **dict.fromkeys(LOW, (1, 1))}


def model(
    place: Place, height: float = 0, heading: float = SOUTH, tint: Tint = (1, 1, 1), scale: float = 1, light: float = 0
) -> Instance:
    return place.real, height, place.imag, heading, scale, scale, scale, 0, *tint, light


def block(area: Thing, low: float, high: float, pattern: int, tint: Tint, light: float = 0) -> Instance:
    return area.x + area.w / 2, low, area.y + area.h / 2, SOUTH, area.w, high - low, area.h, pattern, *tint, light


def rectangles(cells: set[Cell]) -> Iterator[Thing]:
    """Few rectangles that cover the cells exactly."""
    for x, y in sorted(cells):
        if (x, y) in cells:
            w = h = 1
            while (x, y + h) in cells:
                h += 1
            while all((x + w, y + down) in cells for down in range(h)):
                w += 1
            cells.difference_update(cells_of(area := Thing(x, y, w, h, "", {})))
            yield area


def _props(kind: str, area: Thing) -> Iterator[tuple[Thing, Instance]]:
    """Stretched a little if they do not divide the area."""
    long, deep = FOOTPRINTS[kind]
    turned = long != deep and area.h > area.w
    across, down = (deep, long) if turned else (long, deep)
    columns, rows = max(1, round(area.w / across)), max(1, round(area.h / down))
    w, h = area.w / columns, area.h / rows
    for column in range(columns):
        for row in range(rows):
            scales = (h / long, 1, w / deep) if turned else (w / long, 1, h / deep)
            spot = Thing(area.x + column * w, area.y + row * h, w, h, "", {})
            yield spot, (spot.x + w / 2, 0, spot.y + h / 2, 0 if turned else SOUTH, *scales, 0, 1, 1, 1, 0)


def _blocks(factory: Factory) -> Iterator[tuple[Thing, Instance]]:
    things, walled = factory.things, set[Cell]()
    bridges = {cell for each in things["catwalk"] for cell in cells_of(each)}
    inner = {cell for each in things["wall"] for cell in cells_of(each)}
    for room in reversed(things["room"]):  # A wall between two rooms shows its face to the southern one.
        pattern, floor, wall = LOOKS[room.properties["look"]]
        around = {
            cell for cell in cells_of(room, 1) if (cell not in factory.room_at or cell in inner) and cell not in walled
        }
        walled |= around
        for area in rectangles({cell for cell in cells_of(room) if factory.heights[cell] != PIT} - bridges):
            yield area, block(area, -DEPTH_M, FLOOR, pattern, floor)
        for area in rectangles(around):
            yield area, block(area, -DEPTH_M, WALL_M, PANELS, wall)
    for catwalk in things["catwalk"]:
        yield catwalk, block(catwalk, -0.16, FLOOR, GRATING, (0.95, 0.8, 0.4), 0.08)
    for belt in things["conveyor"]:
        way, middle = WAYS[belt.name], middle_of(belt)
        breadth, length = (belt.h, belt.w) if way.real else (belt.w, belt.h)
        yield belt, (middle.real, 0, middle.imag, phase(way), breadth, 0.04, length, BELT, 1, 0.8, 0.2, 0.1)
    for press in things["press"]:
        yield press, block(press, 0, 0.05, HAZARD, (0.45, 0.16, 0.14), 0.1)
    width, height = (side + 2 * CELLAR_MARGIN_M for side in factory.size)
    cellar = Thing(-CELLAR_MARGIN_M, -CELLAR_MARGIN_M, width, height, "", {})
    yield cellar, block(cellar, -CELLAR_M - 0.1, -CELLAR_M, CELLAR, (1, 1, 1))


def fixed_instances(factory: Factory) -> dict[str, list[tuple[Thing, Instance]]]:
    """By mesh, each with the floor that it stands on."""
    props = {kind: [prop for area in factory.things[kind] for prop in _props(kind, area)] for kind in FOOTPRINTS}
    return {"block": list(_blocks(factory)), **props}


def cell_texture(factory: Factory, heights: dict[Cell, float]) -> bytes:
    width, height = factory.size
    texels = bytearray(b"\x00\x00\xff\xff" * (width * height))
    for (x, y), ground in heights.items():
        if ground <= FLOOR:
            texels[4 * (y * width + x) + 2 : 4 * (y * width + x) + 4] = b"\x00\x00"
    for channel, cells in enumerate((factory.dark, factory.radiation)):
        for x, y in cells & factory.room_at.keys():
            texels[4 * (y * width + x) + channel] = 255
    return bytes(texels)
