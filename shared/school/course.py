"""A pupil's record in an LMS. Nothing of it is kept on the device, which other pupils share."""

import json
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from shared.saves import bundle, compact, document
from shared.saves.fields import Latest
from shared.saves.profiles import MODE, Profile
from shared.saves.store import Store, Unkept
from shared.school.plan import Plan
from shared.school.result import MOST_PUPILS
from shared.school.sitting import Sitting

MOST_CHARACTERS = 4096
"""Of SCORM 1.2's `cmi.suspend_data`."""
GIVEN_UP = "request", "origins", "free:", "invention:", "run"
"""The fields that are left out, one more at a time, until the state fits."""
LOT = Latest("lot", 0)
"""Stands in for a roll number where each pupil gets different questions."""
LESSON = Latest("lesson", "")
TROUBLES = {
    "damaged": "O progresso guardado no ambiente da escola não pôde ser lido, e a tarefa recomeça. A nota continua lá.",
    "too_new": "Seu progresso é de uma versão mais nova do Quintal e não será alterado. Recarregue a página.",
}


class Interaction(NamedTuple):
    """In the words of `cmi.interactions`. What is empty is not sent."""

    id: str
    result: str
    type: str = "performance"
    student_response: str = ""
    pattern: str = ""


def interaction(name: str, right: bool, *more: str) -> Interaction:
    return Interaction(name, "correct" if right else "wrong", *more)


class Course:
    def __init__(self, plan: Plan, state: str, numberings: compact.Numberings, send: Callable[[str], None]) -> None:
        self._numberings, self._send = numberings, send
        self.trouble = ""
        self.answers: list[Interaction] = []
        """Those not yet reported."""
        self.store = Store(Unkept(), print)
        self.store.device = "lms"  # A new id for each visit would lengthen every counter.
        self.profile = profile = Profile(self.store, "0" * 16)
        try:
            for name, each in (compact.decode(state, numberings)[0] if state else {}).items():
                self.store.open(name).take_in(each)
        except bundle.Refused as refusal:
            self.trouble = "too_new" if isinstance(refusal, bundle.Newer) else "damaged"
        self.sitting = Sitting(
            plan, profile, min(MOST_PUPILS, LOT.read(profile.details)) or Random().randint(1, MOST_PUPILS)
        )
        if LESSON.read(profile.details) not in ("", plan.tag):  # The teacher has replaced the package.
            self.sitting.start_again()
        LOT.write(profile.details, self.sitting.roll)
        LESSON.write(profile.details, plan.tag)

    def state(self) -> str:
        """A nickname that the child gave to a game stays out of it."""
        details, kept = self.profile.details, (MODE.name, LOT.name, LESSON.name)
        fields = {name: entry for name, entry in details.document["fields"].items() if name in kept}
        documents = {save.name: save.document for save in self.profile.saves().values() if save.document["fields"]}
        documents[details.name] = {**document.empty(), "fields": fields}
        states = (compact.encode(documents, self._numberings, GIVEN_UP[:at]) for at in range(len(GIVEN_UP) + 1))
        return next((state for state in states if len(state) <= MOST_CHARACTERS), "")

    def report(self) -> None:
        """An empty state leaves the stored one as it is."""
        sitting, answers = self.sitting, self.answers
        self.answers = []
        report = {
            "state": "" if self.trouble == "too_new" else self.state(),
            "score": sitting.plan.score(sitting.rights) if sitting.done else None,
            "complete": sitting.result is not None,
            "answers": [each._asdict() for each in answers],
        }
        self._send(json.dumps(report))
