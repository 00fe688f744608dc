"""Reads someone's own coloured glTF, OBJ or PLY as a surface."""

import logging
import math
from pathlib import Path
from typing import Any

import numpy as np
import trimesh
from PIL import Image

from assets.models import packing, pages, sighting
from assets.models.assembly import Surface
from assets.models.portrait import nearest_triangles, normals_of
from assets.models.shapes import Floats, Numbers

FORMATS = ".glb", ".gltf", ".obj", ".ply"
MOST_BYTES, MOST_TRIANGLES = 30 * 2**20, 40_000
TEXTURED_TRIANGLES = 24_000
MOST_COLOURS, MOST_PATCHES = 14, 400
ALIKE = 18
"""Colours closer than this in every channel count as one."""
LOOKING_PX = 400


def _to_srgb(linear: Floats) -> Floats:
    return np.where(linear < 0.0031308, 12.92 * linear, 1.055 * np.maximum(linear, 0) ** (1 / 2.4) - 0.055)


def _texture(mesh: Any) -> Image.Image | None:
    if mesh.visual.kind != "texture" or mesh.visual.uv is None or not len(mesh.visual.uv):
        return None
    image = getattr(mesh.visual.material, "baseColorTexture", None) or getattr(mesh.visual.material, "image", None)
    return image if isinstance(image, Image.Image) else None


def _face_colours(mesh: Any, linear: bool) -> Floats:
    """From 0 to 1, in sRGB. glTF's factors and vertex colours are linear; its textures are not."""
    visual, tint, texel = mesh.visual, np.ones((len(mesh.faces), 3)), np.ones(3)
    if visual.kind == "texture":
        material = visual.material
        factor = getattr(material, "baseColorFactor" if linear else "diffuse", None)
        if image := _texture(mesh):
            texel = trimesh.visual.color.uv_to_color(visual.uv[mesh.faces].mean(1) % 1, image)[:, :3] / 255
        if factor is not None and (linear or not image):
            tint *= factor[:3] / 255
        if len(painted := visual.vertex_attributes.get("color", ())) == len(mesh.vertices):
            tint *= trimesh.visual.color.to_rgba(painted)[mesh.faces, :3].mean(1) / 255
    elif visual.kind is not None:
        tint = visual.face_colors[:, :3] / 255
    return np.asarray((_to_srgb(tint) if linear else tint) * texel)


def _load(path: Path) -> tuple[Floats, Numbers]:
    if path.suffix.lower() not in FORMATS:
        raise ValueError(f"only {', '.join(FORMATS)} files can be read")
    if path.stat().st_size > MOST_BYTES:
        raise ValueError(f"it is larger than {MOST_BYTES // 2**20} MB")
    logging.getLogger("trimesh").setLevel(logging.CRITICAL)
    try:
        scene: Any = trimesh.load_scene(path, process=False)
        placed = [(matrix, scene.geometry[name]) for matrix, name in map(scene.graph.get, scene.graph.nodes_geometry)]
        meshes = [(matrix, mesh) for matrix, mesh in placed if isinstance(mesh, trimesh.Trimesh) and len(mesh.faces)]
        count = sum(len(mesh.faces) for _, mesh in meshes)
        if 0 < count <= MOST_TRIANGLES:
            # A face takes one colour, so a texture needs small faces to show on.
            for _ in range(min(5, int(math.log(max(1, TEXTURED_TRIANGLES / count), 4)))):
                meshes = [(matrix, mesh.subdivide() if _texture(mesh) else mesh) for matrix, mesh in meshes]
            corners = np.concatenate(
                [trimesh.transform_points(mesh.vertices, matrix)[mesh.faces] for matrix, mesh in meshes]
            )
            colours = np.concatenate([_face_colours(mesh, path.suffix.lower() in FORMATS[:2]) for _, mesh in meshes])
    except Exception as error:  # Its readers fail in as many ways as a file can be broken.
        raise ValueError(
            f"it is damaged, or a file that it needs is not beside it ({type(error).__name__}: {error})"
        ) from error
    if count > MOST_TRIANGLES:
        raise ValueError(f"it has {count} triangles, and the limit is {MOST_TRIANGLES}; decimate it first")
    if not count or not (real := np.isfinite(corners).all((1, 2)) & normals_of(corners).any(1)).any():
        raise ValueError("it has no surface: it is empty, only points or lines, or compressed with Draco")
    return packing.in_unit_ball(corners[real]), np.round(255 * colours[real]).astype(np.int64)


