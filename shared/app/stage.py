"""Runs one game: events go to its scene, and the scene's tree goes to the painter and the mirror."""

import random
from collections.abc import Callable

import pygame

from shared.app.clock import Clock
from shared.app.scene import Scene
from shared.draw.geometry import WHITE
from shared.draw.library import Library
from shared.draw.painter import Painter
from shared.input import events
from shared.input.pointers import Pointers
from shared.platform.protocol import Node, Platform, Viewport
from shared.saves.profiles import Profile
from shared.sound.sound import Sound
from shared.ui.fitting import Fitted, fit
from shared.ui.widget import Control

SETTLE_S = 0.35
"""How long new controls ignore pointers, so that a double or late tap cannot land on them."""
PAD_MOVES = {"PadLeft": -1, "PadUp": -1, "PadRight": 1, "PadDown": 1, "PadA": 0}
PAD_ESCAPES = "PadStart", "PadB"


def _disable(nodes: list[Node]) -> None:
    for node in nodes:
        if node["role"] in ("button", "slider"):
            node["disabled"] = True
        _disable(node.get("children", []))


class Stage:
    def __init__(self, platform: Platform, profile: Profile, files: str) -> None:
        self.platform = platform
        self.profile = profile
        self.clock = Clock()
        self.random = random.Random(platform.option("seed"))
        self.assistive = False
        """The last press came from the keyboard or a screen reader, whose users set their own pace."""
        self.way_out: tuple[str, Callable[[], None]] = "Quintal", platform.leave
        """Where leaving the game leads, and how. A lesson has its own."""
        self.in_lesson = False
        self.scene = Scene()
        self.fitted: Fitted | None = None
        self.library = Library(files, platform.fetch, self._repaint)
        self.sound = Sound(platform.speaker, self.library.index, lambda: self.profile.local)
        self._painter: Painter | None = None
        self._pointers = Pointers()
        self._controls: dict[str, Control] = {}
        self._viewport: Viewport | None = None
        self._focus: str | None = None
        self._pad_focus: str | None = None
        self._settled_at: float | None = None
        self._stale = self._dirty = True
        self._playable = self._stepped = False

    @property
    def now(self) -> float:
        return self.clock.now

    async def run(self, scene: Scene) -> None:
        """Plays until the player leaves. However it ends, progress is saved and the textures are freed."""
        self.go(scene)
        try:
            await self.platform.run(self)
        finally:
            self.profile.store.flush()
            self.platform.speak("")
            self.sound.stop()
            self.platform.size_3d(0, 0)
            self._drop_graphics()

    def go(self, scene: Scene) -> None:
        self.scene = scene
        self.turn(scene.focus)
        scene.enter()

    def turn(self, focus: str) -> None:
        """New controls replace the old: timers, presses and speech under way are dropped."""
        self.clock.cancel_timers()
        self._let_go()
        self.platform.speak("")
        self._settled_at = self.now + SETTLE_S if self._playable and not self.assistive else None
        self.focus(focus)

    def focus(self, key: str) -> None:
        self._focus, self._stale = key, True
        self._pad_focus = None

    def refresh(self) -> None:
        """For a gesture or a step that has changed what the tree shows."""
        self._stale = True
        self._repaint()

    def _let_go(self) -> None:
        self._pointers.cancel_all()
        if self.scene.controller is not None:
            self.scene.controller.release_all()

    def _repaint(self) -> None:
        self._dirty = True
        self.platform.wake()

    def _drop_graphics(self) -> None:
        """A window takes one renderer at a time, so nothing may go on holding the old one."""
        if self._painter is not None:
            self._painter.close()
        self._painter, self.fitted, self._stale = None, None, True

    def pump(self) -> None:
        for event in self.platform.events():
            self._handle(event)
            self._refresh()
        self.profile.store.flush()

    def _handle(self, event: pygame.Event) -> None:
        if event.type in events.POINTING:
            before = self._pointers.pressed, self._pointers.hovered
            self._point(event)
            idle = event.type == events.MOVE and event.finger_id not in self._pointers.followed
            if idle and not self._stale and before == (self._pointers.pressed, self._pointers.hovered):
                return
        elif event.type == events.ACTIVATE:
            self._press(event.control, assistive=True)
        elif event.type == events.EDIT:
            if (control := self._controls.get(event.control)) and control.enabled:
                self._stale = True
                control.edit(event.value)
        elif event.type == events.KEY:
            self._key(event.name, event.code)
        elif event.type in (events.KEY_UP, events.STICKS):
            if (controller := self.scene.controller) is None:
                return
            if event.type == events.KEY_UP:
                controller.hold(event.code, None)
            else:
                controller.tilt(event.axes)
        elif event.type == events.INTERRUPT:
            self._let_go()
            self.clock.rest()
            self.scene.interrupted()
        elif event.type == events.STORAGE:
            self.profile.store.synchronise()
            self._stale = True
        elif event.type == events.REDRAW:
            self._stale = True
        elif event.type == events.GRAPHICS_RESET:
            self._drop_graphics()
        self._repaint()

    def _key(self, name: str, code: str) -> None:
        controller = self.scene.controller
        if controller is not None and code in controller.actions:
            controller.hold(code, controller.actions[code])
        elif controller is None and code in PAD_MOVES:
            self._steer(PAD_MOVES[code])
        else:
            self.assistive, self._stale = True, True
            self.scene.key("Escape" if code in PAD_ESCAPES else name)

    def _steer(self, move: int) -> None:
        """A gamepad walks through a menu's buttons, and presses the one that is ringed."""
        keys = [key for key, control in self._controls.items() if control.enabled and control.gesture is None]
        if self._pad_focus not in keys:
            self._pad_focus = self.scene.pad_focus if self.scene.pad_focus in keys else next(iter(keys), None)
        elif move:
            self._pad_focus = keys[(keys.index(self._pad_focus) + move) % len(keys)]
        if not move and self._pad_focus is not None and self._settled_at is None:
            self._press(self._pad_focus, assistive=False)

    def _point(self, event: pygame.Event) -> None:
        if self.fitted is None:
            return
        point = event.pos[0] / self.fitted.ui.zoom, event.pos[1] / self.fitted.ui.zoom
        if event.type == events.WHEEL:
            self._pointers.wheel(point, event.amount / self.fitted.ui.zoom)
            return
        if event.type == events.DOWN:
            self._pad_focus = None
            if self._settled_at is None:
                self._pointers.down(event.finger_id, point)
        elif event.type == events.MOVE:
            self._pointers.move(event.finger_id, point)
        elif event.type == events.CANCEL:
            self._pointers.cancel(event.finger_id)
        elif (key := self._pointers.up(event.finger_id, point)) is not None:
            self._press(key, assistive=False)
        if (key := self._pointers.dragged(event.finger_id)) is not None:
            self._stale = True
            self._controls[key].drag(point)

    def _press(self, key: str, *, assistive: bool) -> None:
        control = self._controls.get(key)
        if control is not None and control.enabled:
            self.assistive, self._stale = assistive, True
            control.press()

    def _refresh(self) -> None:
        """Rebuilds the tree and the mirror if the state or the viewport has changed."""
        viewport = self.platform.viewport()
        if not (self._stale or viewport != self._viewport) or min(viewport.width, viewport.height) < 1:
            return
        if viewport != self._viewport:
            self._pointers.cancel_all()
        size = max(1, round(viewport.width * viewport.ratio)), max(1, round(viewport.height * viewport.ratio))
        if self.platform.window.size != size:
            self.platform.window.size = size
        if self._painter is None:
            self._painter = Painter(self.platform.renderer(), self.library, self.platform.scratch)
        self._painter.reduced_motion = viewport.reduced_motion
        self.fitted = fit(self.scene.view, viewport, self._painter, self.platform.has_html)
        self._pointers.targets = self._controls = {control.key: control for control in self.fitted.tree.controls()}
        nodes = self.fitted.tree.mirror(self.fitted.ui)
        if self._settled_at is not None:
            _disable(nodes)
        focus, self._focus, self._viewport, self._stale = self._focus, None, viewport, False
        self.platform.mirror(nodes, focus)
        self._repaint()

    def frame(self, now_s: float) -> bool:
        before = self.now
        if self.clock.tick(now_s):
            self._stale = True
        stepping = self.fitted is not None and self.scene.update(self.now - before)
        self._dirty |= stepping or self._stepped
        self._stepped = stepping
        self.profile.store.flush()
        if self._settled_at is not None and self.now >= self._settled_at:
            self._settled_at, self._stale = None, True
        self._refresh()
        # Nobody sees a first screen until all of it is there.
        self._dirty &= self._playable or not self.library.awaited
        if self._dirty and self.fitted is not None:
            self._paint(self.fitted)
        busy = self.fitted is not None and (
            stepping
            or bool(self._pointers.followed)
            or self._dirty
            or self.clock.waiting
            or self._settled_at is not None
        )
        if not busy:
            self.clock.rest()
        return busy

    def _paint(self, fitted: Fitted) -> None:
        tree, ui, screen = fitted
        painter, self._dirty = ui.painter, False
        ui.pressed, ui.hovered = self._pointers.pressed, self._pointers.hovered
        painter.begin(self.scene.background, self.now)
        self.scene.backdrop(painter, screen)
        tree.paint(ui)
        while ui.on_top:
            ui.on_top.pop(0)()
        self.scene.overlay(painter, screen)
        if ringed := self._controls.get(self._pad_focus or self.platform.focus_ring or ""):
            painter.box(ringed.box.inset(-4), WHITE, 18, line=3)
        if self._playable or not painter.incomplete:
            painter.end()
        self._dirty |= painter.moving
        if not self._playable and not painter.incomplete:
            self._playable = True
            self.platform.playable()
            self.sound.start()
