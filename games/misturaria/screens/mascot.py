"""Mistu, who speaks from the foot of the board."""

from collections.abc import Callable

from games.misturaria.rules.catalogue import ERAS
from games.misturaria.rules.helping import Hint
from games.misturaria.screens.look import INK, PAPER, PLAIN
from games.misturaria.screens.visit import Visit
from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.ui.buttons import Button
from shared.ui.layout import Row, Space
from shared.ui.panels import Appear, Drawing, Panel, described, picture
from shared.ui.text import LEFT, Text
from shared.ui.widget import Widget

DUDS = "Hum… essa dupla não deu em nada.", "Quase! Tente outra dupla.", "Esses dois não quiseram se misturar."
SIDE = 34


def outline(name: str, side: float) -> Widget:
    def draw(painter: Painter, box: Box) -> None:
        if sprite := painter.sprite(name, side):
            painter.stamp(sprite, box.centred(side, side), (0, 0, 0), 0.8)

    return Drawing(draw, (side, side))


class Mascot:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.words, self.pose, self.spoke_at = "", "idle", -9.0
        self.hint: Hint | None = None

    def say(self, words: str, pose: str = "idle", hint: Hint | None = None) -> None:
        self.words, self.pose, self.hint, self.spoke_at = words, pose, hint, self.visit.stage.now
        self.visit.stage.platform.announce(words)

    def give(self, hint: Hint | None) -> None:
        if hint is None:
            return self.say("Você já descobriu tudo! Que universo!", "cheer")
        wanted, (a, b) = (
            self.visit.catalogue.items[hint.wanted],
            (self.visit.lab.known[each].name for each in hint.recipe),
        )
        words = (
            f"Dá para fazer algo da era {ERAS[wanted.era]}, com {wanted.name[0]}.",
            f"Comece com {a}.",
            f"Junte {a} com {b}!",
        )
        self.say(words[hint.step - 1], "think", hint)
        return self.visit.say(self.words)

    def button(self, press: Callable[[], None]) -> Widget:
        face = Appear(picture(f"mascot-{self.pose}", (50, 46)), self.spoke_at, pop=True)
        return Button("Dica", press, PLAIN, face=face, pad=3)

    def bubble(self) -> Widget:
        hint, small = self.hint, self.visit.small
        if not (hint or (self.words and not small)):
            return Space()
        sum_shown = None
        if hint:
            a, b = (
                picture(self.visit.picture(name), (SIDE, SIDE))
                if name in hint.shown[at:]
                else Text("?", 22, INK, bold=True)
                for at, name in enumerate(hint.recipe)
            )
            plus, equals = (Text(sign, 16, INK, bold=True) for sign in "+=")
            sum_shown = Row(a, plus, b, equals, outline(self.visit.picture(hint.wanted), SIDE), gap=3)
        words = Text(self.words, 13, INK, align=LEFT, stack=False).grown()
        inner = described(sum_shown, self.words) if sum_shown and small else Row(sum_shown, words, gap=6)
        return Appear(Panel(inner, PAPER, radius=14, pad=(8, 3)), self.spoke_at)
