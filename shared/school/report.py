"""What a class's results say: who needs help with what."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from shared.maths.ideas import IDEAS, Idea
from shared.maths.skills import SKILLS, Skill
from shared.school.plan import SEEDS, Plan, subject_for
from shared.school.result import Result

NEEDS_HELP_UNDER, SECURE_FROM = 0.6, 0.8
FOLLOW_UP_QUESTIONS = 8


class Line(NamedTuple):
    result: Result
    name: str
    earlier: list[Result]
    contested: bool
    """Another result claims the same roll number and attempt."""

    @property
    def who(self) -> str:
        return f"{self.name} ({self.result.roll})" if self.name else f"nº {self.result.roll}"


class Group(NamedTuple):
    skill: Skill | None
    """None for those who are ready to go on."""
    lines: list[Line]
    follow_up: Plan


def level(right: int, asked: int) -> str:
    share = right / (asked or 1)
    return "blank" if not asked else "low" if share < NEEDS_HELP_UNDER else "middle" if share < SECURE_FROM else "high"


def weakest(result: Result) -> Skill | None:
    scores = zip(result.rights, result.asked, result.plan.skills, strict=False)
    weak = [(right / asked, skill) for right, asked, skill in scores if level(right, asked) == "low"]
    return min(weak, key=lambda each: each[0])[1] if weak else None


def follow_up(plan: Plan, skill: Skill | None) -> Plan:
    """More of one skill, or with none the two that come after the lesson's last."""
    order = list(SKILLS)
    skills = [skill] if skill else order[order.index(plan.skills[-1]) + 1 :][:2] or plan.skills
    return Plan(subject_for(skills), FOLLOW_UP_QUESTIONS, False, (plan.seed + 1) % SEEDS, plan.group)


class Report:
    """One class. A pupil's latest attempt is the one that counts."""

    def __init__(self, plan: Plan, results: Iterable[Result], names: Mapping[int, str]) -> None:
        self.plan, self.lines = plan, list[Line]()
        by_roll = defaultdict[int, list[Result]](list)
        for result in sorted(results, key=lambda each: (each.roll, each.attempt, each.answered, each.rights)):
            by_roll[result.roll].append(result)
        for roll, all_of in by_roll.items():
            latest = [each for each in all_of if each.attempt == all_of[-1].attempt]
            self.lines += [Line(each, names.get(roll, ""), all_of[: -len(latest)], len(latest) > 1) for each in latest]
        self.missing = {roll: name for roll, name in sorted(names.items()) if roll not in by_roll}

    @property
    def totals(self) -> list[tuple[int, int]]:
        """Right and asked, for each column."""
        rights, asked = (
            zip(*column, strict=True)
            for column in zip(*((each.result.rights, each.result.asked) for each in self.lines), strict=True)
        )
        return list(zip(map(sum, rights), map(sum, asked), strict=True))

    @property
    def ideas(self) -> dict[Idea, list[Line]]:
        """From the most common down."""
        counts = Counter(idea for idea in IDEAS for line in self.lines if idea in line.result.ideas)
        return {idea: [line for line in self.lines if idea in line.result.ideas] for idea, _ in counts.most_common()}

    @property
    def groups(self) -> list[Group]:
        """Each pupil goes with their weakest skill. One who left a skill untried is not called ready."""
        members = defaultdict[Skill | None, list[Line]](list)
        for line in self.lines if self.plan.skills else ():
            if (skill := weakest(line.result)) or all(line.result.asked):
                members[skill].append(line)
        return [
            Group(each, members[each], follow_up(self.plan, each))
            for each in (*self.plan.skills, None)
            if members[each]
        ]
