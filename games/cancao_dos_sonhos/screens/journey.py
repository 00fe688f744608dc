"""Leads from each screen to the next."""

from functools import partial

from games.cancao_dos_sonhos import MANIFEST
from games.cancao_dos_sonhos.rules.level import Level, read_level
from games.cancao_dos_sonhos.rules.progress import GENTLE
from games.cancao_dos_sonhos.rules.world import World
from games.cancao_dos_sonhos.screens.dreams import Dreams
from games.cancao_dos_sonhos.screens.ending import Ending
from games.cancao_dos_sonhos.screens.play import Play
from games.cancao_dos_sonhos.screens.story import Story
from games.cancao_dos_sonhos.screens.title import Title
from shared.app.stage import Stage


class Journey:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.save = stage, stage.profile.save(MANIFEST.slug)
        levels = (read_level(name, tiled) for name, tiled in stage.library.data("maps").items())
        self.levels = sorted(levels, key=lambda level: level.position)

    def title(self) -> Title:
        return Title(self.stage, self.save, self.levels, self.tell_story, self.play, self.to_dreams)

    def to_title(self) -> None:
        self.stage.go(self.title())

    def to_dreams(self) -> None:
        self.stage.go(Dreams(self.stage, self.save, self.levels, self.begin, self.to_title))

    def tell_story(self) -> None:
        self.stage.go(Story(self.stage, self.levels[0], partial(self.begin, self.levels[0])))

    def begin(self, level: Level) -> None:
        self.play(World(level, gentle=GENTLE.read(self.save)))

    def play(self, world: World) -> None:
        self.stage.go(Play(self.stage, self.save, world, self.end, self.begin, self.to_title))

    def end(self, world: World) -> None:
        self.stage.go(Ending(self.stage, self.save, world, partial(self.begin, world.level), self.to_dreams))
