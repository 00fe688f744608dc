"""The title panel."""

from collections.abc import Callable
from functools import partial

from games.cancao_dos_sonhos.rules.kept import FIRST_DREAM, RUN, best_time_of
from games.cancao_dos_sonhos.screens.look import (
    CREAM,
    KEYS,
    MOON,
    NOTE,
    PALETTES,
    PILL,
    PINK,
    PLAY,
    QUIET,
    YELLOW,
    gentle_button,
    panel,
    signed,
)
from games.cancao_dos_sonhos.screens.scenery import paint_sky, paint_slab
from games.cancao_dos_sonhos.screens.wardrobe import put, stand
from shared.app.exits import hub_button, own_tab_link, sound_button
from shared.app.scene import Scene
from shared.app.stage import Stage
from shared.draw import icons
from shared.draw.geometry import Box, overshoot, rgb
from shared.draw.painter import Painter
from shared.saves.store import Save
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space, Stack
from shared.ui.panels import Drawing, icon
from shared.ui.text import Heading, Text
from shared.ui.widget import Context, Widget

BLURB = (
    "Uma aventura mágica feita especialmente para Gabriel encontrar Té — "
    "com Luck, bichinhos encantados e um violão que guia o caminho."
)
RELIEF = rgb("#b8481f")
SOFTNESS = 2
"""The scenery is fetched this many times smaller: it halves the bytes, and the sharp cast stands out from it."""
SONG_S = 1.6
Cast = tuple[tuple[str, float, int], ...]
"""Each character's picture, place and facing."""
TOGETHER: Cast = ("luck-idle-1", -88, 1), ("gabriel-idle-1", -24, 1), ("te-idle-1", 74, -1)
SEEKERS: Cast = ("gabriel-idle-1", 16, 1), ("luck-idle-1", -36, 1)
SOUGHT: Cast = (("te-idle-1", 0, -1),)


class Logo(Heading):
    """Letters in relief, between sparkles."""

    def paint(self, ui: Context) -> None:
        painter, size, (x, y) = ui.painter, self.font_size, self.box.centre
        block = painter.set(self.text, size, True)
        for depth in (0.09, 0.06, 0.03):
            painter.text(block, self.box.moved(0, size * depth), RELIEF)
        super().paint(ui)
        reach = block.width / painter.px / 2
        for side in (-1, 1):
            for across, down, share in ((0.2, -0.28 * side, 0.32), (0.34, 0.08 * side, 0.18)):
                star = Box(x + side * (reach + size * across), y + size * down, 0, 0)
                painter.shape(icons.SPARKLE, icons.VIEW, star.centred(size * share, size * share), CREAM)


