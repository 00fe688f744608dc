"""A factory being played."""

from games.r_unit.rules.factory import GENERATORS, Place, centre_of, within
from games.r_unit.rules.progress import keep
from games.r_unit.rules.robot import STEP_S
from games.r_unit.rules.world import Happening, World
from games.r_unit.screens.chart import paint_signs
from games.r_unit.screens.hands import Hands
from games.r_unit.screens.hud import Readings, hud
from games.r_unit.screens.look import CYAN, KEY_NAMES, RED, SIGHT, STEEL
from games.r_unit.screens.menus import Chart, Outcome, Paused, Shift
from games.r_unit.screens.picture import Picture
from games.r_unit.screens.staging import BURSTS
from shared.app.clock import FixedRate
from shared.app.scene import Scene
from shared.draw import icons
from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.ui.area import Area
from shared.ui.fitting import Room
from shared.ui.layout import Stack
from shared.ui.pad import Pad
from shared.ui.widget import Widget

TIP = "Use os cantos escuros para evitar patrulhas. A radiação é visível como um brilho verde."
HINT_S, WAY_S, LAST_LOOK_S, FLINCH_S = 7, 15, 1.3, 0.4
ECHO_S = 0.15
"""The same cue again this soon would only be noise."""
WAY_SHOWN, HEARD_WITHIN_M = 26, 16
WORTH_KEEPING = "key", "generator", "room", "victory", "defeat"


class Play(Scene):
    background = None

    def __init__(self, shift: Shift, world: World, meshes: dict[str, bytes]) -> None:
        self.shift, self.stage, self.world = shift, shift.stage, world
        self.picture, self.hands, self.rate = Picture(self.stage.platform, world, meshes), Hands(), FixedRate(STEP_S)
        self.controller, self.pad = self.hands.controller, Pad(self.hands.controller, STEEL)
        self.before, self.readings = (world.robot.place, 0.0), Readings.of(world)
        self.hints, self.way_until, self.flinched_at = list(world.things["hint"]), 0.0, -9.0
        self.heard_at: dict[str, float] = {}
        self.kept_seen = world.seen
        for name in ("alert", "doubt"):  # Fetched now, or the first warning would come late.
            self.stage.library.path(name, 1)
        self.say(TIP, 1.5 * HINT_S)
        keep(shift.save, world)

    def enter(self) -> None:
        self.stage.sound.music("factory", 1 + self.world.power)

    def say(self, hint: str, seconds: float = HINT_S) -> None:
        self.hint, self.hint_until = hint, self.stage.now + seconds
        self.stage.platform.announce(hint)
        self.stage.refresh()

    def notice(self, happening: Happening) -> None:
        (kind, place, name), world = happening, self.world
        near = kind == "door" or abs(place - world.robot.place) < HEARD_WITHIN_M
        if kind != "room" and near and self.stage.now - self.heard_at.get(kind, -1) > ECHO_S:
            self.heard_at[kind] = self.stage.now
            self.stage.sound.cue(kind)
        if kind in BURSTS:
            self.picture.staging.bursts.append((happening, self.stage.now))
        if kind in ("hit", "fall"):
            self.flinched_at = self.stage.now
            self.stage.platform.vibrate(40)
        elif kind == "room" and name and not self.hint:
            self.say(name, 2.5)
        elif kind == "key":
            self.say(f"Você pegou a chave {KEY_NAMES[name]}!")
        elif kind == "locked":
            self.say(
                f"Esta porta pede a chave {KEY_NAMES[name]}."
                if name in KEY_NAMES
                else f"Esta porta abre com o gerador {name} de {GENERATORS}.",
                3.5,
            )
        elif kind == "generator":
            self.say(
                "Energia total! A saída está aberta."
                if world.power == GENERATORS
                else "Gerador ativado! Uma nova área se abriu."
            )
            self.enter()
        if kind in WORTH_KEEPING or world.seen != self.kept_seen:
            self.kept_seen = world.seen
            keep(self.shift.save, world)
        if kind in ("victory", "defeat"):
            self.stage.clock.after(LAST_LOOK_S, lambda: self.stage.go(Outcome(self.shift, self, world)))

    def show_way(self) -> None:
        self.picture.staging.way, self.way_until = self.world.way_on()[:WAY_SHOWN], self.stage.now + WAY_S
        self.say("Siga as luzes azuis no chão.", 3)
        self.stage.focus(self.focus)

    def _tend_hints(self) -> None:
        place, staging = self.world.robot.place, self.picture.staging
        if sign := next((sign for sign in self.hints if within(sign, place)), None):
            self.hints.remove(sign)
            self.say(sign.properties["text"])
        elif self.hint and self.stage.now > self.hint_until:
            self.say("")
        reached = [at for at, cell in enumerate(staging.way) if abs(centre_of(cell) - place) < 1]
        staging.way = staging.way[max(reached, default=-1) + 1 :] if self.stage.now < self.way_until else []

    def place(self) -> tuple[Place, float]:
        (place, height), robot = self.before, self.world.robot
        share = self.rate.between if abs(robot.height - height) < 1 else 1
        return place + (robot.place - place) * share, height + (robot.height - height) * share

    def update(self, seconds: float) -> bool:
        world = self.world
        for _ in self.rate.steps(seconds):
            self.before = world.robot.place, world.robot.height
            world.step(self.hands.intent(world, self.picture.under))
            for happening in world.happened:
                self.notice(happening)
        self._tend_hints()
        self.picture.follow(self.place()[0], seconds)
        if (readings := Readings.of(world)) != self.readings:
            self.readings = readings
            self.stage.refresh()
        return True

    def pause(self, menu: type[Paused] = Paused) -> None:
        if not self.world.over:
            keep(self.shift.save, self.world)
            self.stage.go(menu(self.shift, self, self.world))

    def interrupted(self) -> None:
        self.pause()

    def key(self, name: str) -> None:
        if name.lower() in ("escape", "p"):
            self.pause()
        elif name.lower() == "m":
            self.pause(Chart)
        elif name.lower() in ("g", "pady"):
            self.show_way()

    def backdrop(self, painter: Painter, screen: Box) -> None:
        self.picture.paint(painter, screen, *self.place(), self.rate.between)
        paint_signs(painter, self.picture)
        if (flinch := painter.progress(self.flinched_at, FLINCH_S)) < 1:
            painter.box(screen.inset(-8), RED, 30, line=22, alpha=0.5 * (1 - flinch))

    def overlay(self, painter: Painter, screen: Box) -> None:
        if self.hands.cursor:
            painter.shape(SIGHT, icons.VIEW, Box(*self.hands.cursor, 0, 0).centred(26, 26), CYAN, 0.8)

    def view(self, room: Room) -> Widget:
        actions = {"Caminho": self.show_way, "Mapa": lambda: self.pause(Chart), "Pausa": self.pause}
        pad = self.pad if self.stage.platform.viewport().touch else None
        floor = Area("Fábrica", self.hands, lambda box: (), lambda *_: None)
        return Stack(floor, hud(self.readings, room, self.hint, self.hands, pad, actions))
