"""A question that a small child will not answer by accident."""

from collections.abc import Callable, Sequence
from random import Random

from shared.app.stage import Stage
from shared.draw import icons
from shared.family.look import ALERT, DANGER, INK, MAIN, SOFT_INK, form, is_roomy, name_tag
from shared.family.page import Page
from shared.saves.profiles import Profile
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Row
from shared.ui.panels import icon
from shared.ui.text import Text
from shared.ui.typed import TextField
from shared.ui.widget import Widget


class Gate(Page):
    def __init__(
        self,
        stage: Stage,
        words: str,
        action: str,
        passed: Callable[[], None],
        back: Callable[[], None],
        *,
        destroys: bool = False,
        profiles: Sequence[Profile] = (),
    ) -> None:
        """`profiles` are those that passing will change."""
        super().__init__(stage, back)
        self.words, self.action, self.passed, self.destroys = words, action, passed, destroys
        self.profiles = profiles
        self.ask("")

    def ask(self, complaint: str) -> None:
        random = Random()  # Not the stage's, which a link can seed.
        self.factors, self.typed, self.complaint = (random.randint(13, 19), random.randint(6, 9)), "", complaint

    def edit(self, value: str) -> None:
        self.typed = value

    def check(self) -> None:
        if self.typed.strip() == str(self.factors[0] * self.factors[1]):
            self.passed()
        else:
            self.ask("Não é esse o resultado. Tente esta outra conta.")
            self.stage.platform.announce(self.complaint)

    def key(self, name: str) -> None:
        super().key(name)
        if name == "Enter":
            self.check()

    def view(self, room: Room) -> Widget:
        question = "Quanto é {} × {}?".format(*self.factors)
        body = form(
            room,
            icon(icons.LOCK, 40, SOFT_INK) if is_roomy(room) and not self.profiles else None,
            Row(*(name_tag(each, narrow=len(self.profiles) > 1).grown() for each in self.profiles))
            if self.profiles
            else None,
            Text(self.words, 15, INK, stack=False),
            Row(Text(question, 19, INK, bold=True), TextField("Resultado", self.typed, 6, self.edit).grown()),
            Text(self.complaint, 14, ALERT) if self.complaint else None,
            Button(self.action, self.check, DANGER if self.destroys else MAIN, size=18),
        )
        return self.page(room, "Chame um adulto", body)