class Title(Scene):
    def __init__(
        self,
        stage: Stage,
        save: Save,
        begin: Callable[[], None],
        resume: Callable[[], None],
        to_dreams: Callable[[], None],
    ) -> None:
        self.stage, self.save, self.opened_at = stage, save, stage.now
        self.begin, self.resume, self.to_dreams = begin, resume, to_dreams
        self.cast = self.troupe(TOGETHER, 250)
        self.pad_focus = "Começar a aventura"

    def enter(self) -> None:
        self.stage.sound.music("forest", 1)

    def backdrop(self, painter: Painter, screen: Box) -> None:
        zoom = min(screen.h / 560, screen.w / 420)
        view, y = Box(0, 0, screen.w / zoom, screen.h / zoom), (self.cast.box.y + self.cast.box.h) / zoom
        with painter.through(0, 0, zoom / SOFTNESS), painter.moved(scale=SOFTNESS):
            paint_sky(painter, "forest", view, y, 0, 0)
            for x, flip in ((10, False), (view.w - 10, True)):
                put(painter, "forest-tall-1", Box(x - 130, y - 334, 260, 340), flip=flip)
        with painter.through(0, 0, zoom):
            for at in range(int(view.w // 150) + 1):
                put(painter, "forest-small-1", Box(at * 150 + at * 37 % 60, y - 38, 48, 40), flip=at % 2 == 1)
            paint_slab(painter, PALETTES["forest"], Box(-40, y, view.w + 80, max(100, view.h - y + 30)), view)

    def paint_cast(self, cast: Cast, width: float, painter: Painter, box: Box) -> None:
        zoom = max(0.1, min(box.w / width, box.h / 125, 1.9))
        with painter.through(-box.centre[0] / zoom, -(box.y + box.h) / zoom, zoom):
            for name, x, facing in cast:
                stand(painter, name, x, 0, facing)
                if name.startswith("gabriel"):
                    sung = painter.progress(self.opened_at, SONG_S)
                    for at, (across, up, colour) in enumerate(((39, 56, YELLOW), (40, 86, PINK), (24, 110, CREAM))):
                        note = Box(x + across - 9, -up - 9, 18, 18)
                        with painter.moved(scale=overshoot(min(1, max(0, sung * 3 - at))), about=note.centre):
                            painter.shape(NOTE, icons.VIEW, note.moved(0.8, 1.2), QUIET.fill)
                            painter.shape(NOTE, icons.VIEW, note, colour)

    def troupe(self, cast: Cast, width: float) -> Widget:
        return Drawing(partial(self.paint_cast, cast, width), (0, 60))

    def card(self, low: bool) -> Widget:
        run, opened = "level" in RUN.read(self.save), best_time_of(FIRST_DREAM).read(self.save) is not None
        extra = [
            signed(name, sign, press, look, 14).grown()
            for name, sign, press, look, offered in (
                ("Continuar de onde parei", icons.ONWARD, self.resume, PILL, run),
                ("Outros sonhos", MOON, self.to_dreams, QUIET, opened),
            )
            if offered
        ]
        begin = signed("Começar a aventura", PLAY, self.begin, PILL, 15 if low and extra else 20).grown()
        song = Row(
            icon(NOTE, 16, PINK),
            Text("A Canção dos Sonhos", 19 if low else 22, PINK, bold=True),
            icon(NOTE, 16, PINK),
            gap=6,
        )
        words = Column(Logo("Gabriel & Té", 34 if low else 44, YELLOW), song, gap=0)
        buttons = Row(begin, *extra, gap=6) if low else Column(begin, Row(*extra, gap=6) if extra else None, gap=6)
        card = Column(words, Text(BLURB, 14 if low else 15), buttons, Text(KEYS, 13, CREAM), gap=6 if low else 12)
        return panel(card, (20, 12 if low else 18))

    def view(self, room: Room) -> Widget:
        stage, low = self.stage, room.height < 480
        link = own_tab_link(stage, QUIET, 13)
        tools = Row(
            hub_button(stage, QUIET, 14),
            Space().grown(),
            link if room.wide else None,
            gentle_button(self.save),
            sound_button(stage, QUIET, 0),
            gap=4,
        )
        middle, foot = Limited(self.card(low), 580 if low else 480, 0), Space(0, room.height * 0.06)
        if not room.wide:
            self.cast = self.troupe(TOGETHER, 250)
            page = Column(tools, Space().grown(), middle, self.cast.grown(3), Stack(foot, link), gap=6)
            return Padded(page, 10, 8)
        self.cast = self.troupe(SEEKERS, 140)
        left, right = (Column(cast.grown(), foot, gap=0) for cast in (self.cast, self.troupe(SOUGHT, 140)))
        if room.width < 700:
            self.cast = Space().grown()
            return Padded(Column(tools, Stack(Column(self.cast, foot), middle).grown(), gap=2), 10, 6)
        side = (room.width - 20 - 500) / 2
        return Padded(
            Column(tools, Row(left.grown(side), middle.grown(500), right.grown(side), gap=0).grown(), gap=2), 10, 6
        )
