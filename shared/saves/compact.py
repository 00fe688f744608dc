"""One profile as a short code, for QR codes and pasting. Collections become bitsets."""

import binascii
import json
import re
import zlib
from collections.abc import Mapping, Sequence
from typing import Any

from shared.saves import document
from shared.saves.bundle import Bundle, Newer, Refused, checked
from shared.saves.document import Entry

Numberings = Mapping[str, Sequence[str]]
"""The members that a set may have, in order, by "save/field". Those that are numbers need none."""

PREFIX = "QP1."
LEFT_BEHIND = "free:", "invention:", "origins", "request", "run"
"""Fields that are too long, and travel only by file or sync."""
QR_BYTES, MOST_FRAMES = 600, 40
MOST_CHARACTERS, MOST_UNPACKED, HIGHEST_MEMBER = 24_000, 400_000, 2**14
FRAME = re.compile(r"QF(\d{1,2})/(\d{1,2})\.([0-9a-f]{4})\.(.+)")
CUT = "Esse código está incompleto ou tem um erro. Copie ou leia de novo."


def _fingerprint(members: Sequence[str]) -> int:
    return zlib.crc32(" ".join(members).encode()) & 0xFFFFFF


def _squeeze(entry: Entry, members: Sequence[str] | None) -> list[Any]:
    row, value = [entry["kind"], entry["life"]], entry.get("value")
    if entry["kind"] == "set" and value:
        held = {member for member, changes in value.items() if changes % 2}
        if members is not None:
            return [
                "bits",
                entry["life"],
                f"{sum((each in held) << at for at, each in enumerate(members)):x}",
                _fingerprint(members),
            ]
        if all(re.fullmatch(r"[1-9][0-9]{0,3}", each) for each in held):
            return ["bits", entry["life"], f"{sum(1 << int(each) for each in held):x}", None]
    return row if value is None else [*row, value]


def _expand(row: list[Any], members: Sequence[str] | None) -> Entry | None:
    """None for a bitset of a model that this build has changed, whose bits would paint the wrong regions."""
    if row[0] != "bits":
        return dict(zip(("kind", "life", "value"), row, strict=False))
    if row[3] is not None and (members is None or row[3] != _fingerprint(members)):
        return None
    bits = int(row[2][-HIGHEST_MEMBER // 4 :], 16)
    names = members if members is not None and row[3] is not None else map(str, range(bits.bit_length()))
    return {"kind": "set", "life": row[1], "value": {name: 1 for at, name in enumerate(names) if bits >> at & 1}}


def _path(name: str, field: str) -> str:
    return f"{name.rpartition(':')[2]}/{field}"


def encode(bundle: Bundle, numberings: Numberings, left_behind: tuple[str, ...] = LEFT_BEHIND) -> str:
    rows = {
        name: [
            each["epoch"],
            {
                field: _squeeze(entry, numberings.get(_path(name, field)))
                for field, entry in each["fields"].items()
                if not field.startswith(left_behind)
            },
        ]
        for name, each in bundle.items()
    }
    return (
        PREFIX
        + binascii.b2a_base64(zlib.compress(document.dump(rows).encode(), 9), newline=False).decode().rstrip("=")
        + "."
    )


def decode(text: str, numberings: Numberings) -> tuple[Bundle, int]:
    """Also counts the paintings that could not come. The code may be wrapped, or lie amid other words."""
    if len(text) > MOST_CHARACTERS:
        raise Refused("Esse texto é longo demais para ser um código do Quintal.")
    if not (found := re.search(r"QP(\d+)\.([\w+/]*)", "".join(text.split()), re.ASCII)):
        raise Refused(f"Isso não é um código de progresso. Ele começa com {PREFIX}")
    if found[0][: len(PREFIX)] != PREFIX:
        raise Newer("Esse código é de uma versão mais nova do Quintal. Recarregue a página.")
    try:
        inflater = zlib.decompressobj()
        rows = json.loads(inflater.decompress(binascii.a2b_base64(found[2] + "=="), MOST_UNPACKED))
        documents, skipped = {}, 0
        for name, (epoch, fields) in rows.items():
            entries = {field: _expand(row, numberings.get(_path(name, field))) for field, row in fields.items()}
            documents[name] = {
                **document.empty(epoch),
                "fields": {field: each for field, each in entries.items() if each},
            }
            skipped += len(entries) - len(documents[name]["fields"])
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, zlib.error):
        raise Refused(CUT) from None
    if not inflater.eof:  # zlib's own checksum comes last.
        raise Refused(CUT)
    return checked(documents), skipped


def frames(code: str) -> list[str]:
    count = -(-len(code) // (QR_BYTES - len("QF40/40.ffff.")))
    size, tag = -(-len(code) // count), zlib.crc32(code.encode()) & 0xFFFF
    return [f"QF{at + 1}/{count}.{tag:04x}.{code[at * size : (at + 1) * size]}" for at in range(count)]


class Collector:
    """Gathers the frames of one code, in any order. A frame of another code starts again."""

    def __init__(self) -> None:
        self.count, self._tag = 0, ""
        self.parts: dict[int, str] = {}

    def add(self, scanned: str) -> str | None:
        if (frame := FRAME.fullmatch(scanned)) and 1 <= int(frame[1]) <= int(frame[2]) <= MOST_FRAMES:
            if (int(frame[2]), frame[3]) != (self.count, self._tag):
                self.count, self._tag, self.parts = int(frame[2]), frame[3], {}
            self.parts[int(frame[1])] = frame[4]
        return "".join(part for _, part in sorted(self.parts.items())) if 0 < self.count == len(self.parts) else None
