"""The wrong ideas behind children's answers, and the answer that each one leads to."""

from typing import Literal, get_args

from shared.maths.written import Written, sign

Idea = Literal[
    "bigger_numbers",
    "smaller_denominator",
    "gaps",
    "part_to_part",
    "unequal_parts",
    "swapped_terms",
    "decimal_reading",
    "counting_marks",
    "same_number",
    "one_term",
    "complement",
]
IDEAS: tuple[Idea, ...] = get_args(Idea)

Mistake = tuple[Written, Idea | None]
"""A wrong fraction and the idea behind it. A plain slip has none."""


def comparisons(a: Written, b: Written) -> dict[Idea, int]:
    """What each idea makes of comparing `a` with `b`, in the terms of `written.compare`."""
    return {
        "bigger_numbers": sign(a.top - b.top) or sign(a.bottom - b.bottom),
        "smaller_denominator": sign(b.bottom - a.bottom) or sign(a.top - b.top),
        "gaps": sign(b.gap - a.gap),
    }


def naming_mistakes(shown: Written) -> list[Mistake]:
    top, bottom = shown
    miscounts = (Written(top + up, bottom + down) for up, down in ((1, 0), (-1, 0), (0, 1), (0, -1)))
    return [
        (Written(bottom, top), "swapped_terms"),
        (Written(top, shown.gap), "part_to_part"),
        (Written(shown.gap, bottom), "complement"),
        *((miscount, None) for miscount in miscounts if miscount.proper),
    ]


def simplifying_mistakes(given: Written) -> list[Mistake]:
    (top, bottom), reduced = given, given.reduced()
    subtracted = sorted({1, given.common_factor, top - reduced.top} - {top})
    return [
        (Written(reduced.top, bottom), "one_term"),
        (Written(top, reduced.bottom), "one_term"),
        *((Written(top - amount, bottom - amount), "same_number") for amount in subtracted),
        (Written(reduced.bottom, reduced.top), "swapped_terms"),
    ]


def enlarging_mistakes(given: Written, factor: int) -> list[Mistake]:
    """Wrong tries at multiplying both terms."""
    top, bottom = given
    return [
        (Written(top + bottom * (factor - 1), bottom * factor), "same_number"),
        (Written(top, bottom * factor), "one_term"),
    ]


def as_decimal(fraction: Written) -> str:
    """What a child means who takes the bar for a decimal comma."""
    return f"{fraction.top},{fraction.bottom}"


def decimal_value(fraction: Written) -> float:
    return float(as_decimal(fraction).replace(",", "."))
