"""The save format and its `merge`. docs/saves.md describes both."""

import json
import math
from collections.abc import Callable
from typing import Any

FORMAT = 1
MAX_CHARACTERS = 1_000_000
MAX_DEPTH = 16

Document = dict[str, Any]
Entry = dict[str, Any]


class Damaged(ValueError):
    """The text is not a save."""


class TooNew(ValueError):
    """A later build wrote it, so this one must not touch it."""


def empty(epoch: int = 0) -> Document:
    return {"format": FORMAT, "epoch": epoch, "fields": {}}


def dump(value: object) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"), allow_nan=False)


def _is_count(value: object) -> bool:
    return type(value) is int and value >= 0


def _is_number(value: object) -> bool:
    return type(value) in (int, float)


def _is_tally(value: object) -> bool:
    return isinstance(value, dict) and all(map(_is_count, value.values()))


def _is_stamped(value: object) -> bool:
    return isinstance(value, list) and len(value) == 3 and _is_count(value[0]) and isinstance(value[1], str)


def _union(a: dict[str, Any], b: dict[str, Any], join: Callable[[Any, Any], Any]) -> dict[str, Any]:
    return {**a, **b, **{key: join(a[key], b[key]) for key in a.keys() & b.keys()}}


def _tallies(a: dict[str, int], b: dict[str, int]) -> dict[str, int]:
    return _union(a, b, max)


def _latest(a: list[Any], b: list[Any]) -> list[Any]:
    return max(a, b, key=lambda stamped: (stamped[0], stamped[1], dump(stamped[2])))


def _either(a: object, b: object) -> object:
    """For what only a later build understands: any choice will do, if every device makes the same one."""
    return max(a, b, key=dump)


KINDS: dict[str, tuple[Callable[[object], bool], Callable[[Any, Any], Any]]] = {
    "max": (_is_number, max),
    "min": (_is_number, min),
    "counter": (_is_tally, _tallies),
    "set": (_is_tally, _tallies),
    "latest": (_is_stamped, _latest),
}


def _merge_entries(a: Entry, b: Entry) -> Entry:
    if (a["life"], a["kind"]) != (b["life"], b["kind"]):
        return max(a, b, key=lambda entry: (entry["life"], entry["kind"]))
    merged = _union(a, b, _either)
    if "value" in a and "value" in b and a["kind"] in KINDS:
        merged["value"] = KINDS[a["kind"]][1](a["value"], b["value"])
    return merged


def merge(a: Document, b: Document) -> Document:
    """Commutative, associative and idempotent. It changes neither argument and needs no game code."""
    if a["epoch"] != b["epoch"]:
        return a if a["epoch"] > b["epoch"] else b
    rest = _union({**a, "fields": None}, {**b, "fields": None}, _either)
    return {**rest, "fields": _union(a["fields"], b["fields"], _merge_entries)}


def _is_entry(entry: object) -> bool:
    if not (isinstance(entry, dict) and isinstance(entry.get("kind"), str) and _is_count(entry.get("life"))):
        return False
    return "value" not in entry or entry["kind"] not in KINDS or KINDS[entry["kind"]][0](entry["value"])


def _is_plain(value: object, depth: int) -> bool:
    """Within the nesting limit, with no NaN or infinity."""
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_is_plain(item, depth - 1) for item in items)
    return not isinstance(value, float) or math.isfinite(value)


def parse(text: str) -> Document:
    if len(text) > MAX_CHARACTERS:
        raise Damaged(f"longer than {MAX_CHARACTERS} characters")
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Damaged("not JSON") from error
    if not isinstance(document, dict) or not _is_count(document.get("format")) or document["format"] < 1:
        raise Damaged("no format number")
    if document["format"] > FORMAT:
        raise TooNew(f"format {document['format']}")
    if not _is_plain(document, MAX_DEPTH):
        raise Damaged(f"nested deeper than {MAX_DEPTH}, or holding a number that is not finite")
    if not _is_count(document.get("epoch")) or not isinstance(document.get("fields"), dict):
        raise Damaged("no epoch or fields")
    for name, entry in document["fields"].items():
        if not _is_entry(entry):
            raise Damaged(f"bad field {name!r}")
    return document
