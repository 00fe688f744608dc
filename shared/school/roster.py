"""A class list, as it is pasted or as a spreadsheet saves it."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import dropwhile
from typing import NamedTuple

from shared.saves.bundle import Refused
from shared.saves.profiles import folded
from shared.school.result import MOST_PUPILS

MOST_LINES, NAME_LIMIT = 5000, 80
JOINER = "\u200d"
"""Invisible, but part of some emoji."""
NUMBER = re.compile(r"(?:n[.ºo°]{0,2} ?)?'?(\d{1,3})(?:[.,]0*|[ºª°)])?", re.IGNORECASE)
NUMBERED = re.compile(
    r"(?:n[.ºo°]{0,2} ?)?(\d{1,3}) ?(?:[-\u2013\u2014.):;,] ?| |[ºª°] ?[-\u2013.] ?)(\D+)", re.IGNORECASE
)
PUPIL = r"(?:aluno|aluna|alunoa|aluno a|estudante|crianca)s?"
HEADINGS = {
    "name": re.compile(rf"nomes?(?: completo| social)?(?: d[oa]s?(?: ?a)? {PUPIL})?|{PUPIL}"),
    "surname": re.compile("sobrenome"),
    "roll": re.compile(r"(?:n|no|nr|nro|num|numero|ordem)(?: d[ae])?(?: chamada| ordem)?|chamada"),
    "class": re.compile("turma|classe|sala"),
}
TITLE = re.compile(r"\d|:|\b(?:turma|lista|chamada|escola|colegio|emef|ano|serie|prof|professora?|alunos)\b")
FOOTER = re.compile(r"total\b")

Rows = dict[int, list[str]]
"""Cells by the number of their line."""


def class_key(name: str) -> str:
    """The same for "5º A", "5a" and "5º ano A"."""
    return re.sub(r"\bano\b|\bturma\b|[\W_ºª]", "", folded(name)) or folded(name)


def _clean(cell: str) -> str:
    composed = " ".join(unicodedata.normalize("NFC", cell).split())
    return "".join(
        each for each in composed if unicodedata.category(each) not in ("Cc", "Cf", "Cs") or each == JOINER
    ).strip("•*· ")


def _headings(cells: list[str]) -> dict[str, int]:
    words = [re.sub(r"[^a-z ]", "", folded(cell).replace("_", " ")).strip() for cell in cells]
    return {
        role: at for at in reversed(range(len(words))) for role, each in HEADINGS.items() if each.fullmatch(words[at])
    }


def _rows(text: str) -> Rows:
    lines = text.splitlines()
    if len(lines) > MOST_LINES:
        raise Refused(f"Essa lista tem mais de {MOST_LINES} linhas.")
    filled = [line for line in lines if line.strip()]
    separator = next((each for each in "\t;|," if 2 * sum(each in line for line in filled) >= len(filled)), "\t")
    try:
        reader = csv.reader([f"{line}\n" for line in lines], delimiter=separator, skipinitialspace=separator != "\t")
        rows = {line: [*map(_clean, cells)] for line, cells in enumerate(reader, 1)}
    except csv.Error:
        raise Refused("Isso não parece uma lista de nomes.") from None
    rows = {
        line: cells
        for line, cells in rows.items()
        if (any(cells) and not cells[0].lower().startswith(("sep=", "# "))) or "name" in _headings(cells)
    }
    if len(rows) == 1 and not any(
        NUMBER.fullmatch(cell) or _headings([cell]) for cell in next(iter(rows.values()))
    ):  # Names one after another.
        return {at: [cell] for at, cell in enumerate(rows.popitem()[1], 1)}
    if separator == "," and not any(
        NUMBER.fullmatch(cell) or _headings([cell]) for cells in rows.values() for cell in cells
    ):
        return {line: [", ".join(filter(None, cells))] for line, cells in rows.items()}  # Surname, then first name.
    return rows


def _columns(rows: Rows) -> dict[str, int]:
    """With no heading, names are the most varied words, and roll numbers the most varied small numbers."""

    def most_varied(fits: Callable[[str], object]) -> int | None:
        counts = Counter(
            at for at, _ in sorted({each for cells in rows.values() for each in enumerate(cells) if fits(each[1])})
        )
        return next(
            (at for at, count in counts.most_common(1) if 2 * count >= len(rows) or fits is not NUMBER.fullmatch), None
        )

    found = {"name": most_varied(re.compile(r"[^\W\d]{2}").search), "roll": most_varied(NUMBER.fullmatch)}
    return {role: at for role, at in found.items() if at is not None}


class Entry(NamedTuple):
    line: int
    roll: int | None
    name: str
    group: str
    alone: bool
    """Its row has no other cell, as a title's has not."""


def _entries(rows: Rows, default_class: str) -> Iterator[Entry]:
    header = next((line for line, cells in rows.items() if len(_headings(cells)) > 1), 0)
    header = next((line for line, cells in rows.items() if "name" in _headings(cells)), header)
    columns = _headings(rows[header]) if header else {}
    if "name" not in columns and len(columns) > 1:
        raise Refused(f"Na linha {header}, nenhuma coluna se chama Nome ou Aluno.")
    rows = {line: cells for line, cells in rows.items() if line > header}
    columns = columns if "name" in columns else _columns(rows)
    for line, cells in rows.items():
        cell = {role: cells[at] for role, at in columns.items() if at < len(cells)}
        name, number = (
            f"{cell.get('name', '')} {cell.get('surname', '')}".strip(),
            NUMBER.fullmatch(cell.get("roll", "")),
        )
        if not number and (number := NUMBERED.fullmatch(name)):
            name = number[2].strip()
        if re.search(r"[^\W\d]", name) and "name" not in _headings([name]) and not FOOTER.match(folded(name)):
            group, alone = cell.get("class") or default_class, bool(cells[0]) and not (header or any(cells[1:]))
            yield Entry(line, int(number[1]) if number else None, name[:NAME_LIMIT], group, alone)


def read_roster(text: str, default_class: str) -> dict[str, dict[int, str]]:
    """Names by roll number, for each class. With no numbers, the order of the lines gives them."""
    entries = list(_entries(_rows(text), default_class))
    numbered = 2 * sum(entry.roll is not None for entry in entries) >= len(entries)

    def is_title(entry: Entry) -> bool:
        worded = entry.alone and TITLE.search(folded(entry.name))
        return bool(worded or (numbered and entry.alone and entry.roll is None))

    classes: dict[str, dict[int, str]] = {}
    spellings: dict[str, str] = {}
    for line, roll, name, group, _ in dropwhile(is_title, entries):
        names = classes.setdefault(spellings.setdefault(class_key(group), group), {})
        if numbered and roll is None:
            raise Refused(f"Na linha {line}, falta o número de {name}.")
        roll = roll if numbered and roll is not None else len(names) + 1
        if not 1 <= roll <= MOST_PUPILS:
            raise Refused(f"Na linha {line}, {name} teria o número {roll}, mas os números vão de 1 a {MOST_PUPILS}.")
        if names.setdefault(roll, name) != name:
            raise Refused(f"Na linha {line}, o número {roll} se repete: é de {names[roll]} e de {name}.")
    if not classes:
        raise Refused("Não há nenhum nome nessa lista.")
    return classes
