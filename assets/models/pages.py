"""Makes a colouring page of a surface: its regions, their numbers, their borders and a proven view of each."""

import hashlib
from collections import Counter
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from assets.models import packing, sighting
from assets.models.assembly import Surface
from assets.models.portrait import normals_of
from assets.models.shapes import Floats, Numbers
from shared.scene3d.camera import Vector
from shared.scene3d.orbit import Orbit
from shared.scene3d.picking import Picker

MOST_REGIONS = 1500
SHARP = 0.4
"""The cosine of a crease that a number must not lie across."""


class Region(NamedTuple):
    key: str
    """The same in later builds for as long as its part keeps its name and colour."""
    colour: int
    point: Vector
    view: Orbit
    """One in which a finger fits around that point."""
    spots: list[sighting.Spot]


class Page(NamedTuple):
    corners: Floats
    shades: Numbers
    region_of: Numbers
    nodes: bytes
    regions: list[Region]
    palette: dict[str, str]
    borders: Floats
    """Two points for each edge between regions."""
    border_regions: Numbers
    riders: list[str]
    """The labels of patches too small or too hidden to tap. Each is painted along with the nearest region."""


def shared_edges(corners: Floats) -> tuple[Numbers, Floats]:
    """The pairs of triangles that share an edge, and that edge's ends."""
    points, numbered = np.unique(corners.reshape(-1, 3).round(5) + 0.0, axis=0, return_inverse=True)
    edges = np.sort(numbered.reshape(-1, 3)[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2))
    order = np.lexsort(edges.T)
    edges, owners = edges[order], order // 3
    twice = np.flatnonzero((edges[1:] == edges[:-1]).all(1) & (edges[1:, 0] != edges[1:, 1]))
    return np.stack([owners[twice], owners[twice + 1]], 1), points[edges[twice]]


def patches(pairs: Numbers, kinds: Numbers) -> Numbers:
    """Numbers the groups of touching triangles of one kind."""
    joined = pairs[kinds[pairs[:, 0]] == kinds[pairs[:, 1]]]
    graph = coo_array((np.ones(len(joined)), tuple(joined.T)), shape=(len(kinds), len(kinds)))
    return np.asarray(connected_components(graph, directed=False)[1], np.int64)


def _adopt_riders(region_of: Numbers, pairs: Numbers, middles: Floats) -> None:
    while len(edge := pairs[(region_of[pairs] < 0).sum(1) == 1]):
        patch_side = region_of[edge].argmin(1)
        region_of[edge[np.arange(len(edge)), patch_side]] = region_of[edge].max(1)
    if (apart := region_of < 0).any():
        region_of[apart] = region_of[~apart][KDTree(middles[~apart]).query(middles[apart])[1]]


def make_page(surface: Surface) -> Page:
    corners = packing.in_unit_ball(surface.corners)
    order, nodes = packing.box_tree(corners)
    corners, colours, labels = corners[order], surface.colours[order], np.array(surface.labels)[order]
    normals, (pairs, ends), shades = (
        normals_of(corners),
        shared_edges(corners),
        packing.shades(surface.palette, colours),
    )
    patch_of = patches(pairs, np.unique(labels, return_inverse=True)[1] * len(surface.palette) + colours)
    apart = patch_of[pairs[:, 0]] != patch_of[pairs[:, 1]]
    picker, names = Picker(packing.vertices(corners, patch_of, shades), nodes), list(surface.palette)
    solid, facing = np.asarray(normals.any(1)), normals / (np.linalg.norm(normals, axis=1, keepdims=True) + 1e-20)
    apart |= solid[pairs].all(1) & ((facing[pairs[:, 0]] * facing[pairs[:, 1]]).sum(1) < SHARP)
    sides, borders = patch_of[pairs[apart]], ends[apart]
    members = [np.flatnonzero(patch_of == patch) for patch in range(patch_of.max() + 1)]
    regions, riders, region_of, uses = list[Region](), [], np.full(len(corners), -1), Counter[str]()

    def place(patch: int) -> tuple[int, str, list[float]]:
        return (
            colours[members[patch][0]],
            labels[members[patch][0]],
            corners[members[patch]].mean((0, 1)).round(2).tolist(),
        )

    for patch in sorted(range(len(members)), key=place):
        (colour, label, _), inside = place(patch), members[patch][solid[members[patch]]]
        border = borders[(sides == patch).any(1)]
        seen = sighting.proven_spots(picker, patch, corners[inside], normals[inside], border) if len(inside) else []
        if not seen:
            riders.append(str(label))
            continue
        uses[name := f"{label} {names[colour]}"] += 1
        key = hashlib.sha256(f"{name} {uses[name]}".encode()).hexdigest()[:7]
        numbered = sighting.spread([spot for spot, _ in seen])
        spot, view = min(seen, key=lambda each: each[1].zoom)
        region_of[members[patch]] = len(regions)
        regions.append(Region(key, int(colour), spot.point, view, numbered))
    if len(regions) > MOST_REGIONS:
        raise ValueError(f"it has {len(regions)} regions, and the limit is {MOST_REGIONS}")
    if not regions:
        raise ValueError("no part of it is large enough to tap")
    rider = region_of < 0
    _adopt_riders(region_of, pairs, corners.mean(1))
    whole_patch = np.zeros(len(members), int)
    whole_patch[patch_of] = region_of
    region_of[rider] = whole_patch[patch_of[rider]]
    used = sorted({region.colour for region in regions})
    regions = [region._replace(colour=used.index(region.colour)) for region in regions]
    palette = {names[colour]: surface.palette[names[colour]] for colour in used}
    between = region_of[pairs[:, 0]] != region_of[pairs[:, 1]]
    return Page(corners, shades, region_of, nodes, regions, palette, ends[between], region_of[pairs[between]], riders)
