"""A teacher's lessons, results and class lists. They stay on the device, and out of family sync."""

import time
from collections.abc import Iterable
from typing import Any, NamedTuple

from shared.saves.bundle import Refused
from shared.saves.fields import Latest, Set
from shared.saves.store import Save, Store
from shared.school.plan import Plan, plan_of
from shared.school.report import Report, follow_up
from shared.school.result import Result, read_code
from shared.school.roster import class_key

LESSON = "local:teacher:"
TITLE, MADE_AT = Latest("title", ""), Latest("made_at", 0)
CLASSES = Latest[list[str]]("classes", [])
CODES = Set("codes")
MOST_AT_ONCE = 3000


class Intake(NamedTuple):
    new: list[Result]
    repeated: list[Result]
    broken: list[str]


def _roster(name: str) -> Latest[dict[str, Any]]:
    return Latest(f"class:{class_key(name)}", {})


class Notebook:
    def __init__(self, store: Store) -> None:
        self.store, self._classes = store, store.open("local:classes")

    def _page(self, plan: Plan) -> Save:
        return self.store.open(LESSON + plan.lesson.tag)

    def has(self, plan: Plan) -> bool:
        return bool(self._page(plan).document["fields"])

    def lessons(self) -> list[Plan]:
        """The newest first."""
        plans = filter(self.has, filter(None, map(plan_of, self.store.names(LESSON))))
        return sorted(plans, key=self.made_at, reverse=True)

    def title(self, plan: Plan) -> str:
        return TITLE.read(self._page(plan))

    def made_at(self, plan: Plan) -> int:
        return MADE_AT.read(self._page(plan))

    def add(self, plan: Plan, title: str, classes: list[str]) -> None:
        TITLE.write(page := self._page(plan), title)
        MADE_AT.write(page, int(time.time()))
        CLASSES.write(page, classes)

    def forget(self, plan: Plan) -> None:
        self._page(plan).reset()
        self.store.forget_damaged(self._page(plan).name)

    def class_name(self, plan: Plan) -> str:
        return "".join(CLASSES.read(self._page(plan))[plan.group :][:1]) or f"Sem nome {plan.group + 1}"

    def name_class(self, plan: Plan, name: str) -> None:
        names = [*CLASSES.read(self._page(plan))]
        names += [""] * (plan.group + 1 - len(names))
        names[plan.group] = name
        CLASSES.write(self._page(plan), names)

    def _adopt(self, plan: Plan) -> None:
        """A lesson that was set elsewhere. If it follows one of ours, it is for the same classes."""
        parents = (
            each
            for each in self.lessons()
            if each.skills and plan.lesson in (follow_up(each, skill) for skill in (*each.skills, None))
        )
        self.add(plan, "", CLASSES.read(self._page(parent)) if (parent := next(parents, None)) else [])

    def take(self, found: Iterable[Result | str]) -> Intake:
        """Each result goes to its own lesson."""
        every = list(found)
        if len(every) > MOST_AT_ONCE:
            raise Refused(f"Há mais de {MOST_AT_ONCE} códigos aí. Traga uma parte de cada vez.")
        intake, codes = (
            Intake([], [], [each for each in dict.fromkeys(every) if isinstance(each, str)]),
            dict[Plan, set[str]](),
        )
        for result in (each for each in every if isinstance(each, Result)):
            if (lesson := result.plan.lesson) not in codes:
                if not self.has(lesson):
                    self._adopt(lesson)
                codes[lesson] = {*CODES.read(self._page(lesson))}
            (intake.repeated if (code := result.code) in codes[lesson] else intake.new).append(result)
            codes[lesson].add(code)
        for lesson in codes:
            CODES.add(self._page(lesson), *codes[lesson])
        return intake

    def remove(self, result: Result) -> None:
        CODES.remove(self._page(result.plan), result.code)

    def reports(self, lesson: Plan) -> list[Report]:
        """One for each class, whether or not it has results yet."""
        results = [*filter(None, map(read_code, CODES.read(page := self._page(lesson))))]
        groups = {*range(len(CLASSES.read(page))), *(each.plan.group for each in results)} or {0}
        plans = (lesson._replace(group=group) for group in sorted(groups))
        return [
            Report(plan, (each for each in results if each.plan == plan), self.names(self.class_name(plan)))
            for plan in plans
        ]

    def names(self, class_name: str) -> dict[int, str]:
        return {int(roll): name for roll, name in _roster(class_name).read(self._classes).get("names", {}).items()}

    def rosters(self) -> dict[str, dict[int, str]]:
        saved = (
            Latest[dict[str, Any]](f"class:{key}", {}).read(self._classes) for key in self._classes.names("class:")
        )
        return {name: dict(sorted(self.names(name).items())) for name in sorted(each["class"] for each in saved)}

    def keep_roster(self, class_name: str, names: dict[int, str]) -> None:
        _roster(class_name).write(
            self._classes, {"class": class_name, "names": {str(roll): names[roll] for roll in names}}
        )

    def forget_roster(self, class_name: str) -> None:
        _roster(class_name).delete(self._classes)
