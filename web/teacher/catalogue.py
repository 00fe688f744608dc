"""What can be set as a lesson, and how the page names and links one."""

from typing import Any

from shared.maths.skills import SKILLS
from shared.saves.bundle import Refused
from shared.school.plan import MOST_QUESTIONS, MOST_SKILLS, QUESTIONS_TITLE, Plan, subject_for, subject_of

Form = dict[str, list[str]]


def field(form: Form, name: str) -> str:
    return form.get(name, [""])[0].strip()


class Catalogue:
    def __init__(self, games: list[dict[str, Any]], root: str) -> None:
        """Each game is its `slug`, its `title` and the fields of its quota."""
        self._games, self.root = {subject_of(game["slug"]): game for game in games}, root

    def game(self, plan: Plan) -> dict[str, Any]:
        """A code may come from a site that has a game which this one lacks."""
        return self._games.get(plan.subject) or {
            "slug": "",
            "title": "Outro jogo",
            "counted": "Feitos",
            "questions": False,
        }

    def slug(self, plan: Plan) -> str:
        return QUESTIONS_TITLE if plan.skills else self.game(plan)["slug"]

    def link(self, plan: Plan) -> str:
        return self.root + plan.path(self.slug(plan))

    def columns(self, plan: Plan) -> list[str]:
        return [SKILLS[skill].name for skill in plan.skills] or [self.game(plan)["counted"]]

    def name(self, plan: Plan) -> str:
        first, *rest = self.columns(plan) if plan.skills else [self.game(plan)["title"]]
        return first + ("" if not rest else f" e {rest[0]}" if len(rest) == 1 else f" e mais {len(rest)} habilidades")

    def plan(self, form: Form, seed: int) -> Plan:
        skills = [skill for skill in SKILLS if skill in form.get("skill", ())]
        game = self._games.get(subject_of(field(form, "game"))) if field(form, "kind") == "game" else None
        if game is None and field(form, "kind") == "game":
            raise Refused("Escolha um jogo.")
        if game is None and not 1 <= len(skills) <= MOST_SKILLS:
            raise Refused(f"Escolha de 1 a {MOST_SKILLS} habilidades. Há {len(skills)} marcadas.")
        least, most = (1, game["most"]) if game else (len(skills), MOST_QUESTIONS)
        if (count := field(form, "count").lstrip("0")) not in map(str, range(least, most + 1)):
            why = ": ao menos uma pergunta por habilidade" if least > 1 else ""
            raise Refused(f"A quantidade vai de {least} a {most}{why}.")
        subject = subject_of(game["slug"]) if game else subject_for(skills)
        return Plan(subject, int(count), field(form, "same") != "no", seed)
