"""Proves, with the game's own camera and picker, that a fingertip fits on a region."""

from itertools import product
from math import asin, atan2, cos, dist, radians, sin, tau
from typing import NamedTuple

import numpy as np

from assets.models.shapes import Floats
from shared.scene3d.camera import Vector, dot
from shared.scene3d.orbit import FRAME, MOST_ZOOM, SMALLEST_VIEW_PX, Orbit
from shared.scene3d.picking import Picker

FINGER_PX = 30
"""The width of a fingertip's contact."""
ZOOMS = 1.2, 2, 3, 4.6, MOST_ZOOM
FINGERTIP = [(0.0, 0.0), *((cos(tau * at * 3 / 8), sin(tau * at * 3 / 8)) for at in range(8))]
AROUND = [Orbit(radians(yaw), radians(pitch)) for yaw, pitch in product(range(0, 360, 40), (-70, -35, 0, 35, 70))]
BACKS = np.array([orbit.camera.back for orbit in AROUND])
TRIED_VIEWS, TRIED_SPOTS = 18, 14
MOST_LABELS, LARGEST_LABEL = 5, 0.11


class Spot(NamedTuple):
    """A place for a region's number, and how much room there is around it."""

    point: Vector
    normal: Vector
    room: float


def finger_radius(zoom: float) -> float:
    return FINGER_PX / SMALLEST_VIEW_PX * FRAME / zoom


def holds_a_finger(picker: Picker, region: int, view: Orbit) -> bool:
    camera, radius = view.camera, finger_radius(view.zoom)
    rays = (camera.ray(view.across + x * radius, view.above + y * radius) for x, y in FINGERTIP)
    return all(picker.region(camera.eye, ray) == region for ray in rays)


def sight(picker: Picker, region: int, spot: Spot) -> Orbit | None:
    """The least magnified view that has the spot in its middle, with room for a finger."""
    x, y, z = spot.normal
    facing = [AROUND[at] for at in (-BACKS @ spot.normal).argsort()[: TRIED_VIEWS - 1]]
    for yaw, pitch, *_ in (Orbit(atan2(x, z), asin(max(-1, min(1, y)))).allowed(), *facing):
        camera = Orbit(yaw, pitch).camera
        middle = camera.project(spot.point)
        if picker.region(camera.eye, camera.ray(*middle)) != region:
            continue
        views = [Orbit(*(round(each, 4) for each in (yaw, pitch, zoom, *middle))).allowed() for zoom in ZOOMS]
        if holds_a_finger(picker, region, views[-1]):
            return next(view for view in views if holds_a_finger(picker, region, view))
    return None


def proven_spots(
    picker: Picker, region: int, corners: Floats, normals: Floats, border: Floats
) -> list[tuple[Spot, Orbit]]:
    """Places on a region's triangles where a finger fits, each with its view. The roomiest come first."""
    largest = (-np.linalg.norm(normals, axis=1)).argsort()[:120]
    weights = np.array([[2, 2, 2], [3, 3, 0], [0, 3, 3], [3, 0, 3], [4, 1, 1], [1, 4, 1], [1, 1, 4]]) / 6
    points = (weights @ corners[largest]).reshape(-1, 3)
    facing = np.repeat(normals[largest] / np.linalg.norm(normals[largest], axis=1)[:, None], len(weights), 0)
    room = np.full(len(points), 1.0)
    if len(border):
        along, offsets = border[:, 1] - border[:, 0], points[:, None] - border[:, 0]
        shares = ((offsets * along).sum(2) / (along * along).sum(1)).clip(0, 1)
        room = np.linalg.norm(offsets - shares[..., None] * along, axis=2).min(1)
    found = []
    for _ in range(TRIED_SPOTS):
        if room[best := int(room.argmax())] < 0.8 * finger_radius(MOST_ZOOM):
            break
        spot = Spot(tuple(points[best].tolist()), tuple(facing[best].tolist()), min(LARGEST_LABEL, float(room[best])))
        if view := sight(picker, region, spot):
            found.append((spot, view))
        reach = 4 * room[best] if view else 0.6 * min(0.4, room[best])
        room[np.linalg.norm(points - points[best], axis=1) < np.where(facing @ facing[best] > 0.4, reach, 0.02)] = 0
    return found


def spread(candidates: list[Spot]) -> list[Spot]:
    """Where to write a region's number: once on each side of it."""
    chosen: list[Spot] = []
    for spot in candidates:
        clear = all(dist(spot.point, each.point) > 0.7 or dot(spot.normal, each.normal) < 0.2 for each in chosen)
        if clear and spot.room > 0.45 * candidates[0].room:
            chosen.append(spot)
    return chosen[:MOST_LABELS]
