"""The three screens of the story."""

from collections.abc import Callable

from games.cancao_dos_sonhos.rules.level import CREATURES, Level
from games.cancao_dos_sonhos.screens.camera import zoom_for
from games.cancao_dos_sonhos.screens.look import PILL, QUIET, YELLOW, signed
from games.cancao_dos_sonhos.screens.tableau import Tableau
from games.cancao_dos_sonhos.screens.wardrobe import Wardrobe, frame_of, stand
from shared.app.stage import Stage
from shared.draw import icons
from shared.draw.geometry import Box, ease_out, rgb
from shared.draw.painter import Painter
from shared.saves.profiles import MODE
from shared.ui.fitting import Room
from shared.ui.layout import Column, Row
from shared.ui.panels import Appear, icon
from shared.ui.text import TITLE, Heading
from shared.ui.widget import Widget

PAGES = (
    "Té foi levada para o Reino dos Sonhos por uma sombra que apagou as canções.",
    "Gabriel, com seu violão e coragem, entra na floresta. Luck fareja uma trilha de luz.",
    "Libertar os bichinhos vai devolver os poderes do reino. E cada poder aproxima o reencontro.",
)
ACT_S = 2.4
NIGHTFALL = rgb("#35108c")


class Story(Tableau):
    def __init__(self, stage: Stage, level: Level, on_end: Callable[[], None]) -> None:
        self.stage, self.on_end = stage, on_end
        self.wardrobe = Wardrobe(level.scenery, list(stage.library.index["pictures"]))
        self.page, self.turned_at = 0, stage.now

    def enter(self) -> None:
        self.narrate(PAGES[0])

    def narrate(self, words: str) -> None:
        """Small children hear the story, where the device has a voice. No words stop it."""
        if MODE.read(self.stage.profile.details) == "pequenos" and not self.stage.sound.muted:
            self.stage.platform.speak(words)

    def onward(self) -> None:
        if self.page + 1 == len(PAGES):
            self.narrate("")
            return self.on_end()
        self.page, self.turned_at = self.page + 1, self.stage.now
        self.stage.sound.cue("press")
        self.narrate(PAGES[self.page])
        return self.stage.turn(TITLE)

    def key(self, name: str) -> None:
        if name in ("Enter", " "):
            self.onward()

    def backdrop(self, painter: Painter, screen: Box) -> None:
        super().backdrop(painter, screen)
        self.wardrobe.unpack_one(painter, zoom_for(screen))
        if self.page == 0:
            painter.box(screen, NIGHTFALL, alpha=0.55 * painter.progress(self.turned_at, ACT_S))

    def act(self, painter: Painter) -> None:
        progress = painter.progress(self.turned_at, ACT_S)
        gone, time_s = ease_out(progress), progress * ACT_S
        if self.page == 0:
            x, y = 20 + 65 * gone, -38 * gone
            painter.picture("shadow", Box(x - 60, y - 112, 112 * painter.library.aspect("shadow"), 112))
            stand(painter, "te-hurt", x - 34, y, -1)
            stand(painter, "luck-hurt", -130, 0)
            stand(painter, "gabriel-hurt", -72, 0)
        elif self.page == 1:
            walked, walking = 110 * progress, progress < 1
            stand(painter, frame_of("gabriel-run", 6, time_s, 9) if walking else "gabriel-idle-1", walked - 190, 0)
            stand(painter, frame_of("luck-sniff", 2, time_s, 5), walked - 110, 0)
            for at in range(6):
                box = Box(walked - 66 + at * 21, -20 - at * at * 1.6, 15, 15)
                painter.shape(icons.SPARKLE, icons.VIEW, box, YELLOW, min(1, max(0, progress * 8 - at)))
        else:
            for at, name in enumerate(CREATURES):
                x, freed = at * 80 - 120, min(1, max(0, (progress - 0.15) * 5.5 - at))
                stand(painter, f"{name}-cheer-1" if freed else f"{name}-idle-1", x, -10 * (1 - freed))
                painter.picture("cage", Box(x - 36, -84 - 60 * freed, 72, 84), 1 - freed)

    def card(self, room: Room) -> Widget:
        words = Appear(Heading(PAGES[self.page], 19), self.turned_at)
        dots = Row(*(icon(icons.STAR, 16, YELLOW if at <= self.page else QUIET.fill) for at in range(len(PAGES))))
        return Column(dots, words, signed("Continuar", icons.ONWARD, self.onward, PILL, 20), gap=10)
