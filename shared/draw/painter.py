"""Draws shapes, pictures and text. Everything is rasterised once and then only moved, scaled and tinted."""

from functools import partial
from math import floor

import pygame
from pygame._sdl2.video import Renderer

from shared.draw import icons
from shared.draw.canvas import Canvas
from shared.draw.geometry import WHITE, Box, Colour
from shared.draw.library import HALVED, Library
from shared.draw.textures import Sprite
from shared.draw.typesetter import Block, Typesetter

MAX_SHAPE_PX = 1400
RAMP_PX = 128


def _ramp() -> pygame.Surface:
    ramp = pygame.Surface((4, RAMP_PX), pygame.SRCALPHA)
    for y in range(RAMP_PX):
        ramp.fill((255, 255, 255, 255 * y // (RAMP_PX - 1)), (0, y, 4, 1))
    return ramp


class Painter(Canvas):
    def __init__(self, renderer: Renderer, library: Library, scratch: str) -> None:
        super().__init__(renderer)
        self.library = library
        self.type = Typesetter(*library.fonts)
        self._scratch, self._svg_path = scratch, f"{scratch}/shape.svg"

    def _rasterise(self, svg: str, view: Box, size: tuple[int, int]) -> pygame.Surface:
        placed = f"scale({size[0] / view.w} {size[1] / view.h}) translate({-view.x} {-view.y})"
        with open(self._svg_path, "w", encoding="utf-8") as file:
            file.write(f'<svg width="{size[0]}" height="{size[1]}"><g transform="{placed}">{svg}</g></svg>')
        return pygame.image.load(self._svg_path)

    def mask(self, svg: str, view: Box, size: tuple[int, int]) -> Sprite:
        """The coverage of SVG elements. pygame's reader knows shapes and strokes, but no text."""
        key = svg, view, size
        return self.textures.find(key) or self.textures.get(key, partial(self._rasterise, *key))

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
