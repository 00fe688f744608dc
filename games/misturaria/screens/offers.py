"""What a pair with no recipe offers: to invent its mix, or to ask the site's server for one."""

import json
from collections.abc import Callable
from functools import partial

from games.misturaria.rules.catalogue import Pair
from games.misturaria.rules.inventions import AI_ALLOWED, MOST_INVENTIONS, Invention, from_reply
from games.misturaria.screens.inventing import Inventing
from games.misturaria.screens.look import GOLD, PLAIN
from games.misturaria.screens.mascot import Mascot
from games.misturaria.screens.visit import Visit
from shared.draw import icons
from shared.platform.services import Services
from shared.ui.buttons import Button
from shared.ui.layout import Column, Row, Space
from shared.ui.panels import icon
from shared.ui.text import Text
from shared.ui.widget import Widget

PENCIL = icons.stroked("M3.5 20.5l1-5.5L16 3.5L20.5 8L9 19.5zM13.5 6l4.5 4.5", 2.2)
THINKING = "A IA está pensando… Pode continuar brincando!"
SORRY = "A IA não conseguiu desta vez. Que tal inventar você mesmo?"
OFFLINE = "A IA precisa de internet. Que tal inventar você mesmo?"
RESTING = "A IA precisa descansar um pouco. Que tal inventar você mesmo?"


class Offers:
    def __init__(
        self, visit: Visit, mascot: Mascot, invented: Callable[[Invention], None], back: Callable[[], None]
    ) -> None:
        self.visit, self.stage, self.lab = visit, visit.stage, visit.lab
        self.mascot, self.invented, self.back = mascot, invented, back
        self.dud: Pair | None = None
        """The last pair tried, if it made nothing."""
        self.asking = False

    def say(self, words: str) -> None:
        self.mascot.say(words, "think")
        self.visit.say(words)

    def ask(self, services: Services, recipe: Pair) -> None:
        """Play goes on meanwhile."""
        body = json.dumps(dict(zip("ab", map(self.lab.sendable, recipe), strict=True)))
        request = services.request("POST", services.setting("ai") or "", {"content-type": "application/json"}, body)

        async def wait() -> None:
            try:
                status, text, _ = await request
            except OSError:
                status, text = 0, ""
            self.asking = False
            if status == 200 and (invention := from_reply(*recipe, text, self.visit.catalogue.items)):
                self.invented(invention)
            else:
                self.say(RESTING if status == 429 else SORRY if services.online() else OFFLINE)
            self.stage.refresh()

        self.asking = True
        self.say(THINKING)
        services.spawn(wait())

    def ai_button(self, recipe: Pair) -> Widget | None:
        services = self.stage.platform.services
        allowed = AI_ALLOWED.read(self.stage.profile.local) and all(map(self.lab.sendable, recipe))
        if not (allowed and services and services.setting("ai") and services.online()):
            return None
        return Button(
            "✨ Inventar com IA", partial(self.ask, services, recipe), PLAIN, size=13, pad=8, enabled=not self.asking
        )

    def invent(self, recipe: Pair) -> None:
        self.stage.go(Inventing(self.visit, recipe, self.invented, self.back))

    def view(self) -> Widget | None:
        if self.dud is None or not {*self.dud} <= self.lab.known.keys():
            return None
        if len(self.lab.inventions) >= MOST_INVENTIONS:
            return Column(Text(f"Já são {MOST_INVENTIONS} invenções. Apague uma para criar outra.", 13), justify=1)
        pencil = Row(icon(PENCIL, 26, GOLD), Text("Inventar", 15, bold=True), gap=6) if self.visit.small else None
        own = Button("Inventar eu mesmo", partial(self.invent, self.dud), PLAIN, face=pencil, size=13, pad=8)
        return Column(Row(own, self.ai_button(self.dud), gap=4), Space(0, 4), gap=0, justify=1)
