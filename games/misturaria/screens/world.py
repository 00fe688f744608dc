"""The diorama."""

from collections.abc import Callable, Iterator
from functools import partial
from math import pi, sin

from games.misturaria.rules.diorama import SIDE, Piece, piece_at, unlocked
from games.misturaria.screens.look import EDGE, GOLD, INK, MAIN, MIST, PAPER
from games.misturaria.screens.sheet import Sheet
from games.misturaria.screens.visit import Aside, Visit
from shared.draw.geometry import WHITE, Box, overshoot
from shared.draw.painter import Painter
from shared.draw.particles import burst
from shared.input.pointers import Point
from shared.ui.area import Area, Spot
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Row, Space, Stack
from shared.ui.panels import Appear, Panel, meter, picture
from shared.ui.text import Text
from shared.ui.widget import Widget

ARRIVAL_S, POKE_S, POKE_SOUNDS = 0.7, 0.6, 5
SKY = "ceu"
"""Until this piece gives the world its shape, a constellation stands in for it."""


def _moved(motion: str, beat: float) -> tuple[float, float, float, float, float]:
    """Across, down, scale, angle and opacity."""
    wave = sin(beat)
    return (
        11 * sin(beat / 3) if motion == "drift" else 0,
        5 * wave if motion == "bob" else -12 * max(0, sin(2 * beat)) * (wave > 0) if motion == "hop" else 0,
        1 + 0.05 * wave if motion == "pulse" else 1,
        4 * wave if motion == "sway" else 18 * beat if motion == "spin" else 0,
        0.72 + 0.28 * sin(1.6 * beat) if motion == "twinkle" else 1,
    )


class World(Aside):
    def __init__(self, visit: Visit, seen: set[str], back: Callable[[], None]) -> None:
        super().__init__(visit, back)
        self.pieces, self.sheet = unlocked(visit.pieces, self.lab.known), Sheet(visit.stage, (SIDE, SIDE), self.tap)
        fresh = [piece.item for piece in self.pieces if piece.item not in seen]
        self.arrivals = {item: visit.stage.now + 0.4 + min(0.35, 2 / len(fresh)) * at for at, item in enumerate(fresh)}
        self.unborn = all(piece.item != SKY for piece in self.pieces)
        self.poked, self.poked_at = "", -9.0
        self.words = (
            "Toque no que você descobriu!"
            if self.pieces
            else "Por enquanto, só espaço vazio. Cada descoberta faz este mundo crescer!"
        )

    def key(self, name: str) -> None:
        super().key(name)
        self.sheet.key(name)

    def update(self, seconds: float) -> bool:
        return self.sheet.coast()

    def poke(self, piece: Piece) -> None:
        self.poked, self.poked_at, self.words = piece.item, self.stage.now, piece.says
        self.stage.sound.cue(f"poke-{self.pieces.index(piece) % POKE_SOUNDS + 1}")
        self.stage.platform.announce(piece.says)
        self.visit.say(piece.says)
        self.stage.refresh()

    def tap(self, point: Point) -> None:
        if piece := piece_at(self.pieces, *point):
            self.poke(piece)

    def arrange(self, frame: Box) -> Iterator[Spot]:
        whole = min(frame.w, frame.h) / SIDE
        self.sheet.fit(frame, whole, whole, 3 * whole)
        for piece in self.pieces:
            yield Spot(
                f"item-{piece.item}",
                self.lab.known[piece.item].name,
                self.sheet.on_screen(Box(*piece.box)),
                partial(self.poke, piece),
            )

    def draw(self, painter: Painter, frame: Box) -> None:
        alive = not painter.reduced_motion
        painter.moving |= alive and bool(self.pieces)
        with painter.clipped(frame):
            if self.unborn:
                painter.picture("blueprint", self.sheet.on_screen(Box(0, 0, SIDE, SIDE)))
            for at, piece in enumerate(self.pieces):
                across, down, scale, angle, alpha = _moved(piece.motion if alive else "still", 1.5 * painter.now + at)
                if piece.item in self.arrivals:
                    arrived = painter.progress(self.arrivals[piece.item], ARRIVAL_S)
                    scale, alpha = scale * (0.6 + 0.4 * overshoot(arrived)), alpha * arrived
                if piece.item == self.poked:
                    swell = sin(pi * painter.progress(self.poked_at, POKE_S))
                    scale, down = scale + swell * min(0.5, 30 / piece.box[2]), down - swell * (4 if piece.mask else 16)
                x, y, w, h = piece.box
                box = self.sheet.on_screen(
                    Box(x + across + w * (1 - scale) / 2, y + down + h * (1 - scale) / 2, w * scale, h * scale)
                )
                if sprite := painter.sprite(piece.picture, w * self.sheet.scale):
                    painter.stamp(sprite, box, WHITE, alpha, angle)
            for piece in (piece for piece in self.pieces if piece.item == self.poked):
                middle = self.sheet.on_screen(Box(*piece.box)).centre
                with painter.moved(scale=0.5, about=middle):
                    burst(painter, middle, self.poked_at, [GOLD, WHITE])

    def view(self, room: Room) -> Widget:
        scene = Area("Seu mundo", self.sheet, self.arrange, self.draw, (0, 120)).grown(3)
        bubble = Appear(Panel(Text(self.words, 15, INK), PAPER, radius=16, pad=(10, 8)), self.poked_at)
        side, found, total = 110 if room.wide else 64, len(self.pieces), len(self.visit.pieces)
        mascot = picture("mascot-cheer" if self.poked else "mascot-idle", (side, side))
        count = Column(Text(f"{found} de {total}", 13, MIST), meter(found / total, GOLD, EDGE, 6), gap=2)
        onward = None if self.pieces else Button("Vamos misturar!", self.back, MAIN, size=17)
        if room.wide:
            body = Row(scene, Column(mascot, bubble, onward).grown(1.5))
            return self.page(room, "Seu mundo", Limited(body, room.height * 1.75), count)
        talk = Limited(Column(Stack(Space(0, 76), Row(mascot, Column(bubble).grown())), onward, gap=4), 480)
        return self.page(room, "Seu mundo", Column(scene, talk), count)
