"""The world that grows as things are found."""

from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

SIDE = 1000
MASK_SIDE = 24
MOTIONS = "still", "bob", "sway", "drift", "pulse", "spin", "twinkle", "hop"


class Piece(NamedTuple):
    item: str
    picture: str
    box: Sequence[float]
    motion: str
    needs: Sequence[str]
    says: str
    mask: str
    """For a large drawing, one bit for each opaque cell of a grid over it, in hexadecimal."""

    def covers(self, x: float, y: float) -> bool:
        across, down = (x - self.box[0]) / self.box[2], (y - self.box[1]) / self.box[3]
        if not (0 <= across < 1 and 0 <= down < 1):
            return False
        return not self.mask or bool(
            int(self.mask, 16) >> int(down * MASK_SIDE) * MASK_SIDE + int(across * MASK_SIDE) & 1
        )


def unlocked(pieces: Iterable[Piece], known: Container[str]) -> list[Piece]:
    return [piece for piece in pieces if all(name in known for name in (piece.item, *piece.needs))]


def piece_at(pieces: Sequence[Piece], x: float, y: float) -> Piece | None:
    return next((piece for piece in reversed(pieces) if piece.covers(x, y)), None)
