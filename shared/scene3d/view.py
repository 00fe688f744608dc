"""Draws with zengl, antialiased, behind everything that the painter draws."""

import struct
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

import pygame
import zengl
from pygame._sdl2.video import Texture

from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.platform.protocol import Platform

SAMPLES = 4
MOST_PIXELS, LEAST_RATIO = 2_100_000, 0.75
WEB_HEADER = "#version 300 es\nprecision highp float;\nprecision highp int;\n"
DESKTOP_HEADER = "#version 330 core\n"
OVER: Any = {
    "enable": True,
    "src_color": "src_alpha",
    "dst_color": "one_minus_src_alpha",
    "src_alpha": "zero",
    "dst_alpha": "one",
}
ADDED: Any = {**OVER, "dst_color": "one"}


def floats(values: Sequence[float]) -> bytes:
    return struct.pack(f"{len(values)}f", *values)


class View:
    """`furnish` makes buffers and pipelines. It runs again after a change of size or a lost context."""

    _gl: ClassVar[zengl.Context]
    _works: ClassVar[bool | None] = None
    """None until zengl has been started for the current painter."""
    _furnished: ClassVar[object] = None

    def __init__(self, platform: Platform, furnish: Callable[[], None], most_ratio: float = 2) -> None:
        self._most_ratio = most_ratio
        self._platform, self._furnish = platform, furnish
        self._identity = object()
        self.size = 1, 1

    def buffer(self, data: bytes | int, uniform: bool = False) -> zengl.Buffer:
        return self._gl.buffer(bytes(data) or bytes(16), uniform=uniform)

    def image(self, size: tuple[int, int], data: bytes | None = None, **options: Any) -> zengl.Image:
        return self._gl.image(size, data=data, **options)

    def pipeline(
        self,
        shader: str,
        common: zengl.Buffer,
        textures: dict[str, tuple[zengl.Image, str]] | None = None,
        **options: Any,
    ) -> zengl.Pipeline:
        """`shader` is a shared part, then "// vertex", then "// fragment". Each texture comes with its filter."""
        shared, _, stages = shader.partition("// vertex")
        header = (WEB_HEADER if self._platform.has_html else DESKTOP_HEADER) + shared
        vertex, _, fragment = stages.partition("// fragment")
        layout: list[Any] = [{"name": "Common", "binding": 0}]
        resources: list[Any] = [{"type": "uniform_buffer", "binding": 0, "buffer": common}]
        for binding, (name, (image, kind)) in enumerate((textures or {}).items()):
            layout.append({"name": name, "binding": binding})
            filters = {
                "min_filter": kind,
                "mag_filter": kind.partition("_")[0],
                "wrap_x": "clamp_to_edge",
                "wrap_y": "clamp_to_edge",
            }
            resources.append({"type": "sampler", "binding": binding, "image": image, **filters})
        sources: dict[str, Any] = {"vertex_shader": header + vertex, "fragment_shader": header + fragment}
        return self._gl.pipeline(**sources, layout=layout, resources=resources, framebuffer=self._targets, **options)

    @staticmethod
    def _close() -> None:
        """Neither zengl nor the browser frees a GL object that is merely dropped."""
        if View._works:
            View._gl.release("all")
            View._gl.release("shader_cache")
        View._works = View._furnished = None

    def _render(self, painter: Painter, size: tuple[int, int], draw: Callable[[], None]) -> bool:
        if View._works is None:
            painter.on_close.append(View._close)
            View._works = self._platform.open_3d()
            if View._works:
                View._gl = zengl.context()
        if not View._works:
            return False
        if View._furnished != (self._identity, size):
            old = self._gl.gc()
            View._furnished, self.size = (self._identity, size), size
            samples = min(SAMPLES, self._gl.info["max_samples"])
            self._targets = [self.image(size, format=kind, samples=samples) for kind in ("rgba8unorm", "depth24plus")]
            self._result = self.image(size)
            self._furnish()
            for each in reversed(old):  # Only now, so that the shaders that both use stay linked.
                self._gl.release(each)
            self._platform.size_3d(*size)
        self._gl.new_frame(clear=False)
        for target in self._targets:
            target.clear()
        draw()
        self._targets[0].blit(self._result)
        return True

    def _read(self) -> pygame.Surface:
        upside_down = pygame.image.frombuffer(self._result.read(), self.size, "RGBX")
        return pygame.transform.flip(upside_down, False, True)

    def show(self, painter: Painter, screen: Box, draw: Callable[[], None], sharpness: float = 1) -> None:
        """Call it from a scene's `backdrop`. `draw` renders the pipelines."""
        view = self._platform.viewport()
        ratio = min(view.ratio, self._most_ratio, (MOST_PIXELS / (view.width * view.height)) ** 0.5)
        ratio = min(ratio, max(LEAST_RATIO, ratio * sharpness))
        if not self._render(painter, (max(1, round(view.width * ratio)), max(1, round(view.height * ratio))), draw):
            return
        if self._platform.has_html:
            self._result.blit()
        else:
            Texture.from_surface(painter.renderer, self._read()).draw()
        self._gl.end_frame(flush=False)

    def photograph(self, painter: Painter, side: int, draw: Callable[[], None]) -> pygame.Surface | None:
        return self._read() if self._render(painter, (side, side), draw) else None
