"""WCAG's contrast between each text of a screen and what is painted under it."""

from math import dist
from unittest.mock import patch

import numpy as np

from shared.draw.geometry import Box
from shared.draw.painter import Painter

MARKER = 255, 0, 255


def luminance(colour):
    red, green, blue = (each / 255 / 12.92 if each < 10.4 else ((each / 255 + 0.055) / 1.055) ** 2.4 for each in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(a, b):
    low, high = sorted((luminance(a), luminance(b)))
    return (high + 0.05) / (low + 0.05)


def repainted(player, draw_text):
    painter = player.stage.fitted.ui.painter
    with patch.object(Painter, "text", draw_text), patch.object(painter, "reduced_motion", True):
        painter._still_key = None
        player.stage._paint(player.stage.fitted)
        painter._still_key = None
    return np.asarray(player.screenshot()).astype(int)


def faint_texts(player):
    """Those below level AA, whoever paints them. What is faded, as disabled controls are, or covered is exempt."""
    found, draw = [], Painter.text

    def marked(painter, block, box, colour, align=0.5):
        words = " ".join(run.content for line in block.lines for run in line.runs if run.kind == "letters")
        if painter._alpha == 1 and any(map(str.isalnum, words)):
            w, h = block.width / painter.px, block.height / painter.px
            x, y, w, h = painter._pixels(Box(box.x + (box.w - w) * align, box.y + (box.h - h) / 2, w, h))
            left, top, _, _ = painter.renderer.get_viewport()
            size = max(run.px for line in block.lines for run in line.runs) * painter._scale / painter.px
            if found and found[-1][0] == words and dist(found[-1][1][:2], (x + left, y + top)) < size / 4:
                found.pop()  # That was this text's shadow.
            found.append((words, (x + left, y + top, w, h), colour, size >= (18.66 if block.bold else 24)))
        draw(painter, block, box, MARKER, align)

    letters = np.abs(repainted(player, marked) - MARKER).max(axis=2) < 90
    under, faint = repainted(player, lambda *_, **__: None), {}
    for words, (x, y, w, h), colour, large in found:
        area = np.s_[max(0, y) : max(0, y + h), max(0, x) : max(0, x + w)]
        if len(behind := under[area][letters[area]]):
            ratios = sorted(contrast(colour, pixel) for pixel in behind[:: 1 + len(behind) // 40])
            # Not the very lowest, since a star or a spark may lie under a letter.
            if (ratio := ratios[len(ratios) // 5]) < (3 if large else 4.5):
                faint[words] = round(float(ratio), 2)
    return faint
