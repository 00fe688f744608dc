"""Breaks text into lines and runs. It works in device pixels, so that what is measured is what is drawn."""

import re
from itertools import pairwise
from typing import Literal, NamedTuple

import pygame

from shared.draw.markup import EMOJI, FRACTION, SIGNS, emoji_picture

LINE_HEIGHT = 1.28
INLINE_FRACTION = 0.86
"""The size of a fraction's digits among words."""
MAX_FONTS = 32
MAX_BLOCKS = 600

PIECES = re.compile(f"(?P<fraction>{FRACTION.pattern})|(?P<emoji>{EMOJI.pattern})|(?P<sign>[{''.join(SIGNS)}])")


class Run(NamedTuple):
    """`content` is the letters, a picture's name, or a sign's shape. `y` is from the middle of the line."""

    kind: Literal["letters", "rule", "picture", "sign"]
    content: str
    px: int
    x: float
    y: float
    w: float
    h: float


class Line(NamedTuple):
    runs: list[Run]
    width: float
    height: float


class Block(NamedTuple):
    lines: list[Line]
    bold: bool
    width: float
    height: float


def _breaks(widths: list[float], limit: float) -> list[int]:
    """The index of the word that starts each line."""
    starts, used = [0], 0.0
    for at, width in enumerate(widths):
        if used and used + width > limit:
            starts.append(at)
            used = 0
        used += width
    return starts


class Typesetter:
    def __init__(self, regular: str, bold: str) -> None:
        pygame.font.init()
        self._paths = regular, bold
        self._fonts: dict[tuple[int, bool], pygame.font.Font] = {}
        self._blocks: dict[tuple[str, int, bool, int, bool], Block] = {}

    def font(self, px: int, bold: bool) -> pygame.font.Font:
        if (px, bold) not in self._fonts:
            if len(self._fonts) >= MAX_FONTS:
                del self._fonts[next(iter(self._fonts))]
            self._fonts[px, bold] = pygame.font.Font(self._paths[bold], px)
        return self._fonts[px, bold]

    def block(self, text: str, px: int, bold: bool, max_width: int, stack: bool) -> Block:
        key = text, px, bold, max_width, stack
        if key not in self._blocks:
            if len(self._blocks) >= MAX_BLOCKS:
                self._blocks.clear()
            lines = [line for part in text.split("\n") for line in self._wrap(part, px, bold, max_width, stack)]
            width, height = max(line.width for line in lines), sum(line.height for line in lines)
            self._blocks[key] = Block(lines, bold, width, height)
        return self._blocks[key]

    def _wrap(self, text: str, px: int, bold: bool, max_width: int, stack: bool) -> list[Line]:
        # A formula keeps full-size digits; a sentence has smaller ones, to keep its lines close.
        digits_px = round(px * INLINE_FRACTION) if re.search(r"[^\W\d]{2}", text) else px

        def line(words: list[str]) -> Line:
            return self._line(" ".join(words), px, digits_px if stack else 0, bold)

        words = text.split(" ")
        if (whole := line(words)).width <= max_width:
            return [whole]
        space = self.font(px, bold).size(" ")[0]
        widths = [line([word]).width + space for word in words]
        fewest = len(_breaks(widths, max_width + space))
        # Lines of about equal length read better than a full one over a lone word.
        narrowed = (_breaks(widths, max_width * share + space) for share in (0.6, 0.7, 0.8, 0.9, 1))
        starts = next(starts for starts in narrowed if len(starts) == fewest)
        return [line(words[start:end]) for start, end in pairwise([*starts, len(words)])]

    def _letters(self, text: str, px: int, bold: bool, x: float, middle: float) -> Run:
        font = self.font(px, bold)
        width, height = font.size(text)
        # Centres the capitals and digits, whatever room the font leaves for accents.
        return Run("letters", text, px, x, middle + px * 0.35 - font.get_ascent(), width, height)

    def _fraction(self, top: str, bottom: str, px: int, bold: bool, x: float) -> list[Run]:
        terms = [self._letters(term, px, bold, 0, side * px * 0.58) for term, side in ((top, -1), (bottom, 1))]
        width, thickness = max(term.w for term in terms) + px * 0.3, max(1, round(px * 0.08))
        rule = Run("rule", "", px, x + px * 0.06, -thickness / 2, width, thickness)
        return [*(term._replace(x=rule.x + (width - term.w) / 2) for term in terms), rule]

    def _line(self, text: str, px: int, digits_px: int, bold: bool) -> Line:
        runs: list[Run] = []
        x, height, done = 0.0, px * LINE_HEIGHT, 0
        for match in [*PIECES.finditer(text), None]:
            if match and match["fraction"] and not digits_px:
                continue
            if letters := text[done : match.start() if match else None]:
                runs.append(self._letters(letters, px, bold, x, 0))
                x += runs[-1].w
            if match is None:
                break
            if match["fraction"]:
                runs += self._fraction(match[2], match[3], digits_px, bold, x)
                x += runs[-1].w + digits_px * 0.12
                height = max(height, digits_px * 2.1)
            elif match["sign"]:
                runs.append(Run("sign", SIGNS[match[0]], px, x, -px / 2, px, px))
                x += px
            else:
                side = px * 1.25
                runs.append(Run("picture", emoji_picture(match[0]), px, x, -side / 2, side, side))
                x += side
            done = match.end()
        return Line(runs, x, height)
