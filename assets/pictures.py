"""Turns SVG drawings and emoji into WebP files, each at several widths."""

import io
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import resvg_py
from PIL import Image

SMALLEST_PX = 56
LEVEL_STEP = 0.5
"""The GPU's linear filter stays smooth down to half size, so a level serves until the next takes over."""
BLEED_PX = 3
QUALITY, ALPHA_QUALITY = 82, 72


def load(source: Path, width: int | None = None) -> Image.Image:
    """An SVG comes out at the size that its `width` and `height` give, unless told another."""
    if source.suffix != ".svg":
        return Image.open(source).convert("RGBA")
    png = resvg_py.svg_to_bytes(svg_string=source.read_text("utf-8"), width=width, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def bleed(image: Image.Image) -> Image.Image:
    """Spreads edge colours under the clear pixels beside them, or filtering would draw a dark fringe."""
    pixels = np.array(image)
    colour, known = pixels[..., :3], pixels[..., 3] > 0
    for _ in range(BLEED_PX):
        for axis, shift in ((0, 1), (0, -1), (1, 1), (1, -1)):
            fresh = np.roll(known, shift, axis) & ~known
            colour[fresh] = np.roll(colour, shift, axis)[fresh]
            known |= fresh
    return Image.fromarray(pixels)


def levels(image: Image.Image) -> Iterator[tuple[int, bytes]]:
    """Each level's width and file, from the largest down."""
    scale = 1.0
    while scale == 1 or max(image.size) * scale >= SMALLEST_PX:
        size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
        output = io.BytesIO()
        bleed(image.resize(size, Image.Resampling.HAMMING)).save(
            output, "WEBP", quality=QUALITY, alpha_quality=ALPHA_QUALITY, exact=True
        )
        yield size[0], output.getvalue()
        scale *= LEVEL_STEP
