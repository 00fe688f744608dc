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
MOST_PIXELS = 2_100_000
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

    _opened_with: ClassVar[object] = None
    """The painter that was current when zengl started. A new one means that a context may have been lost."""
    _furnished: ClassVar[object] = None
    _works: ClassVar[bool] = False
    _made: ClassVar[list[Any]] = []

    def __init__(self, platform: Platform, furnish: Callable[[], None], most_ratio: float = 2) -> None:
        self._most_ratio = most_ratio
        self._platform, self._furnish = platform, furnish
        self._identity = object()
        self.size = 1, 1

    def _own(self, made: Any) -> Any:
        View._made.append(made)
        return made

    def buffer(self, data: bytes | int, uniform: bool = False) -> zengl.Buffer:
        content = bytes(data) or bytes(16)
        made: zengl.Buffer = self._own(self._gl.buffer(content, uniform=uniform))
        return made

    def image(self, size: tuple[int, int], data: bytes | None = None, **options: Any) -> zengl.Image:
        made: zengl.Image = self._own(self._gl.image(size, data=data, **options))
        return made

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
        made: zengl.Pipeline = self._own(
            self._gl.pipeline(**sources, layout=layout, resources=resources, framebuffer=self._targets, **options)
        )
        return made

    def _render(self, painter: Painter, size: tuple[int, int], draw: Callable[[], None]) -> bool:
        if View._opened_with is not painter.identity:
            View._opened_with, View._furnished, View._made = painter.identity, None, []
            View._works = self._platform.open_3d()
        if not View._works:
            return False
        self._gl = zengl.context()
        if View._furnished != (self._identity, size):
            while View._made:
                self._gl.release(View._made.pop())
            View._furnished, self.size = (self._identity, size), size
            samples = min(SAMPLES, self._gl.info["max_samples"])
            self._targets = [self.image(size, format=kind, samples=samples) for kind in ("rgba8unorm", "depth24plus")]
            self._result = self.image(size)
            self._furnish()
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

    def show(self, painter: Painter, screen: Box, draw: Callable[[], None]) -> None:
        """Call it from a scene's `backdrop`. `draw` renders the pipelines."""
        view = self._platform.viewport()
        ratio = min(view.ratio, self._most_ratio, (MOST_PIXELS / (view.width * view.height)) ** 0.5)
        if not self._render(painter, (max(1, round(view.width * ratio)), max(1, round(view.height * ratio))), draw):
            return
        if self._platform.has_html:
            self._result.blit()
        else:
            Texture.from_surface(painter.renderer, self._read()).draw()
        self._gl.end_frame(flush=False)

    def photograph(self, painter: Painter, side: int, draw: Callable[[], None]) -> pygame.Surface | None:
        return self._read() if self._render(painter, (side, side), draw) else None
