"""A dream being played, and its pause."""

from collections.abc import Callable
from functools import partial

from games.cancao_dos_sonhos.rules.hero import STEP_S, Intent
from games.cancao_dos_sonhos.rules.kept import GENTLE
from games.cancao_dos_sonhos.rules.level import Level
from games.cancao_dos_sonhos.rules.progress import keep
from games.cancao_dos_sonhos.rules.world import Happening, World
from games.cancao_dos_sonhos.screens.actors import Party, paint_enemies, paint_gabriel
from games.cancao_dos_sonhos.screens.camera import Camera
from games.cancao_dos_sonhos.screens.effects import Effects
from games.cancao_dos_sonhos.screens.hud import hud
from games.cancao_dos_sonhos.screens.look import (
    AGAIN,
    CREAM,
    FLAG,
    KEYS,
    PILL,
    PLAY,
    POWER_NAMES,
    POWER_TIPS,
    QUIET,
    VIOLET,
    YELLOW,
    gentle_button,
    panel,
    signed,
)
from games.cancao_dos_sonhos.screens.props import paint_countdown, paint_props, portal_words
from games.cancao_dos_sonhos.screens.scenery import paint_sky
from games.cancao_dos_sonhos.screens.terrain import paint_terrain
from games.cancao_dos_sonhos.screens.wardrobe import Wardrobe
from shared.app.clock import FixedRate
from shared.app.exits import hub_button, sound_button
from shared.app.scene import Scene
from shared.app.stage import Stage
from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.input.controller import WALKING, Controller
from shared.saves.store import Save
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Stack, grid
from shared.ui.pad import Pad
from shared.ui.panels import Drawing
from shared.ui.text import LEFT, RIGHT, TITLE, Heading, Text
from shared.ui.widget import Widget

BINDINGS = {
    **WALKING,
    "jump": ("Space", "ArrowUp", "KeyW", "PadA", "PadUp"),
    "punch": ("KeyJ", "KeyX", "PadX", "PadB", "PadR"),
}
SILENT = "restart", "return"
WORTH_KEEPING = "heart", "note", "rescue", "checkpoint", "hurt", "fall", "shatter", "portal"
RESUME = "Continuar"
CHEER_S = 1.1
FADE_S = 0.45
DUST_EVERY_STEPS = 11


