"""The solids that a part can be. Each triangle knows its band and side, by which it is coloured and split."""

from itertools import product
from typing import Any, NamedTuple

import manifold3d
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Numbers = NDArray[np.int64]
Table = dict[str, Any]


class Solid(NamedTuple):
    points: Floats
    triangles: Numbers
    cells: Numbers
    """The band and side of each triangle."""


def _skin(rings: list[Floats], closed: bool = False) -> Solid:
    """Joins rings of points into a tube. A ring may be one point; any other at an end gets a cap."""
    sides, last = max(map(len, rings)), len(rings) - 2
    bands = list(range(len(rings) - 1 + closed))
    if not closed and len(rings[0]) > 1:
        rings, bands = [rings[0].mean(0, keepdims=True), *rings], [0, *bands]
    if not closed and len(rings[-1]) > 1:
        rings, bands = [*rings, rings[-1].mean(0, keepdims=True)], [*bands, last]
    starts = np.cumsum([0, *map(len, rings)])
    triangles, cells = [], []
    for (at, band), side in product(enumerate(bands), range(sides)):
        near, far = ([starts[r] + s % len(rings[r]) for s in (side, side + 1)] for r in (at, (at + 1) % len(rings)))
        for corners in ((near[0], near[1], far[1]), (near[0], far[1], far[0])):
            if len(set(corners)) == 3:
                triangles.append(corners)
                cells.append((band, side))
    return Solid(np.concatenate(rings), np.array(triangles), np.array(cells))


def _ring(centre: Floats, across: Floats, toward: Floats, sides: int) -> Floats:
    """The middle of side 0 lies along `toward`."""
    if not across.any() and not toward.any():
        return centre[None]
    angles = (np.arange(sides)[:, None] - 0.5) * 2 * np.pi / sides
    return np.asarray(centre + np.sin(angles) * across + np.cos(angles) * toward)


def _unit(vector: Floats) -> Floats:
    length = np.linalg.norm(vector)
    if length < 1e-9:
        raise ValueError("two rings are at one place, or the spine runs along `across`")
    return vector / length


def loft(part: Table) -> Solid:
    rows, closed = part["rings"], part.get("closed", False)
    spine = np.array([row[:3] for row in rows], float)
    across, rings = np.array(part.get("across", [1, 0, 0]), float), []
    for at, row in enumerate(rows):
        before, after = (at - 1, (at + 1) % len(rows)) if closed else (max(0, at - 1), min(len(rows) - 1, at + 1))
        along = _unit(spine[after] - spine[before])
        across = _unit(across - along * (across @ along))
        rings.append(_ring(spine[at], across * row[3], np.cross(along, across) * row[-1], part.get("sides", 8)))
    return _skin(rings, closed)


def lathe(part: Table) -> Solid:
    x, y, z = np.eye(3)
    rings = [_ring(y * height, x * radius, z * radius, part.get("sides", 10)) for radius, height in part["profile"]]
    return _skin(rings, part.get("closed", False))


def ball(part: Table) -> Solid:
    angles = np.linspace(0, np.pi, part.get("bands", 6) + 1)
    solid = lathe({**part, "profile": np.stack([np.sin(angles).round(9), -np.cos(angles)], 1)})
    return solid._replace(points=solid.points * part["radius"])


def pillow(part: Table) -> Solid:
    outline = np.array([[*point, 0][:3] for point in part["outline"]], float)
    middle = np.array([*part["middle"], 0][:3], float) if "middle" in part else outline.mean(0)
    lift, inset = np.array([0, 0, part["depth"] / 2]), middle + (outline - middle) * part.get("flat", 0)
    face = inset if part.get("flat") else middle[None]
    return _skin([face + lift, outline, face - lift])


def _whole(solid: manifold3d.Manifold) -> Solid:
    mesh = solid.to_mesh()
    points, triangles = np.array(mesh.vert_properties[:, :3], float), np.array(mesh.tri_verts, np.int64)
    if not len(triangles):
        raise ValueError("it has no volume")
    normals = np.cross(*(points[triangles[:, corner]] - points[triangles[:, 0]] for corner in (1, 2)))
    axis = np.abs(normals * [1, 1.01, 1.02]).argmax(1)
    facing = np.array([[1, 3], [4, 5], [0, 2]])[axis, (normals[np.arange(len(axis)), axis] < 0).astype(int)]
    return Solid(points, triangles, np.stack([np.zeros_like(facing), facing], 1))


def slab(part: Table) -> Solid:
    either_way = (manifold3d.CrossSection([part["outline"][::way]]) for way in (1, -1))
    section = max(either_way, key=lambda each: each.area())
    return _whole(section.extrude(part["depth"]).translate((0, 0, -part["depth"] / 2)))


def hull(part: Table) -> Solid:
    points = np.array(part["points"], float)
    both = np.concatenate([points, points * [-1, 1, 1]]) if part.get("symmetric") else points
    return _whole(manifold3d.Manifold.hull_points(both))


def box(part: Table) -> Solid:
    half, cut = np.array(part["size"]) / 2, part.get("bevel", 0) * (1 - np.eye(3))
    return hull(
        {"points": [signs * (half - each) for signs in np.array([*product((-1, 1), repeat=3)]) for each in cut]}
    )


SHAPES = {shape.__name__: shape for shape in (loft, lathe, ball, pillow, slab, hull, box)}
