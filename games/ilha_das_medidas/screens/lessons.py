"""The tutor's lesson as the island plays it, in a mode or a mission."""

from collections.abc import Callable, Sequence

from games.ilha_das_medidas.rules import modes
from games.ilha_das_medidas.rules.challenge import Challenge
from games.ilha_das_medidas.rules.progress import BANK_SOLVED, DISCOVERED, MISSIONS_DONE, RIGHT_PER_MODE, STREAK, XP_FOR
from games.ilha_das_medidas.rules.world import MODES, Mission, Mode
from games.ilha_das_medidas.screens.cutting import Banquet, Construction, Field
from games.ilha_das_medidas.screens.expedition import AtSea, Expedition
from games.ilha_das_medidas.screens.laboratory import Laboratory
from games.ilha_das_medidas.screens.look import GOLD
from games.ilha_das_medidas.screens.picking import Measuring, Quizzing
from games.ilha_das_medidas.screens.railway import Bridge, Train
from shared.draw import icons
from shared.maths.tasks import Verdict
from shared.maths.written import unit
from shared.tutor.exercise import Exercise
from shared.tutor.lesson import Lesson
from shared.tutor.spacing import roomy
from shared.tutor.theme import Theme
from shared.ui.fitting import Room
from shared.ui.layout import Column, Row
from shared.ui.panels import described, icon, picture
from shared.ui.text import LEFT, Heading
from shared.ui.typed import Name
from shared.ui.widget import Widget


def tally(right: int, theme: Theme) -> Widget:
    """A mode's three stars."""
    right = min(right, RIGHT_PER_MODE)
    stars = (icon(icons.STAR, 17, GOLD if at < right else theme.tones["frame"]) for at in range(RIGHT_PER_MODE))
    return described(Row(*stars, gap=2), f"{right} de {RIGHT_PER_MODE} acertos")


class IslandLesson(Lesson, AtSea):
    right_title = "Muito bem! Você encontrou a unidade."
    wrong_title = "Quase! Observe o número de partes iguais."
    back_name = "Voltar"
    mode: Mode | None = None

    def __init__(self, trip: Expedition, title: str, leave: Callable[[], None]) -> None:
        super().__init__(trip.stage)
        self.trip, self.title, self.leave = trip, title, leave
        self.progress, self.theme, self.random = trip.progress, trip.palette.theme, trip.stage.random
        self.won = ""

    def back(self) -> None:
        self.leave()

    def key(self, name: str) -> None:
        if name == "Escape":
            self.trip.to_map()
        else:
            super().key(name)

    def answered(self, verdict: Verdict) -> None:
        if not verdict.right:
            self.progress.wrong()
            return
        skill, outcome, save = self.exercise.task.skill, self.attempt.outcome, self.progress.save
        new = skill not in DISCOVERED.read(save)
        self.progress.right(skill, outcome, self.mode)
        aside = "📖 Novo no Diário" if new else f"Sequência {STREAK.read(save)}"
        self.won = f"+{XP_FOR[outcome]} XP • {aside}"

    def reward(self) -> str:
        return self.won

    def portrait(self, room: Room) -> Widget:
        return picture("explorer-cheer", (80, 110) if roomy(room) else (52, 72))

    def heading(self) -> Widget:
        stars = tally(self.progress.right_in(self.mode), self.theme) if self.mode else None
        name = Name(self.trip.name, 14, self.theme.muted, LEFT)
        return Column(Heading(self.title, 17, GOLD, align=LEFT, key=None), Row(stars, name.grown(), gap=8), gap=0)


class ModeLesson(IslandLesson):
    mode: Mode
    back_name = "Voltar à ilha"

    def __init__(self, trip: Expedition, mode: Mode, leave: Callable[[], None]) -> None:
        super().__init__(trip, MODES[mode].title, leave)
        self.mode, self.challenge = mode, Challenge(self.random)
        self.bag: list[int] = []
        self.last = 0

    def draw(self, numbers: Sequence[int]) -> int:
        """Each comes up once before any comes again, and never twice in a row."""
        self.bag = self.bag or list(numbers)
        self.last = self.random.choice([number for number in self.bag if number != self.last])
        self.bag.remove(self.last)
        return self.last

    def next_exercise(self) -> Exercise:
        done, random = self.progress.right_in(self.mode), self.random
        match self.mode:
            case "building":
                return Construction(modes.building(self.draw(modes.PART_COUNTS)))
            case "banquet":
                return Banquet(modes.banquet(self.draw(modes.PIECES), random), random)
            case "line":
                return Bridge(modes.line(self.draw(modes.LINE_TARGETS), done, random), self.trip.palette)
            case "train":
                return Train(modes.train(modes.train_bottoms(done, random), random), self.trip.palette)
            case "lab":
                self.bag = self.bag or list(modes.PIECES)
                return Laboratory(self.bag, random)
            case "fitting":
                return Measuring(modes.fitting_case(done, random), "tools")
            case "planning":
                return Measuring(modes.planning_case(done, random), "chart")
            case "challenge":
                return Quizzing(self.challenge.next(BANK_SOLVED.read(self.progress.save)), "ABCD")

    def answered(self, verdict: Verdict) -> None:
        super().answered(verdict)
        if self.mode == "challenge" and verdict.right:
            BANK_SOLVED.add(self.progress.save, self.challenge.asked[-1].name)
        elif self.mode == "challenge":
            self.challenge.missed()
        elif isinstance(self.exercise, Laboratory) and verdict.right:
            self.bag.remove(self.exercise.bottom)

    def onward(self) -> None:
        """The answer that finishes the mode goes back to see the island mend."""
        if self.progress.right_in(self.mode) == RIGHT_PER_MODE:
            self.leave()
        else:
            self.ask()


class MissionLesson(IslandLesson):
    def __init__(self, trip: Expedition, mission: Mission, leave: Callable[[], None]) -> None:
        super().__init__(trip, f"{mission.emoji} Missão", leave)
        self.mission = mission

    def next_exercise(self) -> Exercise:
        exercises: dict[str, Callable[[], Exercise]] = {
            "field": lambda: Field(modes.field()),
            "walk": lambda: Bridge(modes.line(10, 1, self.random), self.trip.palette),
            "whole": lambda: Laboratory([4], self.random),
            "order": lambda: Train(modes.train((2, 5, 10), self.random), self.trip.palette),
            "between": lambda: Measuring(modes.fitting(unit(10), unit(2), modes.PIECES), "tools"),
        }
        return exercises[self.mission.name]()

    def answered(self, verdict: Verdict) -> None:
        super().answered(verdict)
        if verdict.right:
            MISSIONS_DONE.add(self.progress.save, self.mission.name)

    def onward(self) -> None:
        self.leave()