class Play(Scene):
    def __init__(
        self,
        stage: Stage,
        save: Save,
        world: World,
        on_win: Callable[[World], None],
        restart: Callable[[Level], None],
        to_title: Callable[[], None],
    ) -> None:
        self.stage, self.save, self.world = stage, save, world
        self.on_win, self.restart, self.to_title = on_win, restart, to_title
        self.hands = self.controller = Controller(BINDINGS)
        self.pad, self.rate = Pad(self.hands, VIOLET), FixedRate(STEP_S)
        self.camera, self.party, self.effects = Camera(world), Party(world), Effects()
        self.wardrobe = Wardrobe(world.level.scenery, list(stage.library.index["pictures"]))
        self.before = world.hero.x, world.hero.y
        self.landed_at = -9.0
        self.hint, self.hinted_at, self.hints_passed = "", 0.0, 0
        self.at_portal = False

    def enter(self) -> None:
        self.returned_at = self.stage.now
        self.play_music()
        self.read_signs()
        keep(self.save, self.world)

    def play_music(self) -> None:
        """Each creature freed, or in later dreams each note found, brings an instrument back."""
        found = sum(kind in ("cage", "note") for kind, _ in self.world.gone)
        self.stage.sound.music(self.world.level.scenery, 1 + found)

    def say(self, hint: str, more: str = "") -> None:
        self.hint, self.hinted_at = hint, self.stage.now
        self.stage.platform.announce(f"{hint} {more}".strip())
        self.stage.refresh()

    def read_signs(self) -> None:
        world = self.world
        signs = world.level.things["hint"]
        if passed := [sign for sign in signs[self.hints_passed :] if world.hero.x >= sign.x]:
            self.hints_passed += len(passed)
            self.say(passed[-1].properties["text"])
        if self.at_portal != (world.hero.x > world.level.portal.x - 150):
            self.at_portal = not self.at_portal
            self.stage.refresh()

    def intent(self) -> Intent:
        hands = self.hands
        left, right = (hands.take(side) | hands.held(side) for side in ("left", "right"))
        move = right - left or (hands.stick[0] > 0.3) - (hands.stick[0] < -0.3)
        return Intent(move, hands.take("jump"), hands.held("jump"), hands.take("punch"))

    def notice(self, happening: Happening) -> None:
        kind, stage = happening.kind, self.stage
        self.effects.add(happening, stage.now)
        if kind not in SILENT:
            stage.sound.cue(kind)
        if kind == "land":
            self.landed_at = stage.now
        elif kind == "return":
            self.before, self.returned_at, self.camera = happening[1:3], stage.now, Camera(self.world)
            self.party.gather()
        elif kind == "restart":
            self.say("Vamos de novo! Quem você libertou continua livre.")
        elif kind == "rescue":
            power = self.world.powers[-1]
            self.say(f"Novo poder: {POWER_NAMES[power]}! Continue pela trilha.", POWER_TIPS[power])
        elif kind == "note":
            self.say("Uma nota da canção! Ouça: mais um instrumento voltou.")
        elif kind == "portal":
            stage.clock.after(CHEER_S, partial(self.on_win, self.world))
        if kind in WORTH_KEEPING:
            keep(self.save, self.world)
            self.play_music()
            stage.refresh()

    def update(self, seconds: float) -> bool:
        world = self.world
        if self.controller is None:
            return False
        for _ in self.rate.steps(seconds):
            self.before = world.hero.x, world.hero.y
            if not world.won:
                world.step(self.intent())
                for happening in world.happened:
                    self.notice(happening)
            self.party.step()
            if world.hero.floor and abs(world.hero.vx) > 200 and round(world.time_s / STEP_S) % DUST_EVERY_STEPS == 0:
                self.effects.add(Happening("run", *self.before), self.stage.now)
        self.read_signs()
        self.camera.follow(*self.place(), seconds)
        return True

    def place(self) -> tuple[float, float]:
        (x, y), hero, between = self.before, self.world.hero, self.rate.between
        return x + (hero.x - x) * between, y + (hero.y - y) * between

    def backdrop(self, painter: Painter, screen: Box) -> None:
        world, view, (x, y) = self.world, self.camera.view(screen), self.place()
        ago_s = (1 - self.rate.between) * STEP_S
        time_s = 0 if painter.reduced_motion else world.time_s - ago_s
        with painter.through(0, 0, screen.w / view.w):
            climbed = world.level.bottom - 180 - self.camera.y
            horizon = self.camera.y - view.y + 10 + climbed * 0.16
            paint_sky(painter, world.level.scenery, view._replace(x=0, y=0), horizon, view.x, time_s)
        with painter.through(view.x, view.y, screen.w / view.w):
            paint_terrain(painter, world.level, view, time_s)
            paint_props(painter, world, view, time_s)
            paint_enemies(painter, world, view, ago_s)
            self.party.paint(painter, self.rate.between)
            paint_gabriel(painter, world, x, y, painter.now - self.landed_at)
            paint_countdown(painter, world, x, y)
            self.effects.paint(painter)
        self.wardrobe.unpack_one(painter, screen.w / view.w)
        if veil := 0.5 if self.controller is None else 1 - painter.progress(self.returned_at, FADE_S):
            painter.box(screen, VIOLET, alpha=veil)

    def pause(self) -> None:
        if self.controller is not None and not self.world.won:
            keep(self.save, self.world)
            self.stage.turn(RESUME)
            self.controller = None

    interrupted = pause

    def resume(self) -> None:
        self.world.gentle, self.controller = GENTLE.read(self.save), self.hands
        self.stage.turn(TITLE)

    def key(self, name: str) -> None:
        if name in ("Escape", "p", "P"):
            (self.pause if self.controller else self.resume)()

    def paused(self, room: Room) -> Widget:
        stage = self.stage
        more = grid(
            signed("Recomeçar", AGAIN, partial(self.restart, self.world.level), QUIET, 14),
            signed("Tela inicial", FLAG, self.to_title, QUIET, 14),
            gentle_button(self.save),
            sound_button(stage, QUIET, 14),
            columns=2,
            gap=6,
        )
        note = Text("No modo suave, cair não custa coração.", 13, CREAM)
        resume = signed(RESUME, PLAY, self.resume, PILL, 20)
        powers = self.world.powers if room.height > 480 else ()
        legend = [
            Row(
                Text(POWER_NAMES[power], 14, YELLOW, bold=True, align=RIGHT).grown(2),
                Text(POWER_TIPS[power], 14, align=LEFT).grown(4),
            )
            for power in powers
        ]
        keys = Text(KEYS, 13, CREAM) if room.height > 480 and not stage.platform.viewport().touch else None
        leave = hub_button(stage, QUIET, 14)
        menu = Column(Heading("Pausa", 24, YELLOW), *legend, keys, resume, more, note, leave, gap=5)
        return Padded(Limited(panel(menu, (16, 10)), 400, 0), 8, 2)

    def view(self, room: Room) -> Widget:
        if self.controller is None:
            return self.paused(room)
        pad = self.pad if self.stage.platform.viewport().touch else None
        portal = Drawing(lambda *_: None, alt=portal_words(self.world) if self.at_portal else "")
        return Stack(portal, hud(self.world, room, self.hint, self.hinted_at, pad, self.pause))
