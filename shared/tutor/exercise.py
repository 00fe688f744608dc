"""The child's work on one task: what is painted, placed or picked so far, and the widgets to do it with."""

from collections.abc import Callable

from shared.app.stage import Stage
from shared.maths.tasks import Incomplete, Task, Verdict
from shared.tutor.theme import Theme
from shared.ui.fitting import Room
from shared.ui.widget import Widget


class Exercise:
    task: Task
    solved = False
    note = ""
    """What is missing before the answer can be judged."""
    needs_width = False
    """The board takes the whole width even on a wide screen."""
    can_hint = True

    def attach(self, stage: Stage, theme: Theme, report: Callable[[Verdict], None]) -> None:
        self.stage, self.theme, self._report = stage, theme, report
        self.opened_at = stage.now

    def submit(self, judge: Callable[[], Verdict]) -> None:
        try:
            verdict = judge()
        except Incomplete as missing:
            self.note = str(missing)
            self.stage.platform.announce(self.note)
        else:
            self.note, self.solved = "", verdict.right
            self._report(verdict)

    @property
    def prompt(self) -> str:
        return self.task.prompt

    def spoken(self) -> list[str]:
        """What "Ouvir" reads after the prompt."""
        return []

    def board(self, room: Room) -> Widget | None:
        raise NotImplementedError

    def controls(self, room: Room) -> Widget:
        raise NotImplementedError

    def key(self, name: str) -> None:
        """A key that no focused control took."""
