"""Joins a model file's parts into one surface, with nothing left inside it."""

from collections.abc import Iterator
from typing import NamedTuple

import manifold3d
import numpy as np
from scipy.spatial.transform import Rotation

from assets.models.shapes import SHAPES, Floats, Numbers, Solid, Table

PART_KEYS = {
    *("name", "shape", "colour", "split", "at", "turn", "scale", "copies", "around", "mirror", "cut", "paint"),
    *("rings", "across", "closed", "sides", "profile", "bands", "radius", "outline", "middle", "depth", "flat"),
    *("points", "symmetric", "size", "bevel"),
}


class Surface(NamedTuple):
    corners: Floats
    """Three points for each triangle."""
    colours: Numbers
    """Each triangle's place in the palette."""
    labels: list[str]
    """Touching triangles of one label and colour make a region."""
    palette: dict[str, str]
    """Names, and their colours as #rrggbb."""


class Face(NamedTuple):
    part: str
    label: str
    colour: str


def _placed(points: Floats, how: Table) -> Floats:
    turned = Rotation.from_euler("xyz", how.get("turn", [0, 0, 0]), degrees=True).apply(points * how.get("scale", 1))
    return np.asarray(turned + how.get("at", 0))


def _copies(part: Table, solid: Solid) -> Iterator[tuple[Floats, object]]:
    """Each copy's points and colour."""
    around = part.get("around", 1)
    for copy in part.get("copies", [{}]):
        points = _placed(_placed(solid.points, part), copy)
        for step in range(around):
            turned = _placed(points, {"turn": [0, 360 * step / around, 0]})
            for flip in (1, -1) if part.get("mirror") else (1,):
                yield turned * [flip, 1, 1], copy.get("colour", part.get("colour"))


def _colour(choice: object, cell: list[int]) -> str:
    """One name, a list by band, or a list of lists by band and side. Lists repeat."""
    for index in cell:
        choice = choice[index % len(choice)] if isinstance(choice, list) else choice
    return str(choice)


def _solids(part: Table, faces: list[Face], palette: dict[str, str]) -> Iterator[manifold3d.Manifold]:
    if unknown := part.keys() - PART_KEYS:
        raise ValueError(f"unknown key {min(unknown)!r}")
    solid = SHAPES[part["shape"]](part)
    for number, (points, colours) in enumerate(_copies(part, solid)):
        inside_out = np.linalg.det(points[solid.triangles]).sum() < 0
        triangles = solid.triangles[:, ::-1] if inside_out else solid.triangles
        ids = np.arange(len(triangles), dtype=np.uint64) + len(faces)
        for cell in solid.cells.tolist():
            group = [index // size if size else 0 for index, size in zip(cell, part.get("split", [0, 0]), strict=True)]
            faces.append(Face(part["name"], f"{part['name']}.{number}.{group[0]}.{group[1]}", _colour(colours, cell)))
            if faces[-1].colour not in palette:
                raise ValueError(f"the colour {faces[-1].colour!r} is not in [colours]")
        mesh = manifold3d.Mesh64(np.ascontiguousarray(points), np.ascontiguousarray(triangles, np.uint64), face_id=ids)
        if (made := manifold3d.Manifold(mesh)).is_empty():
            raise ValueError("it is not a closed solid")
        yield made


def _triangles(solid: manifold3d.Manifold) -> tuple[Floats, list[int]]:
    mesh = solid.to_mesh64()
    return np.array(mesh.vert_properties)[np.array(mesh.tri_verts, int)], list(mesh.face_id)


def assemble(model: Table) -> Surface:
    palette, faces = model["colours"], list[Face]()
    body, stencils = manifold3d.Manifold(), []
    for part in model["part"]:
        try:
            for solid in _solids(part, faces, palette):
                if "paint" in part:
                    stencils.append((solid, faces[-1], part["paint"]))
                else:
                    body = body - solid if part.get("cut") else body + solid
        except (KeyError, ValueError, TypeError, IndexError) as error:
            problem = f"missing or unknown {error}" if isinstance(error, KeyError) else error
            raise ValueError(f"part {part.get('name', '?')!r}: {problem}") from error
    # A stencil splits the body, and relabels the faces inside it. Its own faces are then thrown away.
    pieces: list[tuple[manifold3d.Manifold, list[tuple[Face, list[str]]]]] = [(body, [])]
    for stencil, face, parts in stencils:
        halves = [(piece.split(stencil), coats) for piece, coats in pieces]
        pieces = [(inside, [(face, parts), *coats]) for (inside, _), coats in halves if not inside.is_empty()]
        pieces += [(outside, coats) for (_, outside), coats in halves if not outside.is_empty()]
    hidden, corners, shown = {face.part for _, face, _ in stencils}, [], []
    for piece, coats in pieces:
        for triangle, number in zip(*_triangles(piece), strict=True):
            if (own := faces[number]).part not in hidden:
                corners.append(triangle)
                shown.append(next((coat for coat, parts in coats if own.part in parts), own))
    colours = np.array([list(palette).index(face.colour) for face in shown])
    return Surface(np.array(corners), colours, [face.label for face in shown], palette)
