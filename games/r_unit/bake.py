"""Checks the factories and makes the meshes at build time."""

import json
import tomllib
from pathlib import Path
from typing import Any, cast

from games.r_unit.rules.factory import Factory
from shared.maps.tiled import properties
from web.builder import cache
from web.builder.maps import baked_maps
from web.builder.project import ROOT, Baked

MESH_REACH_M = 4
"""What a stored coordinate of 1 stands for. The shader has the same number."""


def _make(source: Path, entry: Path) -> None:
    import numpy as np  # Slow to import, and a warm build needs none of these.

    from assets.models import assembly, packing

    surface = assembly.assemble(tomllib.loads(source.read_text("utf-8")))
    glows = np.array([name.startswith("glow") for name in surface.palette], np.int64)[surface.colours]
    shades = packing.shades(surface.palette, surface.colours)
    (entry / "mesh").write_bytes(packing.vertices(surface.corners / MESH_REACH_M, glows, shades))


def bake(content: Path) -> Baked:
    sources = sorted(content.glob("models/*.toml"))
    entries = cache.cached_each("meshes", sources, _make, Path(__file__), *sorted(ROOT.glob("assets/models/*.py")))
    meshes = {source.stem: (entry / "mesh").read_bytes() for source, entry in zip(sources, entries, strict=True)}
    baked = baked_maps(content / "factories", Factory)
    maps = cast("dict[str, dict[str, Any]]", baked.data["maps"])
    names = sorted(maps, key=lambda name: properties(maps[name])["position"])
    data = {
        "titles": {name: properties(maps[name])["title"] for name in names},
        "meshes": [[name, len(mesh)] for name, mesh in meshes.items()],
    }
    late = {f"map-{name}": json.dumps(maps[name], separators=(",", ":")).encode() for name in names}
    return baked._replace(data=data, late={**late, "meshes": b"".join(meshes.values())})
