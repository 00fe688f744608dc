"""Reports as a table that Excel opens rightly when it is set to Brazilian Portuguese."""

import csv
import io
import re
from collections.abc import Iterable

from shared.maths.ideas import IDEAS
from shared.school.advice import ADVICE
from shared.school.report import Report

NOT_PLAIN_TEXT = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\d\s.,/:eE%-]+$")
"""What a spreadsheet would take for a formula, a number or a date."""


def _text(cell: str) -> str:
    return f"'{cell}" if NOT_PLAIN_TEXT.match(cell) else cell


def table(reports: Iterable[tuple[str, Report]], columns: list[str], separator: str) -> str:
    """Each report comes with its class's name. Right and asked have a column each, since 3/4 would become a date."""
    writer = csv.writer(output := io.StringIO(), delimiter=separator)
    pairs = [f"{column}: {what}" for column in columns for what in ("acertos", "de")]
    writer.writerow(["Turma", "Nº", "Nome", "Tentativa", *pairs, "Nota (0 a 100)", "Ideias a rever", "Código"])
    for class_name, report in reports:
        rows: list[tuple[int, list[object]]] = [(roll, [_text(name)]) for roll, name in report.missing.items()]
        for result, name, _, _ in report.lines:
            scores = [each for pair in zip(result.rights, result.asked, strict=True) for each in pair]
            ideas = ", ".join(ADVICE[idea].name for idea in IDEAS if idea in result.ideas)
            rows.append(
                (
                    result.roll,
                    [_text(name), result.attempt, *scores, result.plan.score(result.rights), ideas, result.code],
                )
            )
        writer.writerows([_text(class_name), roll, *rest] for roll, rest in sorted(rows, key=lambda row: row[0]))
    return output.getvalue()
