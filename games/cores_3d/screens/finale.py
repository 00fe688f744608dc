"""A finished model: the replay, the picture, and the way to free painting."""

from collections.abc import Callable
from math import sin

from games.cores_3d.rules.painting import Painting
from games.cores_3d.screens.easel import Easel
from games.cores_3d.screens.free import FreePainting
from games.cores_3d.screens.look import CONFETTI, MAIN, PLAIN
from games.cores_3d.screens.workbench import Workbench
from shared.app.stage import Stage
from shared.draw import icons
from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Limited, grid
from shared.ui.widget import Widget

ADMIRE_S, REPLAY_S, CONFETTI_S = 0.9, 5, 3.5
PIECES = 70


class Finale(Workbench):
    def __init__(
        self,
        stage: Stage,
        painting: Painting,
        easel: Easel,
        to_gallery: Callable[[], None],
        to_studio: Callable[[], None],
        celebrate: bool,
    ) -> None:
        super().__init__(stage, painting, easel, to_gallery)
        self.to_studio, self.cheered_at = to_studio, stage.now if celebrate else -99.0
        self.replay_at: float | None = None

    def enter(self) -> None:
        super().enter()
        self.show(1)
        if self.cheered_at == self.stage.now:
            self.stage.sound.cue("fanfare")
            self.easel.turn_to(self.painting.page.view)
            self.stage.clock.after(ADMIRE_S, self.replay)

    def show(self, share: float) -> None:
        order = self.painting.order
        for at, region in enumerate(order):
            self.easel.coat(region, at < share * len(order))
        self.replay_at = self.replay_at if share < 1 else None

    def replay(self) -> None:
        self.replay_at = self.stage.now
        self.easel.turn_to(self.painting.page.view, REPLAY_S + 0.8, laps=1)

    def update(self, seconds: float) -> bool:
        if replaying := self.replay_at is not None:
            self.show((self.stage.now - (self.replay_at or 0)) / REPLAY_S)
        return super().update(seconds) or replaying

    def save_picture(self) -> None:
        self.stage.clock.cancel_timers()
        self.show(1)
        self.easel.save_picture(f"cores-3d-{self.painting.model.number}")

    def start_again(self) -> None:
        self.painting.start_again()
        self.to_studio()

    def paint_freely(self) -> None:
        self.cheered_at = -99
        self.stage.go(FreePainting(self.stage, self.painting, self.easel, lambda: self.stage.go(self)))

    def overlay(self, painter: Painter, screen: Box) -> None:
        if (progress := painter.progress(self.cheered_at, CONFETTI_S)) < 1:
            paper = painter.mask(icons.SQUARE, icons.VIEW, (12, 12))
            for at in range(PIECES):
                x = screen.w * (at * 0.618 % 1) + 18 * sin(9 * progress + at)
                y = screen.h * (progress * (1.7 + at * 7 % 10 / 9) - at * 13 % 20 / 32) - 14
                painter.stamp(
                    paper,
                    Box(x, y, 12, 2 + 6 * abs(sin(14 * progress + at))),
                    CONFETTI[at % len(CONFETTI)],
                    angle=at * 50 + 500 * progress,
                )

    def view(self, room: Room) -> Widget:
        actions = {"Pintura livre": self.paint_freely, "Ver de novo": self.replay, "Recomeçar": self.start_again}
        buttons = [Button(name, action, PLAIN, size=15, pad=6) for name, action in actions.items()]
        foot = grid(
            Button("Salvar imagem", self.save_picture, MAIN, size=15, pad=6),
            *buttons,
            columns=4 if room.wide else 2,
            gap=6,
        )
        return self.layout(room, "Você pintou tudo!", None, Limited(foot, 660))
