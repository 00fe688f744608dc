"""Draws in layout units. Everything is rasterised once and then only moved, scaled and tinted.

It runs hundreds of times a frame, so pixels are rounded with `floor`, which is several times quicker than `round`.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from math import floor
from time import perf_counter

import pygame
from pygame._sdl2.video import Renderer, Texture

from shared.draw import icons
from shared.draw.geometry import WHITE, Box, Colour
from shared.draw.library import HALVED, Library
from shared.draw.textures import Sprite, Textures
from shared.draw.typesetter import Block, Typesetter

MAX_SHAPE_PX = 1400
RAMP_PX = 128
NEW_IMAGES_FOR_S = 0.001
"""For how long in each frame a scrolling list goes on decoding pictures and setting words."""


def _ramp() -> pygame.Surface:
    ramp = pygame.Surface((4, RAMP_PX), pygame.SRCALPHA)
    for y in range(RAMP_PX):
        ramp.fill((255, 255, 255, 255 * y // (RAMP_PX - 1)), (0, y, 4, 1))
    return ramp


class Painter:
    def __init__(self, renderer: Renderer, library: Library, scratch: str) -> None:
        self.renderer = renderer
        self.on_close: list[Callable[[], None]] = []
        """Frees graphics that others made, when the game ends or the context is lost."""
        self.textures = Textures(self.renderer)
        self.library = library
        self.type = Typesetter(*library.fonts)
        self._scratch, self._svg_path = scratch, f"{scratch}/shape.svg"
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
    ) -> "Painter":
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

    def _rasterise(self, svg: str, view: Box, size: tuple[int, int]) -> pygame.Surface:
        placed = f"scale({size[0] / view.w} {size[1] / view.h}) translate({-view.x} {-view.y})"
        with open(self._svg_path, "w", encoding="utf-8") as file:
            file.write(f'<svg width="{size[0]}" height="{size[1]}"><g transform="{placed}">{svg}</g></svg>')
        return pygame.image.load(self._svg_path)

    def mask(self, svg: str, view: Box, size: tuple[int, int]) -> Sprite:
        """The coverage of SVG elements. pygame's reader knows shapes and strokes, but no text."""
        key = svg, view, size
        return self.textures.find(key) or self.textures.get(key, partial(self._rasterise, *key))

    def stamp(
        self, sprite: Sprite, box: Box, colour: Colour = WHITE, alpha: float = 1, angle: float = 0, flip: bool = False
    ) -> None:
        sprite.page.tinted(colour, alpha * self._alpha).draw(sprite.area, self._pixels(box), angle, None, flip)

    def shape(self, svg: str, view: Box, box: Box, colour: Colour, alpha: float = 1, angle: float = 0) -> None:
        """Draws the part `view` of some SVG elements in one colour. Animate it with `moved`, not with `box`."""
        w, h = box.w * self.px, box.h * self.px
        shrink = MAX_SHAPE_PX / max(w, h) if w > MAX_SHAPE_PX or h > MAX_SHAPE_PX else 1
        size = max(1, floor(w * shrink + 0.5)), max(1, floor(h * shrink + 0.5))
        self.stamp(self.mask(svg, view, size), box, colour, alpha, angle)

    def _rounded(self, radius: int, line: int) -> pygame.Surface:
        side = 2 * radius + 4
        paint = f'fill="none" stroke="#fff" stroke-width="{line}"' if line else 'fill="#fff"'
        place = f'x="{line / 2}" y="{line / 2}" width="{side - line}" height="{side - line}"'
        svg = f'<rect {place} rx="{max(0, radius - line / 2)}" {paint}/>'
        return self._rasterise(svg, Box(0, 0, side, side), (side, side))

    def box(self, box: Box, colour: Colour, radius: float = 0, *, line: float = 0, alpha: float = 1) -> None:
        """A rounded box as a nine-slice: filled, or with `line` only its outline."""
        x, y, w, h = self._pixels(box)
        if w <= 0 or h <= 0:
            return
        line_px = (floor(line * self.px + 0.5) or 1) if line else 0
        r = floor(min(radius, box.w / 2, box.h / 2) * self.px) if radius else 0
        key = (r := r if r > line_px else line_px), line_px
        sprite = self.textures.find(key) or self.textures.get(key, partial(self._rounded, *key))
        draw = sprite.page.tinted(colour, alpha * self._alpha).draw
        near_x, near_y, _, _ = sprite.area
        mid_x, mid_y, far_x, far_y = near_x + r + 1, near_y + r + 1, near_x + r + 4, near_y + r + 4
        c = r and min(floor(r * self._scale / self.px + 0.5), w // 2, h // 2)
        right, bottom, across, down = x + w - c, y + h - c, w - 2 * c, h - 2 * c
        if c:
            draw((near_x, near_y, r, r), (x, y, c, c))
            draw((far_x, near_y, r, r), (right, y, c, c))
            draw((near_x, far_y, r, r), (x, bottom, c, c))
            draw((far_x, far_y, r, r), (right, bottom, c, c))
        if across and c:
            draw((mid_x, near_y, 2, r), (x + c, y, across, c))
            draw((mid_x, far_y, 2, r), (x + c, bottom, across, c))
        if down and not line:
            draw((mid_x, mid_y, 2, 2), (x, y + c, w, down))
        elif down and c:
            draw((near_x, mid_y, r, 2), (x, y + c, c, down))
            draw((far_x, mid_y, r, 2), (right, y + c, c, down))

    def gradient(self, box: Box, top: Colour, bottom: Colour) -> None:
        self.box(box, top)
        self.haze(box, bottom)

    def haze(self, box: Box, colour: Colour, alpha: float = 1) -> None:
        """Clear at the top, and the colour at the bottom."""
        self.stamp(self.textures.get(_ramp, _ramp).middle(), box, colour, alpha)

    def sprite(self, name: str, width: float) -> Sprite | None:
        """A picture that is sharp at this width, once it has arrived."""
        path = self.library.path(name, floor(width * self.px))
        if sprite := self.textures.find(path):
            return sprite
        if path is None or self._must_wait():
            self.incomplete = True
            return None
        return self.decoded(path)

    def decoded(self, path: str) -> Sprite:
        def decode() -> pygame.Surface:
            image = pygame.image.load(self.library.readable(path.removesuffix(HALVED), f"{self._scratch}/picture.webp"))
            return pygame.transform.smoothscale_by(image, 0.5) if path.endswith(HALVED) else image

        return self.textures.get(path, decode, mask=False)

    def picture(self, name: str, box: Box, alpha: float = 1, angle: float = 0) -> None:
        if sprite := self.sprite(name, box.w):
            self.stamp(sprite, box, WHITE, alpha, angle)

    def set(self, text: str, size: float, bold: bool, width: float = 1e5, stack: bool = True) -> Block:
        """Typesets text to a width in layout units. The block's own measures are device pixels."""
        return self.type.block(text, max(4, floor(size * self.px + 0.5)), bold, int(width * self.px + 1.5), stack)

    def text(self, block: Block, box: Box, colour: Colour, align: float = 0.5) -> None:
        """Centres the block down the box. `align` is 0 for left, 1 for right."""
        px, zoom = self.px, self._scale / self.px
        top = box.y * px + (box.h * px - block.height) / 2
        for line in block.lines:
            left, middle = box.x * px + (box.w * px - line.width) * align, top + line.height / 2
            top += line.height
            for kind, content, size, x, y, w, h in line.runs:
                x, y = left + x, middle + y
                if kind == "letters":
                    sprite = self.textures.find(key := (content, size, block.bold))
                    if sprite is None and self._must_wait():
                        continue
                    sprite = sprite or self.textures.get(key, partial(self._letters, *key))
                    _, _, w, h = sprite.area
                    x, y = floor(x * zoom + self._x + 0.5), floor(y * zoom + self._y + 0.5)
                    sprite.page.tinted(colour, self._alpha).draw(sprite.area, (x, y, w * zoom, h * zoom))
                elif kind == "rule":
                    self.box(Box(x / px, round(y) / px, w / px, h / px), colour)
                elif kind == "sign":
                    self.shape(content, icons.VIEW, Box(x / px, y / px, w / px, h / px), colour)
                else:
                    self.picture(content, Box(x / px, y / px, w / px, h / px))

    def _letters(self, text: str, px: int, bold: bool) -> pygame.Surface:
        return self.type.font(px, bold).render(text, True, WHITE)

    def label(self, text: str, at: tuple[float, float], size: float, colour: Colour, bold: bool = True) -> None:
        """One line, centred on a point."""
        self.text(self.set(text, size, bold), Box(*at, 0, 0), colour)
