"""The first screen."""

from collections.abc import Callable

from games.missao_fracao import MANIFEST
from games.missao_fracao.rules.match import BEST_SCORE
from games.missao_fracao.screens.how_to_play import HowToPlay
from games.missao_fracao.screens.look import GO, MIST, NIGHT, PLAIN, PURPLE, QUIET, TONES, YELLOW, Screen, panel
from shared.app.exits import hub_button, own_tab_link
from shared.draw import icons
from shared.draw.geometry import Box, ease_out
from shared.draw.painter import Painter
from shared.maths.pictures import bar
from shared.maths.written import Written
from shared.ui.buttons import Button, Look
from shared.ui.figures import FigureView
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space
from shared.ui.panels import Drawing, icon
from shared.ui.text import RIGHT, Heading, Text
from shared.ui.widget import Widget

EXAMPLE = Written(5, 8)
LAUNCH_S = 0.9
PLAY = '<path d="M7 4v16l13-8z" fill="#fff" stroke="#fff" stroke-width="3" stroke-linejoin="round"/>'
QUERY = icons.stroked("M7 8a5 5 0 1 1 7.5 4.3Q12 13.7 12 15.5M12 21v.1")

Body = tuple[str, float, float, float]
"""A picture, with its middle and its side as shares of the scene."""
ABOVE: tuple[Body, ...] = ("planet-1", 0.16, 0.62, 0.74), ("planet-2", 0.84, 0.36, 0.7), ("rocket", 0.5, 0.5, 0.9)
TO_THE_LEFT: tuple[Body, ...] = ("planet-1", 0.5, 0.24, 0.62), ("rocket", 0.46, 0.7, 0.85)
TO_THE_RIGHT: tuple[Body, ...] = ("planet-2", 0.54, 0.36, 0.92), ("planet-4", 0.4, 0.78, 0.42)
ROCKET: tuple[Body, ...] = (("rocket", 0.75, 0.5, 1.3),)
PLANET: tuple[Body, ...] = (("planet-1", 0.25, 0.5, 1.1),)


def _signed(text: str, sign: str, on_press: Callable[[], None], look: Look, size: float, height: float) -> Button:
    """The sign is for a child who cannot read the word yet."""
    face = Row(icon(sign, size, look.ink), Text(text, size, look.ink, bold=True), gap=9)
    return Button(text, on_press, look, face=face, height=height)


class Menu(Screen):
    def back_here(self) -> None:
        self.stage.go(Menu(self.stage))

    def play(self) -> None:
        from games.missao_fracao.screens.quiz import Quiz  # Imported after the first screen.

        self.stage.go(Quiz(self.stage, self.back_here))

    def train(self) -> None:
        from games.missao_fracao.screens.trail import Trail  # The tutor's generators would delay the first screen.

        self.stage.go(Trail(self.stage, self.back_here))

    def key(self, name: str) -> None:
        if name in ("Enter", " "):
            self.play()

    def sky(self, bodies: tuple[Body, ...]) -> Widget:
        """It fills spare room only, so a small phone loses nothing to it."""

        def draw(painter: Painter, box: Box) -> None:
            span = min(box.h, box.w * (0.42 if bodies is ABOVE else 1))
            if span < 48:
                return
            to_go = 1 - ease_out(painter.progress(self.opened_at, LAUNCH_S))
            for name, across, down, side in bodies:
                place = Box(box.x + box.w * across, box.y + box.h * down, 0, 0).inset(-span * side / 2)
                if name == "rocket":
                    painter.picture(name, place.moved(-40 * to_go, 28 * to_go), 1 - to_go, -35)
                else:
                    painter.picture(name, place)

        return Drawing(draw).grown()

    def view(self, room: Room) -> Widget:
        stage = self.stage
        best = BEST_SCORE.read(stage.profile.save(MANIFEST.slug))
        welcome = Column(
            Heading("Aprenda brincando", 34, YELLOW), Text("Compare, represente e simplifique frações.", 16), gap=2
        )
        flanked = room.wide and room.height >= 500
        drawn = FigureView(bar(EXAMPLE, beat=0.3), TONES, start=self.opened_at, least=1.1)
        written, caption = Text(str(EXAMPLE), 38, YELLOW, bold=True), Text("partes coloridas", 17, MIST)
        if flanked:
            example = Column(Row(drawn.grown(), written, gap=18), caption, gap=0)
        else:
            example = Column(drawn, written, caption, gap=8)
        card = panel(Padded(example, 4, 2))
        buttons = Column(
            _signed("Jogar", PLAY, self.play, GO, 24, 56),
            _signed("Treinar", icons.STAR, self.train, Look(PURPLE, NIGHT), 20, 52),
            _signed("Como jogar", QUERY, lambda: stage.go(HowToPlay(stage, self.back_here)), PLAIN, 20, 52),
            Text(f"Recorde: {best} pontos", 15, PURPLE, bold=True) if best else None,
            gap=8,
        )
        body: Widget
        if flanked:
            middle = Column(welcome, card, buttons, gap=14).grown(2.2)
            body = Row(self.sky(TO_THE_LEFT), middle, self.sky(TO_THE_RIGHT), gap=20)
        elif room.wide:
            title = Row(self.sky(ROCKET), welcome, self.sky(PLANET))
            body = Column(title, Row(card.grown(3), buttons.grown(2), gap=18), gap=14)
        else:
            middle = Column(welcome, card, buttons, gap=12 if room.height < 740 else 18)
            body = Limited(Column(self.sky(ABOVE).grown(5), middle, Space().grown(), gap=0), 500)
        hint = Text("Você pode jogar com toque ou mouse.", 14, MIST, align=RIGHT)
        footer = Row(hub_button(stage, QUIET), own_tab_link(stage, QUIET, 13), hint.grown())
        return self.page(room, "MISSÃO FRAÇÃO", "4º e 5º ano", body.grown(), footer)
