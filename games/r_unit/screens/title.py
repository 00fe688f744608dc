"""The title, and choosing a factory."""

import json
from functools import partial
from importlib import import_module

from games.r_unit import MANIFEST
from games.r_unit.rules.records import EASY, RUN, UNSEEN, best_time, finished
from games.r_unit.screens.look import AMBER, CYAN, GREEN, MAIN, MIST, NIGHT, PLAIN, PLAY, STEEL, signed
from games.r_unit.screens.poster import Logo, paint_hall, paint_scene
from shared.app.clock import minutes
from shared.app.exits import hub_button, own_tab_link, sound_button
from shared.app.scene import Scene
from shared.app.stage import Stage
from shared.draw import icons
from shared.draw.geometry import WHITE, Box
from shared.draw.painter import Painter
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space
from shared.ui.panels import Drawing, icon
from shared.ui.text import LEFT, Text
from shared.ui.widget import Widget

GOAL = "Encontre e ative os 3 geradores para restaurar a energia da fábrica e abrir a saída."
KEYS = "WASD anda · Clique dispara · Espaço salta · M é o mapa"
LOCKED = PLAIN._replace(fill=STEEL, ink=MIST, edge=PLAIN.fill, line=2)
IMPORTED_AHEAD = "games.r_unit.rules.progress", "shared.scene3d.view", "games.r_unit.screens.play"
"""One at a time while the child chooses, since all at once would stall the opening of a factory."""


class Title(Scene):
    background = NIGHT

    def __init__(self, stage: Stage) -> None:
        self.stage, self.save = stage, stage.profile.save(MANIFEST.slug)
        self.titles: dict[str, str] = stage.library.data("titles")
        self.pad_focus = next(iter(self.titles))
        self._scene = Drawing(paint_scene, (0, 40)).grown()
        self._opening: tuple[str, bool] | None = None
        """The factory whose files are awaited, and whether its saved run goes on."""

    def enter(self) -> None:
        self._opening = None
        self.stage.sound.music("factory", 1)
        self.stage.clock.after(0.3, self._fetch_ahead)
        for turn, module in enumerate(IMPORTED_AHEAD, 2):
            self.stage.clock.after(0.3 * turn, partial(import_module, module))

    def _fetch_ahead(self) -> None:
        for name in ("meshes", *(f"map-{name}" for name in self.titles)):
            self.stage.library.late(name)

    def come_back(self) -> None:
        self.stage.go(self)

    def after(self, factory: str) -> str | None:
        names = list(self.titles)
        return next(iter(names[names.index(factory) + 1 :]), None)

    def begin(self, factory: str) -> None:
        self._open(factory, resuming=False)

    def resume(self) -> None:
        if (name := str(RUN.read(self.save).get("factory"))) in self.titles:
            self._open(name, resuming=True)

    def _open(self, factory: str, resuming: bool) -> None:
        if not all(self._files(factory)):
            self.come_back()  # Only the title waits for files.
        self._opening = factory, resuming
        self.update(0)

    def _files(self, factory: str) -> tuple[str | None, str | None]:
        return self.stage.library.late("meshes"), self.stage.library.late(f"map-{factory}")

    def update(self, seconds: float) -> bool:
        if self._opening is None:
            return False
        name, resuming = self._opening
        meshes_path, map_path = self._files(name)
        if meshes_path and map_path:
            from games.r_unit.rules.factory import Factory  # The rules and zengl load after the first screen.
            from games.r_unit.rules.progress import resumed
            from games.r_unit.rules.world import World
            from games.r_unit.screens.play import Play

            with open(meshes_path, "rb") as file:
                meshes = {mesh: file.read(size) for mesh, size in self.stage.library.data("meshes")}
            with open(map_path, "rb") as file:
                factory = Factory(name, json.load(file))
            world, self._opening = resumed(self.save, factory) if resuming else None, None
            self.stage.go(Play(self, world or World(factory, easy=EASY.read(self.save)), meshes))
        return False

    def factory(self, at: int, name: str, height: float) -> Widget:
        title, is_open = self.titles[name], not at or finished(self.save, list(self.titles)[at - 1])
        best, done = best_time(name, EASY.read(self.save)).read(self.save), finished(self.save, name)
        about = "Termine a anterior" if not is_open else "Jogar" if best is None else minutes(best)
        about += " 🏅" * (name in UNSEEN.read(self.save))
        look = LOCKED if not is_open else PLAIN if done else MAIN

        def emblem(painter: Painter, box: Box) -> None:
            painter.box(tile := box.centred(38, 38), NIGHT, 9)
            painter.label(str(at + 1), tile.centre, 24, GREEN if done else AMBER if is_open else MIST)

        words = Column(Text(title, 16, look.ink, bold=True, align=LEFT), Text(about, 13, look.ink, align=LEFT), gap=-2)
        face = Row(Drawing(emblem, (38, 38)), words.grown(), icon(PLAY if is_open else icons.LOCK, 20, look.ink))
        return Button(
            f"{title}: {about}",
            partial(self.begin, name),
            look,
            key=name,
            face=face,
            height=height,
            enabled=is_open,
            faded=False,
            pad=10,
        )

    def backdrop(self, painter: Painter, screen: Box) -> None:
        paint_hall(painter, screen, self._scene.box)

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
        running = RUN.read(self.save).get("factory") in list(self.titles)
        onward = signed("Continuar de onde parei", PLAY, self.resume, MAIN._replace(fill=CYAN), 16) if running else None
        roomy = room.height > (480 if room.wide else 740)
        factories = (self.factory(at, name, 66 if roomy else 0) for at, name in enumerate(self.titles))
        choices = Column(onward, *factories, gap=8 if roomy else 4)
        keys = None if stage.platform.viewport().touch else Text(KEYS, 12, MIST)
        goal = Text("Abrindo…" if self._opening else GOAL, 15 if roomy else 14)
        about = Column(Logo(62 if roomy else 40), self._scene, goal, keys, gap=12 if roomy else 4).grown(1.3)
        body = (
            Limited(Row(about, choices.grown(), gap=24 if roomy else 10), 940, 500)
            if room.wide
            else Limited(Column(about, choices, own_tab_link(stage, PLAIN, 13)), 460, 720)
        )
        return Padded(Column(tools, body.grown(), gap=4), 10, 6)
