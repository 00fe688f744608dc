"""Reads the object layers of a map in Tiled's JSON format."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple


class Thing(NamedTuple):
    """A rectangle from its top left corner, or a point, which has no size. A line has the property "points"."""

    x: float
    y: float
    w: float
    h: float
    name: str
    properties: dict[str, Any]


def properties(owner: dict[str, Any]) -> dict[str, Any]:
    return {each["name"]: each["value"] for each in owner.get("properties", [])}


def _objects(parent: dict[str, Any], across: float, down: float) -> Iterator[tuple[str, Thing]]:
    for layer in parent.get("layers", []):
        x, y = across + layer.get("offsetx", 0), down + layer.get("offsety", 0)
        yield from _objects(layer, x, y)
        for each in layer.get("objects", []):
            kind = each.get("type") or each.get("class", "")  # Tiled 1.9 alone writes "class".
            left, top = x + each["x"], y + each["y"]
            points = [
                (left + point["x"], top + point["y"]) for point in each.get("polyline") or each.get("polygon") or ()
            ]
            more = {**properties(each), **({"points": points} if points else {})}
            yield kind, Thing(left, top, each["width"], each["height"], each["name"], more)


def things(tiled: dict[str, Any], kinds: Collection[str]) -> dict[str, list[Thing]]:
    """The objects of each class, from left to right."""
    found: dict[str, list[Thing]] = {kind: [] for kind in kinds}
    for kind, thing in sorted(_objects(tiled, 0, 0), key=lambda pair: pair[1][:2]):
        if kind not in found:
            raise ValueError(
                f"the object at {thing.x:g}, {thing.y:g} has the class {kind!r}, not one of {', '.join(kinds)}"
            )
        found[kind].append(thing)
    return found
