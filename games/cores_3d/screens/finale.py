"""A finished model: the replay, the picture, and the way to free painting."""

from collections.abc import Callable
from math import sin

from games.cores_3d.rules.painting import Painting
from games.cores_3d.screens.easel import Easel
from games.cores_3d.screens.free import FreePainting
from games.cores_3d.screens.look import AGAIN, CONFETTI, DOWNLOAD, DROP, GOLD, GREEN, INK, MAIN, PLAY, SAND, signed
from games.cores_3d.screens.workbench import Workbench
from shared.app.stage import Stage
from shared.draw import icons
from shared.draw.geometry import WHITE, Box
from shared.draw.painter import Painter
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Row, grid
from shared.ui.panels import Appear, Panel, icon
from shared.ui.text import Text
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
        to_next: Callable[[], None],
        celebrate: bool,
    ) -> None:
        super().__init__(stage, painting, easel, to_gallery)
        self.to_studio, self.cheered_at = to_studio, stage.now if celebrate else -99.0
        self.replay_at: float | None = None
        self.to_next, self.asking = to_next, False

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
        if (began_at := self.replay_at) is not None:
            self.show((self.stage.now - began_at) / REPLAY_S)
        return super().update(seconds) or began_at is not None

    def save_picture(self) -> None:
        self.stage.clock.cancel_timers()
        self.show(1)
        self.easel.arrive()
        self.easel.save_picture(f"cores-3d-{self.painting.model.number}")

    def ask(self, asking: bool) -> None:
        self.asking = asking
        self.stage.focus("Não apagar" if asking else "Recomeçar")

    def start_again(self) -> None:
        self.painting.start_again()
        self.to_studio()

    def paint_freely(self) -> None:
        self.cheered_at = -99
        self.easel.arrive()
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
        onward = signed("Próximo", icons.ONWARD, self.to_next, MAIN._replace(fill=GREEN))
        if self.asking:
            # "Não apagar" lies where "Recomeçar" was, so a double tap erases nothing.
            answers = grid(
                signed("Apagar", AGAIN, self.start_again),
                signed("Não apagar", icons.CHECK, lambda: self.ask(False), MAIN._replace(fill=GREEN)),
                columns=2,
                gap=10,
            )
            question = Column(Text("Apagar as cores e pintar de novo?", 16, INK, bold=True), answers, gap=10)
            foot: Widget = Panel(question, WHITE, edge=SAND, pad=(10, 9))
        else:
            stars = [icon(icons.STAR, 22, GOLD) for _ in range(2)]
            cheer = Row(stars[0], Text("Você pintou tudo!", 20 if room.wide else 26, MAIN.fill, bold=True), stars[1])
            buttons = grid(
                signed("Salvar imagem", DOWNLOAD, self.save_picture, MAIN),
                signed("Pintura livre", DROP, self.paint_freely),
                signed("Ver de novo", PLAY, self.replay),
                signed("Recomeçar", AGAIN, lambda: self.ask(True)),
                columns=4 if room.wide else 2,
                gap=6,
            )
            banner = Row(Panel(cheer, WHITE, edge=GOLD, pad=(12, 2)))
            foot = Column(Appear(banner, self.cheered_at, pop=True), buttons, gap=6 if room.wide else 12)
        regions = len(self.painting.page.regions)
        return self.layout(room, f"{regions} de {regions}", onward, Limited(foot, 660), share=1)
