"""Checks the levels at build time."""

from pathlib import Path

from games.cancao_dos_sonhos.rules.level import read_level
from web.builder.maps import baked_maps
from web.builder.project import Baked


def bake(content: Path) -> Baked:
    return baked_maps(content / "levels", read_level)
