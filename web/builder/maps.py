"""Checks a game's Tiled maps at build time, with the game's own reader."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from web.builder.project import Baked
from web.builder.steps import BuildError


def baked_maps(folder: Path, read: Callable[[str, dict[str, Any]], object]) -> Baked:
    """Gives the game the data "maps": each file's map by its name."""
    maps = {}
    for path in sorted(folder.glob("*.json")):
        try:
            maps[path.stem] = json.loads(path.read_bytes())
            read(path.stem, maps[path.stem])
        except (ValueError, KeyError) as error:
            problem = f"something lacks {error}" if isinstance(error, KeyError) else error
            raise BuildError(f"{path}: {problem}.", "Correct that map and build again.") from error
    return Baked(data={"maps": maps}, text=json.dumps(maps, ensure_ascii=False))
