"""Turns SVG drawings and emoji into WebP files, each at several widths."""

import io
from collections.abc import Iterator
from pathlib import Path

import resvg_py
from PIL import Image

SMALLEST_PX = 100
"""The painter halves the smallest level itself where it must, which spares a megabyte of files."""
LEVEL_STEP = 0.5
"""The GPU's linear filter stays smooth down to half size, so a level serves until the next takes over."""
BLEED_STEPS = 32, 8, 2, 1
QUALITY, ALPHA_QUALITY = 70, 72


def load(source: Path, width: int | None = None) -> Image.Image:
    """An SVG comes out at the size that its `width` and `height` give, unless told another."""
    if source.suffix != ".svg":
        return Image.open(source).convert("RGBA")
    png = resvg_py.svg_to_bytes(svg_string=source.read_text("utf-8"), width=width, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def bleed(image: Image.Image) -> Image.Image:
    """Spreads edge colours under the clear pixels, or filtering would draw a dark fringe. Smoothly, to save bytes."""
    filled = image.resize((1, 1), Image.Resampling.BOX).convert("RGB").resize(image.size)
    for shrink in BLEED_STEPS:
        blurred = image.reduce(shrink).resize(image.size, Image.Resampling.BILINEAR)
        filled.paste(blurred.convert("RGB"), mask=blurred.getchannel("A").point(lambda alpha: min(255, alpha * 12)))
    filled.putalpha(image.getchannel("A"))
    return filled


def levels(image: Image.Image) -> Iterator[tuple[int, bytes]]:
    """Each level's width and file, from the largest down."""
    scale = 1.0
    while scale == 1 or max(image.size) * scale >= SMALLEST_PX:
        size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
        output = io.BytesIO()
        bleed(image.resize(size, Image.Resampling.HAMMING)).save(
            output, "WEBP", quality=QUALITY, alpha_quality=ALPHA_QUALITY
        )
        yield size[0], output.getvalue()
        scale *= LEVEL_STEP
