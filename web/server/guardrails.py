"""Our own checks on a model's reply. Whatever is not plainly fine is refused."""

import re
import unicodedata
from collections.abc import Container
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError

from web.server.ingredients import VARIATION

LETTER = "a-zA-ZáàâãçéêíóôõúüÁÀÂÃÇÉÊÍÓÔÕÚÜ"
DISGUISES = str.maketrans("013457@$", "oieastas")
LINK = re.compile(r"\w\.\w|\d{4}[ -]?\d{3}")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


PORTUGUESE = _words("""
a ao as com da das de do dos e ela ele em mais muito na nas no nos o os para por quando que se sem seu so sua um
uma
""")
FOREIGN = _words("""
and con der des el es est is ist it las le les los muy of that the this una und with y you your
""")
PLACES = _words("""
amazonia brasil caatinga carnaval cerrado curupira iara joao jupiter lactea lua marte natal nordeste norte
pantanal pascoa polo saci sao saturno sol sul terra venus via
""")


class Reply(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    name: Annotated[
        str,
        StringConstraints(
            strip_whitespace=True, min_length=2, max_length=28, pattern=rf"^[{LETTER}0-9][{LETTER}0-9 '-]*$"
        ),
    ]
    art: Annotated[str, StringConstraints(strip_whitespace=True, max_length=16)]
    fact: Annotated[
        str,
        StringConstraints(strip_whitespace=True, min_length=10, max_length=140, pattern=rf"^[{LETTER}0-9 ,.!?:;'-]+$"),
    ]


class Unsuitable(Exception):
    """Its text is the kind of fault, and never the reply."""


def plain(text: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(each))


def _pattern(entry: str) -> str:
    """Any letter may be repeated."""
    letters = "".join(" " if each == " " else f"{each}+" for each in entry.rstrip("*"))
    return letters + (r"\w*" if entry.endswith("*") else "(?:e?s)?" if len(entry) > 2 else "")


LINES = Path(__file__).with_name("blocklist.txt").read_text("utf-8").splitlines()
BLOCKED = re.compile(
    "|".join(_pattern(entry.strip()) for line in LINES if not line.startswith("#") for entry in line.split(","))
)
BLOCKED_WORDS = re.compile(rf"\b(?:{BLOCKED.pattern})\b")
FINE_ALONE = "Sangue", "Remédio"
"""Names in the catalogue. The harm is in what a reply might say of them."""
LONGEST_SPLIT = 12
SPLIT_FROM_LETTERS = 4


def blocked(text: str) -> bool:
    """Only whole words match, so "computador" passes. Pieces are also tried joined: "a r m a", "cer-ve-ja"."""
    words = [
        word if word.isdigit() and len(word) > 1 else word.translate(DISGUISES)
        for word in re.findall(r"[a-z0-9@$]+", plain(text))
    ]
    if BLOCKED_WORDS.search(" ".join(words)):
        return True
    runs = (
        words[start:end]
        for start in range(len(words))
        for end in range(start + 2, min(len(words), start + LONGEST_SPLIT) + 1)
    )
    split = (
        "".join(run)
        for run in runs
        if max(map(len, run)) <= 4 and not PORTUGUESE.intersection(each for each in run if len(each) > 1)
    )
    return any(len(joined) >= SPLIT_FROM_LETTERS and BLOCKED.fullmatch(joined) for joined in split)


def _names_someone(reply: Reply) -> bool:
    """A capital in mid-sentence is a brand or a person, unless it is the invention itself or a place that we know."""
    capitals = re.findall(r"(?<=[^.!?:] )[A-ZÁÂÉÊÍÓÔÚ]\w+", reply.fact)
    return any(plain(word) not in PLACES and plain(word) not in plain(reply.name) for word in capitals)


def vetted(content: str, pictures: Container[str]) -> Reply:
    try:
        reply = Reply.model_validate_json(unicodedata.normalize("NFC", content))
    except ValidationError:
        raise Unsuitable("malformed") from None
    words = set(re.findall(r"[a-z]+", plain(reply.fact)))
    faults = {
        "picture": reply.art.replace(VARIATION, "") not in pictures,
        "link": LINK.search(f"{reply.name} {reply.fact}"),
        "language": not words & PORTUGUESE or len(words & FOREIGN) > 1,
        "proper name": _names_someone(reply),
        "blocklist": blocked(reply.fact) or (blocked(reply.name) and reply.name not in FINE_ALONE),
    }
    if fault := next((kind for kind, found in faults.items() if found), None):
        raise Unsuitable(fault)
    return reply.model_copy(update={"art": reply.art.replace(VARIATION, "")})
