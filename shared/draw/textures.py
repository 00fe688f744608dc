"""The texture cache. Small images share atlas pages, since each change of texture is a GL call."""

import os
from collections.abc import Callable, Hashable

import pygame
from pygame._sdl2.video import Renderer, Texture

from shared.draw.geometry import WHITE, Colour

PAGE_PX = 1024
SHARED_UP_TO_PX = 160
"""Taller images get a texture of their own."""
LIMIT_BYTES = 48 * 2**20


def whitened(image: pygame.Surface) -> pygame.Surface:
    """Its coverage alone, white even where clear, so that filtering leaves no fringe. A blit is five times slower."""
    pixels = bytearray(b"\xff") * (image.get_pitch() * image.height)
    pixels[3::4] = image.get_buffer().raw[3::4]
    return pygame.image.frombuffer(pixels, image.size, "BGRA", image.get_pitch())


class Page:
    """One texture, filled shelf by shelf."""

    def __init__(self, texture: Texture) -> None:
        self.texture = texture
        self.texture.blend_mode = pygame.BLENDMODE_BLEND
        self.bytes = texture.width * texture.height * 4
        self.keys: list[Hashable] = []
        self.used_in_frame = 0
        self.colour = WHITE
        self.alpha = 1.0
        self._shelves: list[list[int]] = []
        self._free_from_y = 0

    def reserve(self, width: int, height: int) -> tuple[int, int] | None:
        for shelf in self._shelves:
            x, y, shelf_height = shelf
            if height <= shelf_height <= height * 1.4 + 4 and x + width <= PAGE_PX:
                shelf[0] += width
                return x, y
        if self._free_from_y + height > PAGE_PX:
            return None
        self._shelves.append([width, self._free_from_y, height])
        self._free_from_y += height
        return 0, self._free_from_y - height

    def tinted(self, colour: Colour, alpha: float) -> Texture:
        if colour != self.colour:
            self.texture.color = self.colour = colour
        if alpha != self.alpha:
            self.alpha, self.texture.alpha = alpha, int(255 * alpha + 0.5)
        return self.texture


class Sprite:
    __slots__ = ("area", "page")

    def __init__(self, page: Page, area: tuple[int, int, int, int]) -> None:
        self.page, self.area = page, area

    def middle(self) -> "Sprite":
        """Without its outermost pixels, so that stretching it blurs no edge."""
        x, y, width, height = self.area
        return Sprite(self.page, (x + 1, y + 1, width - 2, height - 2))


class Textures:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        os.environ["SDL_RENDER_SCALE_QUALITY"] = "linear"  # SDL reads it as it makes each texture.
        self._sprites: dict[Hashable, Sprite] = {}
        self._pages: list[Page] = []
        self._atlases: list[Page] = []
        self._frame = self.bytes = 0

    def find(self, key: Hashable) -> Sprite | None:
        if key not in self._sprites:
            return None
        sprite = self._sprites[key]
        sprite.page.used_in_frame = self._frame
        return sprite

    def get(self, key: Hashable, make: Callable[[], pygame.Surface], *, mask: bool = True) -> Sprite:
        """A mask keeps only its coverage, and takes its colour when drawn."""
        sprite = self._sprites.get(key)
        if sprite is None:
            sprite = self._sprites[key] = self._upload(make(), mask)
            sprite.page.keys.append(key)
        sprite.page.used_in_frame = self._frame
        return sprite

    def _upload(self, image: pygame.Surface, mask: bool) -> Sprite:
        (width, height), image = image.size, whitened(image) if mask else image
        if height > SHARED_UP_TO_PX or width > PAGE_PX - 2:  # In its own pixel format, which spares converting it.
            return Sprite(self._add_page(Texture.from_surface(self._renderer, image)), (0, 0, width, height))
        framed = pygame.Surface((width + 2, height + 2), pygame.SRCALPHA)  # A clear border keeps neighbours apart.
        if mask:
            framed.fill((255, 255, 255, 0))
        image.set_alpha(None)  # So that the blit is a plain copy.
        framed.blit(image, (1, 1))
        page, (x, y) = self._shelve(*framed.size)
        page.texture.update(framed, (x, y, *framed.size))
        return Sprite(page, (x + 1, y + 1, width, height))

    def _shelve(self, width: int, height: int) -> tuple[Page, tuple[int, int]]:
        for page in self._atlases:
            if (spot := page.reserve(width, height)) is not None:
                return page, spot
        self._atlases.append(self._add_page(Texture(self._renderer, (PAGE_PX, PAGE_PX))))
        return self._shelve(width, height)

    def _add_page(self, texture: Texture) -> Page:
        self._pages.append(Page(texture))
        self.bytes += self._pages[-1].bytes
        return self._pages[-1]

    def end_frame(self) -> None:
        """Over the limit, drops the pages that have gone unused for longest. What is on screen stays."""
        while self.bytes > LIMIT_BYTES:
            oldest = min(self._pages, key=lambda page: page.used_in_frame)
            if oldest.used_in_frame == self._frame:
                break
            self._pages.remove(oldest)
            self.bytes -= oldest.bytes
            self._atlases = [page for page in self._atlases if page is not oldest]
            for key in oldest.keys:
                del self._sprites[key]
        self._frame += 1
