"""Draws a mesh with numpy, for thumbnails: a build has no GPU."""

import numpy as np
from PIL import Image

from assets.models.shapes import Floats, Numbers
from shared.scene3d.camera import Camera

OVERSAMPLING = 2
MARGIN = 1.06


def normals_of(corners: Floats) -> Floats:
    """Each is twice as long as its triangle's area."""
    return np.asarray(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))


def nearest_triangles(corners: Floats, camera: Camera, side: int) -> Numbers:
    """Which triangle shows at each pixel of a square that just holds the mesh, or -1."""
    seen = (corners - camera.eye) @ np.array([camera.right, camera.up, camera.back]).T
    nearness = -1 / seen[..., 2]
    flat = seen[..., :2] * nearness[..., None] * [1, -1]
    low, high = flat.min((0, 1)), flat.max((0, 1))
    flat = (flat - (low + high) / 2) / (high - low).max() / MARGIN * side + side / 2 - 0.5
    first = np.ceil(flat.min(1)).astype(int)
    size = np.floor(flat.max(1)).astype(int) - first + 1
    counts = size.prod(1)
    which = np.repeat(np.arange(len(corners)), counts)
    row, column = np.divmod(np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts, counts), size[which, 0])
    x, y = first[which, 0] + column, first[which, 1] + row
    across, down = flat[which, :, 0] - x[:, None], flat[which, :, 1] - y[:, None]
    weights = across[:, [1, 2, 0]] * down[:, [2, 0, 1]] - across[:, [2, 0, 1]] * down[:, [1, 2, 0]]
    total = weights.sum(1)
    inside = np.flatnonzero((weights * total[:, None] >= 0).all(1) & (total != 0))
    inside = inside[((weights[inside] * nearness[which[inside]]).sum(1) / total[inside]).argsort()]
    shown = np.full((side, side), -1)
    shown[y[inside], x[inside]] = which[inside]
    return shown


def portrait(corners: Floats, colours: Numbers, camera: Camera, side: int) -> Image.Image:
    shown, normals = nearest_triangles(corners, camera, side * OVERSAMPLING), normals_of(corners)
    normals *= np.sign(((camera.eye - corners[:, 0]) * normals).sum(1))[:, None]
    light = np.array([-0.36, 0.62, 0.7]) @ np.array([camera.right, camera.up, camera.back])
    lit = colours * (0.8 + 0.22 * normals @ light / (np.linalg.norm(normals, axis=1) + 1e-12))[:, None]
    pixels = np.concatenate([np.c_[lit.clip(0, 255), np.full(len(lit), 255)], np.zeros((1, 4))])[shown]
    return Image.fromarray(pixels.astype(np.uint8)).resize((side, side), Image.Resampling.LANCZOS)
