"""The camera, and drawing a factory with zengl."""

from math import exp, radians

import zengl

from games.r_unit.rules.factory import Place
from games.r_unit.rules.machinery import AMBIENT
from games.r_unit.rules.ways import clear_for
from games.r_unit.rules.world import SHOT_HEIGHT_M, World
from games.r_unit.screens import shaders
from games.r_unit.screens.building import DEPTH_M, cell_texture
from games.r_unit.screens.staging import Staging
from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.input.pointers import Point
from shared.platform.protocol import Platform
from shared.scene3d.camera import Camera
from shared.scene3d.pace import Pace
from shared.scene3d.view import ADDED, OVER, View, floats

PITCH, DISTANCE_M = radians(56), 19
LEAST_SPAN_M, MOST_SPAN_M = 10, 21
FOLLOW_PER_S, BRIGHTEN_PER_S = 7, 1.4
HEADLIGHT_M = 7.5
MOST_RATIO = 1.5
"""Every pixel works out ten lights, which a cheap phone cannot do at its full resolution."""
TALLEST_M = 3.4
INSTANCE_BYTES, ROOM_FOR = 48, 160


class Picture:
    def __init__(self, platform: Platform, world: World, meshes: dict[str, bytes]) -> None:
        self.world, self.meshes, self.staging = world, meshes, Staging(world)
        self._view = View(platform, self._furnish, MOST_RATIO)
        self._pace = Pace()
        self.middle, self.ambient, self.screen = world.robot.place, AMBIENT[world.power], Box(0, 0, 1, 1)
        self.scale = 1.0
        """Layout units to a metre."""
        self._seen = Box(0, 0, 0, 0)
        """The floor in view, from `middle`."""
        self.follow(self.middle, 0)

    def follow(self, place: Place, seconds: float) -> None:
        self._pace.note(seconds)
        self.middle += (place + 0.7 * self.world.robot.aim - self.middle) * (1 - exp(-FOLLOW_PER_S * seconds))
        self.ambient += (AMBIENT[self.world.power] - self.ambient) * (1 - exp(-BRIGHTEN_PER_S * seconds))
        self.camera = Camera(0, PITCH, DISTANCE_M, (self.middle.real, 0.4, self.middle.imag))

    def on_screen(self, place: Place, height: float) -> Point:
        across, above = self.camera.project((place.real, height, place.imag))
        return self.screen.w / 2 + across * self.scale, self.screen.h / 2 - above * self.scale

    def under(self, point: Point, height: float = SHOT_HEIGHT_M + 0.2) -> Place:
        """The place at that height that a point of the screen is over."""
        x, y, z = self.camera.ray(
            (point[0] - self.screen.w / 2) / self.scale, (self.screen.h / 2 - point[1]) / self.scale
        )
        eye_x, eye_y, eye_z = self.camera.eye
        return complex(eye_x, eye_z) + complex(x, z) * (height - eye_y) / y

    def _furnish(self) -> None:
        view, self._doors_open = self._view, -1
        common = self._common = view.buffer(128 + 48 * shaders.LIGHTS, uniform=True)
        self._cells = view.image(self.world.factory.size)
        cells = {"cells": (self._cells, "linear")}
        self._solids, self._sent = {}, dict[str, bytes]()
        for name, mesh in self.meshes.items():
            instances = view.buffer(INSTANCE_BYTES * (self.staging.nearby.most_fixed(name) + ROOM_FOR))
            buffers = [*zengl.bind(view.buffer(mesh), "4i2 4nu1", 0, 1), *zengl.bind(instances, "4f 4f 4f /i", 2, 3, 4)]
            pipeline = view.pipeline(
                shaders.SOLID, common, cells, vertex_buffers=buffers, vertex_count=len(mesh) // 12, cull_face="back"
            )
            self._solids[name] = pipeline, instances
        self._lights = []
        for shader, textures, vertices in (
            (shaders.CONES, cells, shaders.CONE_VERTICES),
            (shaders.GLOWS, None, shaders.GLOW_VERTICES),
        ):
            instances = view.buffer(32 * 2 * ROOM_FOR)
            options = {
                "blend": OVER if textures else ADDED,
                "depth": {"func": "less", "write": False},
                "vertex_count": vertices,
            }
            self._lights.append(
                (
                    view.pipeline(
                        shader, common, textures, vertex_buffers=zengl.bind(instances, "4f 4f /i", 0, 1), **options
                    ),
                    instances,
                )
            )

    def _draw(self, place: Place, height: float, time_s: float) -> None:
        world, staging, aim = self.world, self.staging, self.world.robot.aim
        if self._doors_open != len(world.opened_at):
            self._doors_open = len(world.opened_at)
            self._cells.write(cell_texture(world.factory, world.heights))
        matrix = self.camera.matrix((0, 0), (self.screen.w / 2 / self.scale, self.screen.h / 2 / self.scale), 6, 45)
        beam = (
            aim.real,
            aim.imag,
            HEADLIGHT_M * clear_for(world.heights, place, aim * HEADLIGHT_M),
            0.4 if world.hidden else 0.55,
        )
        robot, about = (
            (place.real, height, place.imag, self.ambient),
            (*world.factory.size, len(staging.lights) // shaders.LIGHT_FLOATS, 0),
        )
        self._common.write(floats([*matrix, *self.camera.eye, time_s, *robot, *beam, *about, *staging.lights]))
        for name, (pipeline, instances) in self._solids.items():
            data = staging.nearby.fixed.get(name, b"")
            if name in staging.solids:
                data += floats(staging.solids[name][: 12 * ROOM_FOR])
            if not data:
                continue
            if data != self._sent.get(name):
                instances.write(data)
                self._sent[name], pipeline.instance_count = data, len(data) // INSTANCE_BYTES
            pipeline.render()
        for (pipeline, instances), values in zip(self._lights, (staging.cones, staging.glows), strict=True):
            if values := values[: 16 * ROOM_FOR]:
                instances.write(floats(values))
                pipeline.instance_count = len(values) // 8
                pipeline.render()

    def _fit(self, screen: Box) -> None:
        self.screen = screen
        self.scale = max(min(screen.w, screen.h) / LEAST_SPAN_M, max(screen.w, screen.h) / MOST_SPAN_M)
        far = self.under((0, 0), -DEPTH_M) - self.middle
        near = max((self.under((0, screen.h), height) - self.middle).imag for height in (-DEPTH_M, TALLEST_M))
        self._seen = Box(far.real, far.imag, -2 * far.real, near - far.imag)

    def paint(self, painter: Painter, screen: Box, place: Place, height: float, between: float) -> None:
        if screen != self.screen:
            self._fit(screen)
        self.staging.nearby.gather(self._seen.moved(self.middle.real, self.middle.imag), self.middle)
        self.staging.stage(place, height, between, painter.now, painter.reduced_motion)
        self._view.show(
            painter, screen, lambda: self._draw(place, height, self.world.time_s % 600), self._pace.sharpness
        )
