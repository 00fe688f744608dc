"""The title, and choosing a factory."""

from collections.abc import Callable
from functools import partial

from games.r_unit import MANIFEST
from games.r_unit.rules.factory import Factory
from games.r_unit.rules.progress import EASY, RUN, UNSEEN, best_time, finished, resumed
from games.r_unit.rules.world import World
from games.r_unit.screens.look import AMBER, CYAN, MAIN, MIST, NIGHT, PLAIN
from shared.app.clock import minutes
from shared.app.exits import hub_button, own_tab_link, sound_button
from shared.app.scene import Scene
from shared.app.stage import Stage
from shared.draw import icons
from shared.draw.geometry import WHITE
from shared.maps.tiled import properties
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space
from shared.ui.panels import icon, picture
from shared.ui.text import LEFT, Heading, Text
from shared.ui.widget import Widget

GOAL = "Encontre e ative os 3 geradores para restaurar a energia da fábrica e abrir a saída."
KEYS = "WASD anda · Clique dispara · Espaço salta · M é o mapa"


class Title(Scene):
    background = NIGHT

    def __init__(self, stage: Stage) -> None:
        self.stage, self.save = stage, stage.profile.save(MANIFEST.slug)
        self.maps = dict(sorted(stage.library.data("maps").items(), key=lambda each: properties(each[1])["position"]))
        self.pad_focus = next(iter(self.maps))
        self._opening: Callable[[], World] | None = None

    def enter(self) -> None:
        self.stage.sound.music("factory", 1)
        self.stage.clock.after(0.3, lambda: self.stage.library.late("meshes"))

    def come_back(self) -> None:
        self.stage.go(self)

    def begin(self, factory: str) -> None:
        self._open(lambda: World(Factory(factory, self.maps[factory]), easy=EASY.read(self.save)))

    def resume(self) -> None:
        name = str(RUN.read(self.save).get("factory"))
        if name in self.maps:
            factory = Factory(name, self.maps[name])
            self._open(lambda: resumed(self.save, factory) or World(factory))

    def _open(self, make: Callable[[], World]) -> None:
        self._opening = make
        self.update(0)

    def update(self, seconds: float) -> bool:
        if self._opening and (path := self.stage.library.late("meshes")):
            from games.r_unit.screens.play import Play  # zengl is loaded after the first screen.

            with open(path, "rb") as file:
                meshes = {name: file.read(size) for name, size in self.stage.library.data("meshes")}
            world, self._opening = self._opening(), None
            self.stage.go(Play(self, world, meshes))
        return False

    def factory(self, at: int, name: str) -> Widget:
        title, is_open = properties(self.maps[name])["title"], not at or finished(self.save, list(self.maps)[at - 1])
        best = best_time(name, EASY.read(self.save)).read(self.save)
        about = "Termine a anterior" if not is_open else "Jogar" if best is None else minutes(best)
        about += " 🏅" * (name in UNSEEN.read(self.save))
        look = MAIN if is_open and not finished(self.save, name) else PLAIN
        face = Row(Text(title, 16, look.ink, bold=True, align=LEFT).grown(), Text(about, 13, look.ink))
        return Button(f"{title}: {about}", partial(self.begin, name), look, key=name, face=face, enabled=is_open)

    def view(self, room: Room) -> Widget:
        stage, easy = self.stage, EASY.read(self.save)
        switch = Row(
            icon(icons.CHECK if easy else icons.RING, 17, AMBER if easy else WHITE),
            Text("Modo fácil", 14, bold=True),
            gap=5,
        )
        tools = Row(
            hub_button(stage, PLAIN, 14),
            Space().grown(),
            own_tab_link(stage, PLAIN, 13) if room.wide else None,
            Button("Modo fácil", lambda: EASY.write(self.save, not easy), PLAIN, face=switch, chosen=easy),
            sound_button(stage, PLAIN, 0),
            gap=4,
        )
        running = RUN.read(self.save).get("factory") in list(self.maps)
        onward = Button("Continuar de onde parei", self.resume, MAIN._replace(fill=CYAN), size=16) if running else None
        choices = Column(onward, *(self.factory(at, name) for at, name in enumerate(self.maps)), gap=5)
        keys = None if stage.platform.viewport().touch else Text(KEYS, 12, MIST)
        about = Column(
            Heading("R-Unit", 34, CYAN),
            picture("title", (0, 40)).grown(),
            Text("Abrindo…" if self._opening else GOAL, 14),
            keys,
            gap=4,
        )
        body = (
            Row(about.grown(), choices.grown())
            if room.wide
            else Column(about.grown(), choices, own_tab_link(stage, PLAIN, 13))
        )
        return Padded(
            Column(tools, Limited(body, 820 if room.wide else 460, 420 if room.wide else 620).grown(), gap=4), 10, 6
        )
