"""Boxes, colours and easing."""

from functools import lru_cache
from typing import NamedTuple

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)


def rgb(text: str) -> Colour:
    return int(text[1:3], 16), int(text[3:5], 16), int(text[5:7], 16)


@lru_cache(maxsize=512)
def mix(a: Colour, b: Colour, share_of_b: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share_of_b) for x, y in zip(a, b, strict=True))
    return red, green, blue


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def overshoot(progress: float) -> float:
    """Passes 1 by a tenth and settles back."""
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)

    def centred(self, w: float, h: float) -> "Box":
        return Box(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)

    def fitted(self, w: float, h: float) -> "Box":
        """The largest centred box of that shape inside this one."""
        scale = max(0, min(self.w / w, self.h / h))
        return self.centred(w * scale, h * scale)

    def within(self, other: "Box") -> "Box":
        """What the two have in common. With nothing, a side is negative."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Box(x, y, min(self.x + self.w, other.x + other.w) - x, min(self.y + self.h, other.y + other.h) - y)

    def covering(self, w: float, h: float) -> "Box":
        """The smallest centred box of that shape around this one."""
        scale = max(self.w / w, self.h / h)
        return self.centred(w * scale, h * scale)

    def contains(self, other: "Box") -> bool:
        x, y, w, h = other
        return self.x <= x and self.y <= y and x + w <= self.x + self.w and y + h <= self.y + self.h

    def holds(self, point: tuple[float, float]) -> bool:
        return self.x <= point[0] <= self.x + self.w and self.y <= point[1] <= self.y + self.h
