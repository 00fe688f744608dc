"""The code that a pupil hands in. docs/school.md gives its layout."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from shared.maths.ideas import IDEAS, Idea
from shared.saves.spelling import grouped, spell, tidy, value_of
from shared.school.plan import MOST_QUESTIONS, TAG_LENGTH, Plan, checksum, plan_of

MOST_PUPILS, MOST_ATTEMPTS = 63, 31
LENGTH, CHECK_LENGTH = 20, 4
MOST_CHARACTERS = 5_000_000
_GAP = r"[\s\-\u2010-\u2015\u2212_*.~]"
CANDIDATE = re.compile(rf"(?<![a-z0-9])q(?=({_GAP}{{0,4}})((?:[a-z0-9]{_GAP}{{0,4}}){{12,{LENGTH}}}))", re.IGNORECASE)
INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")


class Result(NamedTuple):
    plan: Plan
    roll: int
    attempt: int
    answered: int
    rights: tuple[int, ...]
    """Right at the first try, by skill. A game has one figure."""
    ideas: frozenset[Idea] = frozenset()

    @property
    def code(self) -> str:
        ideas = sum(1 << at for at, idea in enumerate(IDEAS) if idea in self.ideas)
        number, digits = 0, (self.roll, self.attempt, self.answered, ideas, *self.rights)
        for digit, base in reversed(list(zip(digits, _bases(self.plan), strict=True))):
            number = number * base + digit
        body = self.plan.tag + spell(number, LENGTH - TAG_LENGTH - CHECK_LENGTH)
        return f"Q-{body}{checksum(body, CHECK_LENGTH)}"

    @property
    def spaced(self) -> str:
        """For reading aloud and typing."""
        return "Q-" + grouped(self.code[2:]).replace("-", " ")

    @property
    def asked(self) -> list[int]:
        return self.plan.asked(self.answered)


def _bases(plan: Plan) -> list[int]:
    return [MOST_PUPILS + 1, MOST_ATTEMPTS + 1, MOST_QUESTIONS + 1, 2048, *(n + 1 for n in plan.asked(plan.length))]


def read_code(typed: str) -> Result | None:
    """One code, with or without its `Q-`."""
    text = tidy(typed)
    text = text.removeprefix("Q") if len(text) == LENGTH + 1 else text
    body, check = text[:-CHECK_LENGTH], text[-CHECK_LENGTH:]
    if len(text) != LENGTH or check != checksum(body, CHECK_LENGTH):
        return None
    plan, number, digits = plan_of(body[:TAG_LENGTH]), value_of(body[TAG_LENGTH:]), []
    if plan is None or number is None:
        return None
    for base in _bases(plan):
        number, digit = divmod(number, base)
        digits.append(digit)
    roll, attempt, answered, ideas, *rights = digits
    held = frozenset(idea for at, idea in enumerate(IDEAS) if ideas >> at & 1)
    possible = answered <= plan.length and all(map(int.__le__, rights, plan.asked(answered)))
    return (
        Result(plan, roll, attempt, answered, tuple(rights), held)
        if possible and roll and attempt > number == 0
        else None
    )


def find_codes(text: str) -> Iterator[Result | str]:
    """The results amid any other words, and as text whatever looks like a code but has a slip."""
    text = unicodedata.normalize("NFKC", INVISIBLE.sub("", text))
    done, slip, slip_ends = 0, "", 0
    for found in (found for found in CANDIDATE.finditer(text) if found.start() >= done):
        if result := read_code(found[2]):
            yield from [slip] * (bool(slip) and slip_ends <= found.start())  # Otherwise its digits were this code's.
            yield result
            done, slip = found.end(2), ""
        elif found[1].strip(" .\r\n") and sum(map(str.isdigit, found[2])) > 2:  # In a chat, "q" is short for "que".
            yield from [slip] * (bool(slip) and slip_ends <= found.start())
            slip = text[found.start() : found.end(2)].splitlines()[0].strip()
            slip_ends = found.start() + min(len(slip), 12)
    yield from [slip] * bool(slip)
