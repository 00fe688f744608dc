"""Triangles as the bytes that the GPU and `shared.scene3d.picking` read."""

import numpy as np

from assets.models.shapes import Floats, Numbers
from shared.draw.geometry import rgb
from shared.scene3d.picking import NODE, UNIT

LEAF_TRIANGLES = 3
ROUNDING = 255
"""Boxes grow by up to this much, which leaves half of their bytes constant for gzip."""
VERTEX = np.dtype([("position", "<i2", 3), ("region", "<u2"), ("colour", "u1", 4)])


def in_unit_ball(corners: Floats) -> Floats:
    """Centred, scaled, and rounded to what 16 bits hold."""
    points = corners.reshape(-1, 3)
    centred = corners - (points.min(0) + points.max(0)) / 2
    return np.asarray(np.round(centred / np.linalg.norm(centred, axis=2).max() * UNIT) / UNIT)


def shades(palette: dict[str, str], colours: Numbers) -> Numbers:
    return np.array([rgb(text) for text in palette.values()])[colours]


def vertices(corners: Floats, regions: Numbers, colours: Numbers) -> bytes:
    packed = np.zeros(corners.shape[:2], VERTEX)
    packed["position"], packed["region"] = np.round(corners * UNIT), regions[:, None]
    packed["colour"][..., :3] = colours[:, None]
    return packed.tobytes()


def box_tree(corners: Floats) -> tuple[Numbers, bytes]:
    """The order in which the triangles must be stored, and the nodes over them."""
    whole = np.round(corners * UNIT).astype(int)
    low, high, middles = whole.min(1), whole.max(1), whole.sum(1)
    order, spans, nodes = np.arange(len(corners)), [(0, len(corners))], []
    for start, end in spans:
        inside = order[start:end]
        bounds = *(low[inside].min(0) & ~ROUNDING), *(high[inside].max(0) | ROUNDING)
        if end - start <= LEAF_TRIANGLES:
            nodes.append(NODE.pack(*bounds, start, end - start))
        else:
            nodes.append(NODE.pack(*bounds, len(spans), 0))
            order[start:end] = inside[middles[inside, np.ptp(middles[inside], axis=0).argmax()].argsort(kind="stable")]
            spans += [(start, (start + end) // 2), ((start + end) // 2, end)]
    return order, b"".join(nodes)


def lines(ends: Floats, regions: Numbers) -> bytes:
    """Each end is a position and one of the two regions that the line parts."""
    return np.concatenate([np.round(ends * UNIT), regions[..., None]], axis=2).astype("<i2").tobytes()


def rows(values: list[list[float]]) -> bytes:
    return np.array(values, "<f4").tobytes()
