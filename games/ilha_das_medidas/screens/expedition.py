"""What every screen of the game has in common: the explorer, the palette and the way back to the map."""

from collections.abc import Callable

from games.ilha_das_medidas import MANIFEST
from games.ilha_das_medidas.rules.progress import Progress
from games.ilha_das_medidas.screens.look import GOLD, OCEAN, SUNSET, Palette
from games.ilha_das_medidas.screens.scenery import paint_sea
from shared.app.scene import Scene
from shared.app.stage import Stage
from shared.draw import icons
from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.saves.profiles import NAME
from shared.tutor.theme import Theme
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space
from shared.ui.panels import Appear, icon
from shared.ui.text import Heading
from shared.ui.widget import Widget

DEFAULT_NAME = "Explorador"


class Expedition:
    def __init__(self, stage: Stage, map_screen: Callable[["Expedition"], Scene]) -> None:
        self.stage, self._map_screen = stage, map_screen
        self.progress = Progress(stage.profile.save(MANIFEST.slug))
        self.pieces_shown = self.progress.pieces
        """How much of the Pedra the map last showed, so that it can animate what is new."""

    @property
    def name(self) -> str:
        return NAME.read(self.stage.profile.details) or DEFAULT_NAME

    @property
    def badge(self) -> str:
        worn = self.progress.worn("badge")
        return worn.emoji if worn else "🧭"

    @property
    def palette(self) -> Palette:
        return SUNSET if self.progress.worn("theme") else OCEAN

    def to_map(self) -> None:
        self.stage.go(self._map_screen(self))


class AtSea(Scene):
    trip: Expedition
    horizon = 0.0

    def backdrop(self, painter: Painter, screen: Box) -> None:
        paint_sea(painter, screen, self.trip.palette, self.horizon)

    def key(self, name: str) -> None:
        if name == "Escape":
            self.trip.to_map()


class Screen(AtSea):
    def __init__(self, trip: Expedition, back: Callable[[], None] | None = None) -> None:
        self.trip, self.stage, self.progress = trip, trip.stage, trip.progress
        self.back = back or trip.to_map
        self.opened_at = trip.stage.now

    @property
    def theme(self) -> Theme:
        return self.trip.palette.theme

    def come_back(self) -> None:
        self.opened_at = self.stage.now
        self.stage.go(self)

    def frame(self, room: Room, content: Widget) -> Widget:
        return Padded(Limited(content, *((920, 560) if room.wide else (560, 860))), 12, 8)

    def page(
        self, room: Room, title: str, body: Widget, back_name: str = "Voltar", aside: Widget | None = None
    ) -> Widget:
        back = Button(back_name, self.back, self.theme.quiet, face=icon(icons.BACK, 22, self.theme.quiet.ink))
        header = Row(back, Heading(title, 24, GOLD).grown(), aside or Space(48), gap=6)
        return self.frame(room, Column(header, Appear(body, self.opened_at).grown(), gap=8))
