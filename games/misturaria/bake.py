"""Checks the catalogue and the diorama at build time, and works out what follows from them."""

import tomllib
from pathlib import Path
from typing import Any, NoReturn

from PIL import Image

from games.misturaria.rules.catalogue import ERAS, pair
from games.misturaria.rules.diorama import MASK_SIDE, MOTIONS
from web.builder import media
from web.builder.project import Baked
from web.builder.steps import BuildError

Table = dict[str, Any]
KEYS = {"number": int, "name": str, "art": str, "fact": str, "from": list}


def _refuse(path: Path, name: str, problem: str) -> NoReturn:
    raise BuildError(f"{path}, [{name}]: {problem}.", "Correct that and build again.")


def _toml(path: Path) -> Table:
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except ValueError as error:
        raise BuildError(f"{path}: {error}.", "Correct that and build again.") from error


def _picture(content: Path, name: str, item: Table) -> Path:
    if not item["art"].isascii():
        try:
            return media.emoji_source(item["art"])
        except BuildError:
            _refuse(item["file"], name, f"the emoji set has no picture {item['art']}")
    if not (drawing := content / "art" / "items" / f"{item['art']}.svg").exists():
        _refuse(item["file"], name, f"the picture {drawing.name} is missing")
    return drawing


def read_items(content: Path) -> dict[str, Table]:
    items: dict[str, Table] = {}
    owners: dict[tuple[str, object], str] = {}
    for path in sorted(content.glob("eras/*.toml")):
        if (era := path.stem.partition("-")[2]) not in ERAS:
            _refuse(path, era, f"an era is one of {', '.join(ERAS)}")
        for name, item in _toml(path).items():
            for key, kind in KEYS.items():
                if not isinstance(item, dict) or not isinstance(item.get(key), kind):
                    _refuse(path, name, f"it needs a {key} ({kind.__name__})")
            if not all(isinstance(each, list) and list(map(type, each)) == [str, str] for each in item["from"]):
                _refuse(path, name, "each recipe must be two ids")
            item.update(file=path, era=era)
            item["picture"] = _picture(content, name, item)
            claims = [("id", name), *((key, item[key]) for key in ("number", "name", "picture"))]
            for claim in (*claims, *(("recipe", " + ".join(pair(*recipe))) for recipe in item["from"])):
                if claim in owners:
                    _refuse(path, name, f"the {claim[0]} {claim[1]} already belongs to {owners[claim]}")
                owners[claim] = name
            items[name] = item
    return items


def _depths(items: dict[str, Table]) -> dict[str, int]:
    """How many rounds of mixing everything with everything it takes to find each."""
    for name, item in items.items():
        for ingredient in {each for recipe in item["from"] for each in recipe} - items.keys():
            _refuse(item["file"], name, f"there is no item {ingredient}")
    depths, depth = dict[str, int](), 0
    fresh = [name for name, item in items.items() if not item["from"] and item["number"] <= 4]
    while fresh:
        depths.update(dict.fromkeys(fresh, depth))
        unknown, depth = (name for name in items if name not in depths), depth + 1
        fresh = [name for name in unknown if any(a in depths and b in depths for a, b in items[name]["from"])]
    for name in (name for name in items if name not in depths):
        _refuse(items[name]["file"], name, "no chain of recipes reaches it")
    return depths


def catalogue_rows(items: dict[str, Table]) -> list[list[Any]]:
    """What `Catalogue` reads."""
    depths = _depths(items)
    return [
        [name, *(item[key] for key in ("number", "name", "fact", "era")), depths[name], item["from"]]
        for name, item in items.items()
    ]


def _mask(smallest: Path) -> str:
    """Where a drawing is opaque, coarsely, so that a tap goes through its clear parts."""
    alpha = Image.open(smallest).convert("RGBA").getchannel("A").resize((MASK_SIDE, MASK_SIDE), Image.Resampling.BOX)
    return f"{sum((value > 24) << at for at, value in enumerate(alpha.tobytes())):x}"


def _diorama(content: Path, items: dict[str, Table]) -> list[list[Any]]:
    path, rows = content / "diorama.toml", []
    for piece in _toml(path)["piece"]:
        name, art, needs = piece["item"], piece.get("art"), piece.get("needs", [])
        if not {name, *needs} <= items.keys() or piece["motion"] not in MOTIONS:
            _refuse(path, name, f"it needs known items and a motion among {', '.join(MOTIONS)}")
        if art and not (content / "art" / f"{art}.svg").exists():
            _refuse(path, name, f"the picture {art}.svg is missing")
        mask = _mask(media.rendered([content / "art" / f"{art}.svg"])[0][0]) if art else ""
        rows.append([name, art or f"item-{name}", piece["box"], piece["motion"], needs, piece["says"], mask])
    return rows


def bake(content: Path) -> Baked:
    items = read_items(content)
    data = {"catalogue": catalogue_rows(items), "diorama": _diorama(content, items)}
    return Baked(data, collection={f"item-{name}": item["picture"] for name, item in items.items()}, text=str(data))
