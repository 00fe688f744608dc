"""The saved fields. They stand apart from `progress` so that the title reads them without loading a level."""

from typing import Any

from shared.saves.fields import Latest, Min, Set

FIRST_DREAM = "forest"
GENTLE = Latest("gentle", False)
NOTES = Set("notes")
RUN = Latest[dict[str, Any]]("run", {})


def best_time_of(dream: str) -> Min:
    return Min(f"best:{dream}")
