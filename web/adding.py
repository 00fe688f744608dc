"""`quintal add-model`: makes a colouring page of someone's own model."""

import json
import re
from pathlib import Path

from assets.models import importing, pages
from shared.saves.profiles import clean_name, folded
from web.builder import cache
from web.builder.project import OWN_MODELS
from web.builder.steps import BuildError, console, step

FIRST_OWN_NUMBER, OWN_NUMBERS = 1000, 2**24


def add_model(file: Path, title: str | None) -> None:
    title = clean_name(title or re.sub(r"[-_]+", " ", file.stem).capitalize()) or "Meu modelo"
    try:
        with step(f"Reading {file}"):
            surface = importing.read(file, drop_buried=True)
            page, mesh = pages.make_page(surface), importing.as_ply(surface)
    except (ValueError, OSError) as error:
        problem = error.strerror if isinstance(error, OSError) else error
        raise BuildError(f"Cannot use {file}: {problem}.", "Nothing was added.") from error
    # Both follow from the mesh, so that adding it again keeps a child's progress, and another never takes its place.
    key = cache.digest(mesh)
    name, number = (
        f"{re.sub(r'[^a-z0-9]+', '-', folded(file.stem))[:40].strip('-') or 'modelo'}-{key[:6]}",
        FIRST_OWN_NUMBER + int(key, 16) % OWN_NUMBERS,
    )
    OWN_MODELS.mkdir(exist_ok=True)
    for twin in OWN_MODELS.glob(f"*-{key[:6]}.ply"):
        name = twin.stem
    (OWN_MODELS / f"{name}.ply").write_bytes(mesh)
    about = (
        f'title = {json.dumps(title, ensure_ascii=False)}\nnumber = {number}\nmesh = "{name}.ply"\nview = [25, 15]\n'
    )
    (OWN_MODELS / f"{name}.toml").write_text(about, "utf-8")
    console.print(
        f"{title}: {len(page.regions)} regions in {len(page.palette)} colours, saved as {OWN_MODELS / name}.toml",
        markup=False,
    )
    console.print("Build or serve from this folder to see it in the gallery.")
