"""A QR code."""

import pygame

from shared.draw.geometry import WHITE, Box
from shared.draw.painter import Painter
from shared.ui.panels import Drawing


def qr_code(modules: str, alt: str, least: float = 150) -> Drawing:
    """`modules` is what `Services.qr` gives, or empty while that is awaited."""
    rows = modules.split()

    def draw(painter: Painter, box: Box) -> None:
        painter.box(box.fitted(1, 1), WHITE, 8)
        if rows:
            side = len(rows) * max(1, int(min(box.w, box.h) * painter.px) // len(rows))  # Whole pixels scan better.

            def make() -> pygame.Surface:
                pixels = b"".join(b"\0\0\0\xff" if each == "1" else b"\xff\xff\xff\xff" for each in "".join(rows))
                return pygame.transform.scale(
                    pygame.image.frombytes(pixels, (len(rows), len(rows)), "RGBA"), (side, side)
                )

            painter.stamp(
                painter.textures.get((modules, side), make, mask=False),
                box.centred(side / painter.px, side / painter.px),
            )

    return Drawing(draw, (least, least), alt)
