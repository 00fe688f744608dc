"""All that one child has open, and the frame of the screens beside the board."""

from collections.abc import Callable

from games.misturaria import MANIFEST
from games.misturaria.rules.board import Board
from games.misturaria.rules.catalogue import ERAS, Catalogue
from games.misturaria.rules.diorama import Piece
from games.misturaria.rules.helping import Guide
from games.misturaria.rules.lab import Lab
from games.misturaria.screens.look import NIGHT, PLAIN, paint_sky
from shared.app.detour import Detour
from shared.app.stage import Stage
from shared.draw import icons
from shared.draw.geometry import WHITE, Box
from shared.draw.painter import Painter
from shared.saves.profiles import MODE
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Padded, Row, Space
from shared.ui.panels import icon
from shared.ui.text import Heading
from shared.ui.widget import Widget


class Visit:
    def __init__(self, stage: Stage, catalogue: Catalogue, restart: Callable[[], None]) -> None:
        self.stage, self.catalogue, self.restart = stage, catalogue, restart
        self.lab = Lab(catalogue, stage.profile.save(MANIFEST.slug))
        self.guide = Guide(self.lab, stage.random)
        self.board = Board(stage.profile.local, self.lab.known)
        self.pieces = [Piece(*row) for row in stage.library.data("diorama")]

    @property
    def small(self) -> bool:
        return MODE.read(self.stage.profile.details) == "pequenos"

    @property
    def complete(self) -> bool:
        return MODE.read(self.stage.profile.details) == "completo"

    def picture(self, name: str) -> str:
        return f"item-{self.lab.inventions[name].art if name in self.lab.inventions else name}"

    def catch_up(self) -> None:
        if self.lab.catch_up():
            self.board.keep_only(self.lab.known)

    def say(self, text: str) -> None:
        """Small children hear what others read, where the device has a voice."""
        if self.small and not self.stage.sound.muted:
            self.stage.platform.speak(text)

    def play_ambience(self, era: str | None = None) -> None:
        self.stage.sound.music(era or [era for era in ERAS if self.lab.counts[era]][-1])


class Aside(Detour):
    background = NIGHT

    def __init__(self, visit: Visit, back: Callable[[], None]) -> None:
        super().__init__(visit.stage, back)
        self.visit, self.lab = visit, visit.lab

    def backdrop(self, painter: Painter, screen: Box) -> None:
        paint_sky(painter, screen)

    def page(self, room: Room, title: str, body: Widget, corner: Widget | None = None) -> Widget:
        leave = Button("Voltar", self.back, PLAIN, face=icon(icons.BACK, 22, WHITE))
        return Padded(
            Column(Row(leave, Heading(title, 21).grown(), corner or Space(48), gap=6), body.grown(), gap=6), 8, 6
        )
