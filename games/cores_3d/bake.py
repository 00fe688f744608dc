"""Makes the colouring pages at build time: ours, and any in the current folder's modelos/."""

import json
import tomllib
from math import radians
from pathlib import Path

from games.cores_3d import MANIFEST
from games.cores_3d.rules.page import pack
from games.cores_3d.rules.records import PAINTED
from shared.scene3d.orbit import Orbit
from web.builder import cache
from web.builder.project import OWN_MODELS, ROOT, Baked
from web.builder.steps import BuildError

THUMBNAIL_PX = 384
FIRST_VIEW = 25, 15


def _make(source: Path, entry: Path) -> None:
    from assets.models import assembly, importing, packing, pages, portrait  # Slow, and a warm build needs none.

    model = tomllib.loads(source.read_text("utf-8-sig"))
    try:
        about = {"number": int(model["number"]), "title": str(model["title"])}
        page = pages.make_page(
            importing.read(source.with_name(model["mesh"])) if "mesh" in model else assembly.assemble(model)
        )
    except KeyError as error:
        raise ValueError(f"it needs {error}") from error
    view = Orbit(*map(radians, model.get("view", FIRST_VIEW)))
    extent = max(abs(each) for corner in page.corners[:, 0].tolist() for each in view.camera.project(corner))
    view = view._replace(zoom=min(1.3, max(1, 0.97 / extent)))
    regions = [[each.colour, each.view, each.point] for each in page.regions]
    header = {
        "palette": list(page.palette.items()),
        "regions": regions,
        "view": view,
        "floor": page.corners[..., 1].min(),
    }
    labels = [
        [*spot.point, spot.room, *spot.normal, at] for at, region in enumerate(page.regions) for spot in region.spots
    ]
    buffers = (
        packing.vertices(page.corners, page.region_of, page.shades),
        page.nodes,
        packing.lines(page.borders, page.border_regions),
        packing.rows(labels),
    )
    (entry / "page").write_bytes(pack(header, buffers))
    (entry / "about").write_text(json.dumps({**about, "keys": " ".join(region.key for region in page.regions)}))
    portrait.portrait(page.corners, page.shades, view.camera, THUMBNAIL_PX).save(entry / "thumbnail.png")


def bake(content: Path) -> Baked:
    sources = [*sorted(content.glob("models/*.toml")), *sorted(OWN_MODELS.resolve().glob("*.toml"))]
    tools = (
        Path(__file__),
        *sorted(ROOT.glob("assets/models/*.py")),
        *(ROOT / f"shared/scene3d/{name}.py" for name in ("camera", "orbit", "picking")),
    )
    gallery, late, pictures = [], {}, {}
    for source, entry in zip(sources, cache.cached_each("models", sources, _make, *tools), strict=True):
        gallery.append(about := json.loads((entry / "about").read_bytes()))
        if (name := f"model-{about['number']}") in late:
            raise BuildError(
                f"{source}: another model has the number {about['number']}.", "Give it one that was never used."
            )
        late[name], pictures[name] = (entry / "page").read_bytes(), entry / "thumbnail.png"
    gallery.sort(key=lambda about: len(about["keys"]))
    numberings = {f"{MANIFEST.slug}.{about['number']}/{PAINTED.name}": about["keys"].split() for about in gallery}
    return Baked({"gallery": gallery}, late, pictures, "".join(about["title"] for about in gallery), numberings)
