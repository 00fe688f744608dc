"""Mixes outside the catalogue, made up by a model or by the child. They never count toward an era."""

import json
from binascii import crc32
from collections.abc import Container, Iterator
from typing import Any, NamedTuple

from games.misturaria.rules.catalogue import pair
from shared.draw.markup import LETTERS
from shared.saves.fields import Latest
from shared.saves.store import Save

INVENTED = "invented"
"""Stands where an item's era would."""
FIELD = "invention:"
MOST_INVENTIONS, NAME_LIMIT, FACT_LIMIT = 300, 28, 140
AI_ALLOWED = Latest("misturaria:ai", False)
"""In the profile's local document, so that no file or sync turns it on."""


class Invention(NamedTuple):
    a: str
    b: str
    name: str
    art: str
    """The catalogue item whose picture it wears."""
    fact: str
    signature: str = ""
    """The id by which the server knows it. The child's own have none, so they can never be sent."""

    @property
    def id(self) -> str:
        """Follows from the pair, so that two devices agree."""
        text = "+".join(pair(self.a, self.b)).encode()
        return f"inv-{crc32(text):08x}{crc32(text[::-1]):08x}"

    def sound(self, pictures: Container[str]) -> bool:
        texts = all(isinstance(each, str) for each in self)
        return (
            texts
            and 0 < len(self.name) <= NAME_LIMIT
            and len(self.fact) <= FACT_LIMIT
            and self.art in pictures
            and {*self.name, *self.fact} <= {*LETTERS}
        )


def field_of(name: str) -> Latest[list[Any]]:
    return Latest(FIELD + name, [])


def saved(save: Save, pictures: Container[str]) -> Iterator[Invention]:
    rows = (field_of(name.removeprefix(FIELD)).read(save) for name in save.document["fields"] if name.startswith(FIELD))
    return (
        each for each in (Invention(*row) for row in rows if len(row) == len(Invention._fields)) if each.sound(pictures)
    )


def from_reply(a: str, b: str, text: str, pictures: Container[str]) -> Invention | None:
    """Even our own server's reply is not trusted to be drawable."""
    try:
        reply = json.loads(text)
        invention = Invention(a, b, reply["name"], reply["art"], reply["fact"], reply["id"])
    except (ValueError, KeyError, TypeError, RecursionError):
        return None
    return invention if invention.sound(pictures) and 0 < len(invention.signature) <= 160 else None
