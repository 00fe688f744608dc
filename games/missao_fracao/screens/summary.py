"""The stop after each twenty questions."""

from collections.abc import Callable

from games.missao_fracao.rules.match import Match
from games.missao_fracao.screens.look import GO, GREEN, MIST, ORANGE, PANEL_EDGE, PLAIN, PURPLE, YELLOW, Screen, panel
from shared.app.stage import Stage
from shared.draw import icons
from shared.draw.geometry import Colour
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Stack
from shared.ui.panels import Appear, Drawing, Sparkling, icon
from shared.ui.text import Heading, Text
from shared.ui.widget import Widget


def _figure(number: str, name: str, colour: Colour) -> Widget:
    return Column(Text(number, 26, colour, bold=True, stack=False), Text(name, 14, MIST), gap=0, justify=0).grown()


class Summary(Screen):
    def __init__(
        self, stage: Stage, match: Match, record: bool, go_on: Callable[[], None], stop: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self.match, self.record, self.go_on, self.stop = match, record, go_on, stop

    def star(self, at: int) -> Widget:
        side = 72 if at == 1 else 56
        won = Appear(icon(icons.STAR, side, YELLOW), self.opened_at + 0.25 * (at + 1), pop=True)
        return Stack(icon(icons.STAR, side, PANEL_EDGE), won if at < self.match.stars else None)

    def view(self, room: Room) -> Widget:
        match = self.match
        stars = Stack(Row(*map(self.star, range(3))), Drawing(lambda *_: None, alt=f"{match.stars} de 3 estrelas"))
        results = Column(
            Heading("Missão cumprida!", 28, YELLOW),
            Sparkling(stars, self.opened_at + 0.5, (YELLOW, GREEN, ORANGE, PURPLE)),
            Row(
                _figure(str(match.score), "pontos", ORANGE),
                _figure(f"{match.right}/{match.answered}", "acertos", GREEN),
                _figure(str(match.longest_streak), "melhor sequência", PURPLE),
            ),
            Text("Novo recorde!", 18, YELLOW, bold=True) if self.record else None,
            gap=12,
        )
        choice = Column(
            Text(f"Você respondeu {match.answered} perguntas. Quer continuar ou parar por aqui?", 17),
            Button("Continuar", self.go_on, GO, height=58),
            Button("Parar", self.stop, PLAIN, height=58),
            gap=12,
        )
        card = Appear(panel(Padded(results, 0, 10)), self.opened_at)
        body = Row(card.grown(3), choice.grown(2), gap=18) if room.wide else Column(card, choice, gap=20)
        aside = f"Pontos {match.score} • Nível {match.level}"
        return self.page(room, "MISSÃO FRAÇÃO", aside, Limited(body, height=340).grown())
