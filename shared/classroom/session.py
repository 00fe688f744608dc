"""Runs a lesson link: who it is for, the questions or the game, and the end."""

import asyncio
import importlib
from collections.abc import Awaitable, Callable
from functools import partial

from shared.app.manifest import Manifest
from shared.app.scene import Scene
from shared.app.stage import Stage
from shared.classroom.roll_call import RollCall
from shared.classroom.stops import Choices, End, Notice, damaged_link
from shared.draw.library import Library
from shared.platform.protocol import Platform
from shared.saves.compact import Numberings
from shared.saves.fields import Latest
from shared.saves.profiles import Profile, identify
from shared.saves.store import Store, Unkept
from shared.school.course import TROUBLES, Course, Interaction, interaction
from shared.school.plan import Plan, read_link
from shared.school.result import MOST_PUPILS, Result, read_code
from shared.school.sitting import HANDED_IN, Pupil, Sitting, results_on

Start = Callable[[Stage], Awaitable[None]]
SENT_TO_LMS = "Pode fechar. Vale a sua melhor nota."
ONLY_A_PREVIEW = "Era só uma prévia: nada foi guardado."


class Session:
    """A game has a stage of its own, so going to or from it ends one stage's run and begins another's."""

    def __init__(
        self,
        platform: Platform,
        store: Store,
        files: str,
        manifest: Manifest,
        start: Start,
        plan: Plan,
        course: Course | None,
    ) -> None:
        self.platform, self.store, self.files, self.start, self.plan = platform, store, files, start, plan
        self.course, self.quota, self.title = course, manifest.quota, manifest.title
        self.desk, self.seated = store.open("local:desk"), Latest(f"roll:{plan.tag}", 0)
        roll = self.seated.read(self.desk)
        self.sitting = course.sitting if course else self.sitting_of(roll) if 0 < roll <= MOST_PUPILS else None
        self._next: Callable[[], Awaitable[None]] | None = None
        self._playing = False

    def sitting_of(self, roll: int) -> Sitting:
        return Sitting(self.plan, Pupil(self.store, self.plan, roll), roll)

    @property
    def task(self) -> str:
        if self.quota:
            return f"{self.title}\nMeta de {self.quota.counted.lower()}: {self.plan.length}"
        return "1 pergunta de frações." if self.plan.length == 1 else f"{self.plan.length} perguntas de frações."

    async def run(self) -> None:
        self.store.flushed = self.after_saving
        working = self.quota and self.sitting and not self.sitting.result
        self._next = self.play if working else partial(self.show, self.current_scene)
        try:
            while self._next is not None:
                step, self._next = self._next, None
                await step()
        finally:
            self.store.flushed = lambda: None

    def new_stage(self) -> Stage:
        self.stage = Stage(
            self.platform, self.sitting.profile if self.sitting else Pupil(self.store, self.plan, 0), self.files
        )
        self.stage.in_lesson, self.stage.way_out = True, ("Tarefa", self.leave_game)
        return self.stage

    async def show(self, scene: Callable[[], Scene]) -> None:
        self._playing = False
        await self.new_stage().run(scene())

    async def play(self) -> None:
        assert self.sitting and self.quota
        self._playing, stage = True, self.new_stage()
        stage.random.seed(f"{self.plan.draw(self.sitting.roll, self.sitting.attempt)} {self.sitting.done}")
        if not self.sitting.result and not (self.course and self.course.trouble):
            self.platform.notify(f"Sua tarefa. {self.progress()}.")
        await self.start(stage)

    def switch(self, step: Callable[[], Awaitable[None]]) -> None:
        self._next = step
        self.platform.finish()

    def leave_game(self) -> None:
        self.platform.notify("")
        self.switch(partial(self.show, self.stop))

    def after_saving(self) -> None:
        """Follows a game's tally, and keeps the LMS up to date."""
        if (sitting := self.sitting) and self.quota and self._playing and not sitting.result:
            module, _, name = self.quota.tally.partition(":")
            before, rights = sitting.done, sitting.rights
            sitting.count(*getattr(importlib.import_module(module), name)(sitting.profile))
            if sitting.done > before:
                if self.quota.questions:
                    self.note(interaction(f"t{sitting.attempt}-q{sitting.done:02}", sitting.rights > rights))
                if sitting.result:
                    self.platform.notify("Tarefa completa! Parabéns!", ("Ver o resultado", self.leave_game))
                return self.store.flush()  # That comes back here.
        return self.course.report() if self.course else None

    def note(self, answer: Interaction) -> None:
        if self.course:
            self.course.answers.append(answer)

    def progress(self) -> str:
        counted = self.quota.counted if self.quota else "Perguntas"
        return f"{counted}: {self.sitting.done if self.sitting else 0} de {self.plan.length}"

    def current_scene(self) -> Scene:
        if self.sitting is None:
            results = filter(None, map(read_code, HANDED_IN.read(results_on(self.store))))
            earlier = sorted(each for each in results if each.plan == self.plan)
            return RollCall(self.stage, self.task, earlier, self.seat)
        if self.sitting.result or self.quota:
            return self.stop()
        # Only this title carries the tutor.
        asking = importlib.import_module("shared.classroom.asking").Asking
        who = "" if self.course else f"Nº {self.sitting.roll} · "
        scene: Scene = asking(self.stage, self.sitting, who, self.note, lambda: self.stage.go(self.stop()))
        return scene

    def work(self) -> None:
        if self.quota:
            self.switch(self.play)
        else:
            self.stage.go(self.current_scene())

    def seat(self, roll: int) -> None:
        self.seated.write(self.desk, roll)
        self.sitting = self.sitting_of(roll)
        self.stage.profile = self.sitting.profile
        if self.sitting.result:
            self.stage.go(self.stop())
        else:
            self.work()

    def next_pupil(self) -> None:
        if self.sitting and self.sitting.result:
            self.sitting.clear_away()
        self.seated.write(self.desk, 0)
        self.sitting = None
        self.stage.go(self.current_scene())

    def stop(self) -> Scene:
        assert self.sitting
        return self.end(self.sitting, result) if (result := self.sitting.result) else self.pause(self.sitting)

    def handing_over(self) -> Choices:
        return {} if self.course else {"Próximo aluno": self.next_pupil}

    def pause(self, sitting: Sitting) -> Scene:
        def hand_in() -> None:
            sitting.hand_in()
            self.stage.go(self.stop())

        answers: Choices = {"Continuar a tarefa": self.work, "Sim, entregar": hand_in}
        sure = Notice("Entregar sem terminar?", "O que falta fica em branco.", answers)
        early: Choices = {"Entregar assim": partial(self.stage.go, sure)} if sitting.done and not self.course else {}
        title = "Pausa" if self.course else f"Pausa do número {sitting.roll}"
        choices: Choices = {"Continuar": self.work, **early, **self.handing_over()}
        return Notice(title, self.progress(), choices, sitting.done / self.plan.length)

    def end(self, sitting: Sitting, result: Result) -> Scene:
        def again() -> None:
            sitting.start_again()
            self.work()

        marked = not self.quota or self.quota.questions
        score = f"Acertos de primeira: {sum(result.rights)} de {result.answered}" if marked else self.progress()
        more = {"Continuar jogando": self.work} if self.quota else {}
        closing = "" if not self.course else SENT_TO_LMS if self.platform.option("lms") else ONLY_A_PREVIEW
        return End(self.stage, result, score, closing, {**self.handing_over(), **more, "Fazer de novo": again})


async def numberings_in(platform: Platform, files: str) -> Numberings:
    arrived = asyncio.Event()
    library = Library(files, platform.fetch, arrived.set)
    if "numberings" not in library.index["late"]:
        return {}
    while (found := library.late_data("numberings")) is None:
        await arrived.wait()
    return dict(found)


async def run(platform: Platform, store: Store, files: str, manifest: Manifest, start: Start) -> None:
    if (plan := read_link(platform.option("a") or "", manifest)) is None:
        return await Stage(platform, Profile(Store(Unkept(), print), ""), files).run(damaged_link())
    course, services = None, platform.services
    if services and platform.option("lms"):
        course = Course(plan, services.lms_state(), await numberings_in(platform, files), services.lms_report)
        if course.trouble:
            platform.notify(TROUBLES[course.trouble])
    elif platform.option("ver") is not None:
        course = Course(plan, "", {}, lambda report: None)
    else:
        store.synchronise()
        identify(store)
    return await Session(platform, course.store if course else store, files, manifest, start, plan, course).run()
