"""Shows a page in 3D, and turns it under the child's fingers."""

from collections.abc import Callable
from math import cos, pi, remainder, sin, tau

import pygame
import zengl

from games.cores_3d.rules.page import Page
from games.cores_3d.screens import shaders
from shared.app.stage import Stage
from shared.draw.geometry import WHITE, Box, Colour, ease_out
from shared.draw.painter import Painter
from shared.input.handling import Handling
from shared.input.pointers import Point
from shared.scene3d.orbit import DISTANCE, FRAME, Orbit
from shared.scene3d.view import OVER, View, floats

GLYPH_PX, GLYPHS_ACROSS = 72, 6
BLANK, FREE, OWN = 0, 128, 255
TURN_S = 0.6
HALF_TURN_UNITS = 300
PHOTOGRAPH_PX = 1440
KEY_TURNS = {"ArrowLeft": (1, 0), "ArrowRight": (-1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}
KEY_ZOOMS = {"+": 1.3, "=": 1.3, "-": 1 / 1.3}


class Easel(Handling):
    def __init__(self, stage: Stage, page: Page) -> None:
        super().__init__(lambda: stage.now)
        self.stage, self.page, self.orbit = stage, page, page.view
        self.frame = Box(0, 0, 1, 1)
        self.on_tap: Callable[[Point], None] = lambda point: None
        self.chosen = self.marked = -1
        self._view = View(stage.platform, self._furnish)
        self._state = bytearray(4 * len(page.regions)) + b"".join(
            bytes([each.colour, 0, 0, 0]) for each in page.regions
        )
        self._sent = b""
        self._journey: tuple[Orbit, Orbit, float, float] | None = None

    def coat(self, region: int, painted: bool, colour: Colour | None = None) -> None:
        self._state[4 * region : 4 * region + 4] = *(colour or WHITE), FREE if colour else OWN if painted else BLANK

    @property
    def scale(self) -> float:
        """Layout units to a unit of the model."""
        return min(self.frame.w, self.frame.h) / 2 / FRAME * self.orbit.zoom

    def on_plane(self, point: Point) -> Point:
        x, y = self.frame.centre
        return self.orbit.across + (point[0] - x) / self.scale, self.orbit.above - (point[1] - y) / self.scale

    def on_screen(self, across: float, above: float) -> Point:
        x, y = self.frame.centre
        return x + (across - self.orbit.across) * self.scale, y - (above - self.orbit.above) * self.scale

    def down(self, pointer: int, point: Point) -> None:
        super().down(pointer, point)
        self._journey = None

    def tapped(self, point: Point) -> None:
        self.on_tap(point)

    def dragged(self, across: float, down: float) -> None:
        orbit, pace = self.orbit, pi / HALF_TURN_UNITS / self.orbit.zoom**0.6
        self.orbit = orbit._replace(yaw=orbit.yaw - across * pace, pitch=orbit.pitch + down * pace).allowed()

    def pinched(self, factor: float, middle: Point, across: float, down: float) -> None:
        held = self.on_plane(middle)
        orbit = self.orbit = self.orbit._replace(zoom=self.orbit.zoom * factor).allowed()
        now = self.on_plane((middle[0] + across, middle[1] + down))
        self.orbit = orbit._replace(
            across=orbit.across + held[0] - now[0], above=orbit.above + held[1] - now[1]
        ).allowed()

    def rested(self) -> None:
        if self.marked >= 0:
            self.stage.refresh()

    def key(self, name: str) -> None:
        self.dragged(*(24 * each for each in KEY_TURNS.get(name, (0, 0))))
        self.pinched(KEY_ZOOMS.get(name, 1), self.frame.centre, 0, 0)

    @property
    def turning(self) -> bool:
        return self._journey is not None

    def turn_to(self, goal: Orbit, seconds: float = TURN_S, laps: int = 0) -> None:
        self.fling.stop()
        start = self.orbit._replace(yaw=goal.yaw + remainder(self.orbit.yaw - goal.yaw, tau) + laps * tau)
        self._journey = start, goal, self.stage.now, 0 if self.stage.platform.viewport().reduced_motion else seconds

    def arrive(self) -> None:
        """Skips to the end of a turn under way."""
        if self._journey is not None:
            self.orbit, self._journey = self._journey[1], None

    def update(self) -> bool:
        if self._journey is None:
            return self.coast()
        start, goal, began_at, seconds = self._journey
        progress = min(1, (self.stage.now - began_at) / seconds) if seconds else 1
        share = ease_out(progress) if seconds == TURN_S else (1 - cos(pi * progress)) / 2
        self.orbit = Orbit(*(a + (b - a) * share for a, b in zip(start, goal, strict=True)))
        if progress == 1:
            self._journey = None
            self.rested()
        return True

    def _glyphs(self) -> bytes:
        font, side = pygame.font.Font(self.stage.library.fonts[1], round(GLYPH_PX * 0.72)), GLYPH_PX * GLYPHS_ACROSS
        sheet = pygame.Surface((side, side), pygame.SRCALPHA)
        for at in range(len(self.page.palette)):
            glyph, (row, column) = font.render(str(at + 1), True, WHITE), divmod(at, GLYPHS_ACROSS)
            sheet.blit(glyph, glyph.get_rect(center=((column + 0.5) * GLYPH_PX, (row + 0.5) * GLYPH_PX)))
        return pygame.image.tobytes(sheet, "RGBA")

    def _furnish(self) -> None:
        view, page, self._sent = self._view, self.page, b""
        common = self._common = view.buffer(144, uniform=True)
        self._states = view.image((len(page.regions), 2))
        glyphs = view.image((GLYPH_PX * GLYPHS_ACROSS,) * 2, self._glyphs(), levels=4)
        glyphs.mipmaps()
        state, quads = {"state": (self._states, "nearest")}, {"topology": "triangle_strip", "vertex_count": 4}
        self._pipelines = [
            view.pipeline(
                shaders.SURFACE,
                common,
                state,
                vertex_buffers=zengl.bind(view.buffer(page.vertices), "4i2 4nu1", 0, 1),
                vertex_count=len(page.vertices) // 12,
                instance_count=4,
            ),
            view.pipeline(
                shaders.BORDERS,
                common,
                state,
                vertex_buffers=zengl.bind(view.buffer(page.borders), "4i2 4i2 /i", 0, 1),
                instance_count=len(page.borders) // 16,
                **quads,
            ),
            view.pipeline(shaders.BACKDROP, common, vertex_count=3),
            view.pipeline(
                shaders.NUMBERS,
                common,
                {**state, "glyphs": (glyphs, "linear_mipmap_linear")},
                vertex_buffers=zengl.bind(view.buffer(page.labels), "4f 4f /i", 0, 1),
                instance_count=len(page.labels) // 32,
                blend=OVER,
                depth={"func": "less", "write": False},
                **quads,
            ),
        ]

    def _draw(self, orbit: Orbit, middle: Point, half: Point, css_px: float, time_s: float) -> None:
        camera, (width, height) = orbit.camera, self._view.size
        x, y = camera.project((0, self.page.floor - 0.06, 0))
        shadow = (
            (x - middle[0]) / half[0],
            (y - middle[1]) / half[1],
            0.95 / half[0],
            (0.13 + 0.8 * abs(sin(orbit.pitch))) / half[1],
        )
        sizes = width, height, width / 2 / half[0], width / css_px
        matrix = camera.matrix(middle, half, DISTANCE - 1.6, DISTANCE + 1.2)
        self._common.write(
            floats([*matrix, *camera.eye, time_s, *camera.right, self.chosen, *camera.up, self.marked, *sizes, *shadow])
        )
        if self._sent != self._state:
            self._sent = bytes(self._state)
            self._states.write(self._sent)
        for pipeline in self._pipelines:
            pipeline.render()

    def paint(self, painter: Painter, screen: Box, time_s: float = 0) -> None:
        half = screen.w / 2 / self.scale, screen.h / 2 / self.scale
        self._view.show(
            painter,
            screen,
            lambda: self._draw(self.orbit, self.on_plane(screen.centre), half, screen.w * self.zoom, time_s),
        )

    def save_picture(self, name: str) -> None:
        """The whole model as it is turned now, and nothing else."""
        stage, self.marked = self.stage, -1
        photograph = stage.fitted and self._view.photograph(
            stage.fitted.ui.painter, PHOTOGRAPH_PX, lambda: self._draw(self.orbit, (0, -0.04), (1.2, 1.2), 500, 0)
        )
        if photograph:
            pygame.image.save(photograph, path := f"{stage.platform.scratch}/shared.png")
            stage.platform.share(path, f"{name}.png", "image/png")
