"""The saved fields. The title reads them without loading the rest of the rules."""

from typing import Any

from shared.saves.fields import Latest, Min, Set
from shared.saves.store import Save

EASY = Latest("easy", False)
UNSEEN = Set("unseen")
RUN = Latest[dict[str, Any]]("run", {})


def best_time(factory: str, easy: bool) -> Min:
    return Min(f"best:{factory}{':easy' * easy}")


def finished(save: Save, factory: str) -> bool:
    return any(best_time(factory, easy).read(save) is not None for easy in (False, True))
