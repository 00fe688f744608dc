"""Where drawing lands: the frame, the transform from layout units to pixels, clipping and targets.

It runs hundreds of times a frame, so pixels are rounded with `floor`, which is several times quicker than `round`.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from math import floor
from time import perf_counter
from typing import Self

from pygame._sdl2.video import Renderer, Texture

from shared.draw.geometry import WHITE, Box, Colour
from shared.draw.textures import Sprite, Textures

NEW_IMAGES_FOR_S = 0.001
"""For how long in each frame a scrolling list goes on decoding pictures and setting words."""


class Canvas:
    def __init__(self, renderer: Renderer) -> None:
        self.renderer, self.textures = renderer, Textures(renderer)
        self.on_close: list[Callable[[], None]] = []
        """Frees graphics that others made, when the game ends or the context is lost."""
        self.px = 1.0
        """Device pixels to a layout unit."""
        self.now = 0.0
        self.reduced_motion = False
        self.moving = False
        """Something drawn in this frame is still in motion."""
        self.incomplete = False
        """A picture of this frame has not arrived."""
        self._scrolling, self._first_frame, self._making_since = False, True, 0.0
        self._still: Texture | None = None
        self._still_key: Hashable = None
        self._scale, self._x, self._y, self._alpha = 1.0, 0.0, 0.0, 1.0
        self._before: list[tuple[float, float, float, float]] = []

    def close(self) -> None:
        """Lets go of the textures and then the renderer now, whoever still holds the painter."""
        while self.on_close:
            self.on_close.pop()()
        del self._still, self.textures, self.renderer

    def begin(self, colour: Colour | None, now: float) -> None:
        self.now, self.moving, self.incomplete = now, False, False
        self._making_since = 0
        self._scale, self._x, self._y, self._alpha = self.px, 0, 0, 1
        self.renderer.draw_color = (0, 0, 0, 0) if colour is None else (*colour, 255)
        self.renderer.clear()

    def end(self) -> None:
        self.renderer.present()
        self._first_frame = False
        self.textures.end_frame()

    def progress(self, start: float, duration_s: float) -> float:
        """How far an animation is, from 0 to 1. Asking keeps frames coming until it ends."""
        if self.reduced_motion or self.now >= start + duration_s:
            return 1
        self.moving = True
        return max(0, (self.now - start) / duration_s)

    def moved(
        self,
        across: float = 0,
        down: float = 0,
        *,
        scale: float = 1,
        about: tuple[float, float] = (0, 0),
        alpha: float = 1,
    ) -> Self:
        """For a `with` statement, which undoes it."""
        self._before.append((self._scale, self._x, self._y, self._alpha))
        self._x += (across + about[0] * (1 - scale)) * self._scale
        self._y += (down + about[1] * (1 - scale)) * self._scale
        self._scale *= scale
        self._alpha *= 1 if alpha > 1 else alpha if alpha > 0 else 0
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, *raised: object) -> None:
        self._scale, self._x, self._y, self._alpha = self._before.pop()

    @contextmanager
    def through(self, left: float, top: float, zoom: float) -> Iterator[None]:
        """Draws in a world's own units, as a camera whose corner is at that point sees it. Shapes stay sharp."""
        before = self.px, self._scale, self._x, self._y
        self.px *= zoom
        self._scale *= zoom
        self._x -= round(left * self._scale)
        self._y -= round(top * self._scale)
        try:
            yield
        finally:
            self.px, self._scale, self._x, self._y = before

    @contextmanager
    def _within(self, box: Box) -> Iterator[None]:
        x, y, w, h = self._pixels(box)
        self.renderer.set_viewport((x, y, max(1, w), max(1, h)))
        self._x, self._y = self._x - x, self._y - y
        try:
            yield
        finally:
            self._x, self._y = self._x + x, self._y + y
            self.renderer.set_viewport(None)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """A window onto something that scrolls. What enters it is prepared a little at a frame."""
        self._scrolling = True
        try:
            with self._within(box):
                yield
        finally:
            self._scrolling = False

    def _must_wait(self) -> bool:
        """Whether something not yet in a texture is put off to the next frame."""
        if not self._scrolling or self._first_frame:
            return False
        now = perf_counter()
        self._making_since = self._making_since or now
        waits = now - self._making_since > NEW_IMAGES_FOR_S
        self.moving |= waits
        return waits

    @contextmanager
    def onto(self, texture: Texture, px: float) -> Iterator[None]:
        """Draws on a target texture, at that many pixels to a unit."""
        before = self.px, self._scale, self._x, self._y
        self.px, self._scale, self._x, self._y, self.renderer.target = px, px, 0, 0, texture
        try:
            yield
        finally:
            self.px, self._scale, self._x, self._y = before
            self.renderer.target = None

    def still(self, key: Hashable, screen: Box, draw: Callable[[Box], None], changed: Iterable[Box] = ()) -> None:
        """A costly backdrop. All of it is drawn again when `key` changes, and otherwise only the parts named."""
        size = self._pixels(screen)[2:]
        if self._still is None or self._still.get_rect().size != size:
            self._still, self._still_key = Texture(self.renderer, size, target=True), None
        for part in changed if self._still_key == (key, self.px) else [screen]:
            with self.onto(self._still, self.px), self._within(part.within(screen)):
                draw(part)
            self._still_key = None if self.incomplete else (key, self.px)
        self._still.draw()

    def _pixels(self, box: Box) -> tuple[int, int, int, int]:
        (x, y, w, h), scale = box, self._scale
        left, top = x * scale + self._x + 0.5, y * scale + self._y + 0.5
        x, y = floor(left), floor(top)
        return x, y, floor(left + w * scale) - x, floor(top + h * scale) - y

    def stamp(
        self, sprite: Sprite, box: Box, colour: Colour = WHITE, alpha: float = 1, angle: float = 0, flip: bool = False
    ) -> None:
        sprite.page.tinted(colour, alpha * self._alpha).draw(sprite.area, self._pixels(box), angle, None, flip)