def _outside(corners: Floats) -> tuple[Floats, Numbers]:
    """The triangles that can be seen, each turned to face where it is seen from, and their numbers."""
    normals, votes, seen = normals_of(corners), np.zeros(len(corners)), np.zeros(len(corners), bool)
    for camera in (orbit.camera for orbit in sighting.AROUND):
        pixels = np.bincount(nearest_triangles(corners, camera, LOOKING_PX).ravel() + 1, minlength=len(corners) + 1)[1:]
        votes += pixels * np.sign(((camera.eye - corners[:, 0]) * normals).sum(1))
        seen |= pixels > 0
    pairs = pages.shared_edges(corners)[0]
    for _ in range(2):  # A sliver may slip between the pixels.
        seen[pairs[seen[pairs].any(1)]] = True
    return np.where((votes < 0)[:, None, None], corners[:, ::-1], corners)[seen], np.flatnonzero(seen)


def _palette(shades: Numbers, areas: Floats) -> Numbers:
    found = np.unique(shades, axis=0)
    if len(found) > MOST_COLOURS:
        by_area = shades[np.searchsorted(areas.cumsum(), np.linspace(0, areas.sum() * 0.9999, 20_000))]
        image = Image.fromarray(by_area[None].astype(np.uint8)).quantize(
            MOST_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=3
        )
        found = np.unique(np.array(image.convert("RGB"))[0], axis=0).astype(np.int64)
    kept: list[Numbers] = []
    for colour in found:
        kept += [colour] if all(np.abs(colour - other).max() >= ALIKE for other in kept) else []
    return np.array(kept)


def _calm(colours: Numbers, pairs: Numbers, areas: Floats) -> Numbers:
    """While there are too many patches, the smallest take the colour of their largest neighbour."""
    while (patch_of := pages.patches(pairs, colours)).max() >= MOST_PATCHES:
        sizes, colour_of = np.bincount(patch_of, areas), np.zeros(patch_of.max() + 1, np.int64)
        colour_of[patch_of] = colours
        small, large = np.concatenate([patch_of[pairs], patch_of[pairs][:, ::-1]]).T
        merging = np.flatnonzero((sizes[small] < np.sort(sizes)[-MOST_PATCHES + 1]) & (sizes[large] > sizes[small]))
        if not len(merging):
            break
        merging = merging[sizes[large[merging]].argsort()]
        colour_of[small[merging]] = colour_of[large[merging]]
        if (colour_of[patch_of] == colours).all():
            break
        colours = colour_of[patch_of]
    return colours


def read(path: Path, *, drop_buried: bool = False) -> Surface:
    corners, shades = _load(path)
    if drop_buried:
        corners, kept = _outside(corners)
        shades = shades[kept]
    areas = np.linalg.norm(normals_of(corners), axis=1)
    palette = _palette(shades, areas)
    if len(palette) < 2:
        raise ValueError(
            "it has no colours, or only one; export its materials, texture or vertex colours, "
            "and keep any .mtl and image beside it"
        )
    colours = _calm(((shades[:, None] - palette) ** 2).sum(2).argmin(1), pages.shared_edges(corners)[0], areas)
    names = {f"cor {at}": "#{:02x}{:02x}{:02x}".format(*colour) for at, colour in enumerate(palette.tolist(), 1)}
    return Surface(corners, colours, ["mesh"] * len(corners), names)


def as_ply(surface: Surface) -> bytes:
    points = surface.corners.reshape(-1, 3)
    colours = packing.shades(surface.palette, surface.colours)
    mesh: Any = trimesh.Trimesh(points, np.arange(len(points)).reshape(-1, 3), face_colors=colours)
    return bytes(mesh.export(file_type="ply"))
