"""The stop after each twenty questions."""

from collections.abc import Callable

from games.missao_fracao.rules.match import Match
from games.missao_fracao.screens.look import (
    GO,
    GREEN,
    MIST,
    ORANGE,
    PLAIN,
    PURPLE,
    YELLOW,
    Screen,
    medal,
    panel,
    star_row,
)
from shared.app.stage import Stage
from shared.draw.geometry import Colour
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row
from shared.ui.panels import Appear
from shared.ui.text import Heading, Text
from shared.ui.widget import Widget


def _figure(number: str, name: str, colour: Colour) -> Widget:
    return Column(Text(number, 26, colour, bold=True, stack=False), Text(name, 14, MIST), gap=0, justify=0).grown()


class Summary(Screen):
    def __init__(
        self, stage: Stage, match: Match, new_best: bool, go_on: Callable[[], None], stop: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self.match, self.new_best, self.go_on, self.stop = match, new_best, go_on, stop

    def view(self, room: Room) -> Widget:
        match = self.match
        results = Column(
            Heading("Missão cumprida!", 28, YELLOW),
            star_row(match.stars, self.opened_at),
            Row(
                _figure(str(match.score), "pontos", ORANGE),
                _figure(f"{match.right}/{match.answered}", "acertos", GREEN),
                _figure(str(match.longest_streak), "melhor sequência", PURPLE),
            ),
            Text("Novo recorde!", 18, YELLOW, bold=True) if self.new_best else None,
            gap=12,
        )
        choice = Column(
            Text(f"Você respondeu {match.answered} perguntas. Quer continuar ou parar por aqui?", 17),
            Button("Continuar", self.go_on, GO, height=58),
            Button("Parar", self.stop, PLAIN, height=58),
            gap=12,
        )
        card = Appear(panel(Padded(results, 0, 10)), self.opened_at)
        prize = medal(self.opened_at)
        if room.wide:
            body = Limited(Row(card.grown(3), Column(prize, choice).grown(2), gap=18), height=380)
        else:
            body = Limited(Column(prize, Column(card, choice, gap=20), gap=0), height=700)
        aside = f"Pontos {match.score} • Nível {match.level}"
        return self.page(room, "MISSÃO FRAÇÃO", aside, body.grown())
