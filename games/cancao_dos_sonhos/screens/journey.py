"""Leads from each screen to the next. All but the title are imported when opened, so that it comes up sooner."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from games.cancao_dos_sonhos import MANIFEST
from games.cancao_dos_sonhos.rules.kept import GENTLE
from games.cancao_dos_sonhos.screens.title import Title
from shared.app.stage import Stage

if TYPE_CHECKING:
    from games.cancao_dos_sonhos.rules.level import Level
    from games.cancao_dos_sonhos.rules.world import World


class Journey:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.save = stage, stage.profile.save(MANIFEST.slug)

    @cached_property
    def levels(self) -> "list[Level]":
        from games.cancao_dos_sonhos.rules.level import read_level

        levels = (read_level(name, tiled) for name, tiled in self.stage.library.data("maps").items())
        return sorted(levels, key=lambda level: level.position)

    def title(self) -> Title:
        return Title(self.stage, self.save, self.tell_story, self.resume, self.to_dreams)

    def to_title(self) -> None:
        self.stage.go(self.title())

    def to_dreams(self) -> None:
        from games.cancao_dos_sonhos.screens.dreams import Dreams

        self.stage.go(Dreams(self.stage, self.save, self.levels, self.begin, self.to_title))

    def tell_story(self) -> None:
        from games.cancao_dos_sonhos.screens.story import Story

        self.stage.go(Story(self.stage, self.levels[0], partial(self.begin, self.levels[0])))

    def resume(self) -> None:
        """A run whose level is gone starts the adventure again."""
        from games.cancao_dos_sonhos.rules.progress import resumed

        if world := resumed(self.save, self.levels):
            self.play(world)
        else:
            self.tell_story()

    def begin(self, level: "Level") -> None:
        from games.cancao_dos_sonhos.rules.world import World

        self.play(World(level, gentle=GENTLE.read(self.save)))

    def play(self, world: "World") -> None:
        from games.cancao_dos_sonhos.screens.play import Play

        self.stage.go(Play(self.stage, self.save, world, self.end, self.begin, self.to_title))

    def end(self, world: "World") -> None:
        from games.cancao_dos_sonhos.screens.ending import Ending

        later = [level for level in self.levels if level.position > world.level.position]
        onward = partial(self.begin, later[0]) if later else None
        self.stage.go(Ending(self.stage, self.save, world, partial(self.begin, world.level), onward, self.to_dreams))
