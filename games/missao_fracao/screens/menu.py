"""The first screen."""

from games.missao_fracao import MANIFEST
from games.missao_fracao.rules.match import BEST_SCORE
from games.missao_fracao.screens.how_to_play import HowToPlay
from games.missao_fracao.screens.look import GO, MIST, NIGHT, PLAIN, PURPLE, QUIET, TONES, YELLOW, Screen, panel
from shared.app.exits import hub_button, own_tab_link
from shared.maths.pictures import bar
from shared.maths.written import Written
from shared.ui.buttons import Button, Look
from shared.ui.figures import FigureView
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row
from shared.ui.text import RIGHT, Heading, Text
from shared.ui.widget import Widget

EXAMPLE = Written(5, 8)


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

    def view(self, room: Room) -> Widget:
        stage = self.stage
        best = BEST_SCORE.read(stage.profile.save(MANIFEST.slug))
        welcome = Column(
            Heading("Aprenda brincando", 34, YELLOW), Text("Compare, represente e simplifique frações.", 16), gap=2
        )
        example = Column(
            FigureView(bar(EXAMPLE, beat=0.3), TONES, start=self.opened_at, least=1.1),
            Text(str(EXAMPLE), 38, YELLOW, bold=True),
            Text("partes coloridas", 17, MIST),
            gap=8,
        )
        card = panel(Padded(example, 4, 2))
        buttons = Column(
            Button("Jogar", self.play, GO, size=24, height=56),
            Button("Treinar", self.train, Look(PURPLE, NIGHT), height=52),
            Button("Como jogar", lambda: stage.go(HowToPlay(stage, self.back_here)), PLAIN, height=52),
            Text(f"Recorde: {best} pontos", 15, PURPLE, bold=True) if best else None,
            gap=8,
        )
        if room.wide and room.height < 640:
            body: Widget = Column(welcome, Row(card.grown(3), buttons.grown(2), gap=18), gap=14)
        else:
            body = Limited(Column(welcome, card, buttons, gap=12 if room.height < 740 else 20), 500)
        hint = Text("Você pode jogar com toque ou mouse.", 14, MIST, align=RIGHT)
        footer = Row(hub_button(stage, QUIET), own_tab_link(stage, QUIET, 13), hint.grown())
        return self.page(room, "MISSÃO FRAÇÃO", "4º e 5º ano", body.grown(), footer)
