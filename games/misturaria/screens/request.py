"""The riddle of the day."""

import time
from collections.abc import Callable
from functools import partial

from games.misturaria.rules.helping import request_of, riddle
from games.misturaria.screens.look import EDGE, GOLD, INK, MAIN, MIST, PAPER
from games.misturaria.screens.visit import Aside, Visit
from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Row
from shared.ui.panels import Drawing, Panel, picture
from shared.ui.text import Text
from shared.ui.widget import Widget


def _tiles(name: str) -> Widget:
    """A tile for each letter, with the first turned over. Decoration: the riddle says the same."""

    def draw(painter: Painter, box: Box) -> None:
        step = min(36, box.w / len(name))
        for at, letter in enumerate(name):
            tile = Box(box.centre[0] + (at - len(name) / 2) * step, box.y, step, box.h).centred(step - 3, step * 1.1)
            if letter.isalpha():
                painter.box(tile, EDGE if at else GOLD, step / 5)
            if not at:
                painter.label(letter, tile.centre, step * 0.7, INK)

    return Drawing(draw, (0, 40))


class Request(Aside):
    def __init__(self, visit: Visit, help_with: Callable[[str], None], back: Callable[[], None]) -> None:
        super().__init__(visit, back)
        self.item, self.help_with = request_of(self.lab, time.strftime("%Y-%m-%d")), help_with

    def view(self, room: Room) -> Widget:
        item = self.item
        if item is None:
            words, art, action = "Você já descobriu tudo. Não sobrou nada para pedir!", "mascot-cheer", None
        elif item.id in self.lab.known:
            words, art, action = f"Era isso mesmo: {item.name}! Muito obrigado!", self.visit.picture(item.id), None
        else:
            words, art = f"O que é, o que é?\n{riddle(item)}", "mascot-think"
            action = Button("Quero uma dica", partial(self.help_with, item.id), MAIN, size=18)
        note = Text("Dá para fazer com o que você já tem. Sem pressa!", 14, MIST) if action else None
        tiles = _tiles(item.name) if item and action and room.height > 370 else None
        asking, face = (
            Column(Panel(Column(Text(words, 17, INK, stack=False), tiles, gap=6), PAPER), note, action),
            picture(art, (110, 110)),
        )
        body = Row(face.grown(), asking.grown(3)) if room.wide else Column(face.grown(), asking)
        return self.page(room, "Pedido do dia", Limited(body, 700 if room.wide else 420, 540))
