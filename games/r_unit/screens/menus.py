"""The screens that stop a factory: the pause, the map, and its end."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from games.r_unit.rules.factory import GENERATORS
from games.r_unit.rules.records import best_time
from games.r_unit.rules.world import World
from games.r_unit.screens.chart import legend, paint_chart
from games.r_unit.screens.look import (
    AGAIN,
    AMBER,
    CYAN,
    FACTORY,
    GREEN,
    MAIN,
    MAP,
    MIST,
    NIGHT,
    PLAIN,
    PLAY,
    RED,
    panel,
    signed,
)
from games.r_unit.screens.poster import paint_generator
from shared.app.clock import minutes
from shared.app.exits import hub_button, sound_button
from shared.app.scene import Scene
from shared.app.stage import Stage
from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.saves.store import Save
from shared.ui.buttons import Look
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, grid
from shared.ui.panels import Appear, Drawing, Sparkling
from shared.ui.text import LEFT, Heading, Text
from shared.ui.widget import Widget


class Shift(Protocol):
    """What the title screen offers to the rest."""

    stage: Stage
    save: Save

    def after(self, factory: str) -> str | None: ...
    def begin(self, factory: str) -> None: ...
    def resume(self) -> None: ...
    def come_back(self) -> None: ...


class Paused(Scene):
    background = None
    focus = "Continuar"

    def __init__(self, shift: Shift, play: Scene, world: World) -> None:
        self.shift, self.stage, self.play, self.world = shift, shift.stage, play, world
        self.opened_at = self.stage.now

    def resume(self) -> None:
        self.stage.go(self.play)

    def key(self, name: str) -> None:
        if name.lower() in ("escape", "p", "m") and not self.world.over:
            self.resume()

    def backdrop(self, painter: Painter, screen: Box) -> None:
        self.play.backdrop(painter, screen)
        painter.box(screen, NIGHT, alpha=0.55)

    def from_the_start(self, look: Look = PLAIN) -> Widget:
        return signed("Recomeçar do início", AGAIN, partial(self.shift.begin, self.world.factory.name), look)

    def paint_standing(self, painter: Painter, box: Box) -> None:
        """The robot, beside the generators that it has started and those that it has not."""
        x, y, w, h = box.fitted(2.5, 1)
        painter.picture("robot" if self.world.armour > 0 else "robot-off", Box(x, y, 0.65 * h, h))
        for at in range(GENERATORS):
            place = Box(x + w * (0.32 + 0.23 * at), y + 0.38 * h, 0.21 * w, 0.62 * h)
            paint_generator(painter, place, at < self.world.power)

    def card(self, room: Room, words: Sequence[Widget], buttons: Sequence[Widget | None]) -> Widget:
        alt = f"Geradores ativados: {self.world.power} de {GENERATORS}"
        standing: Widget = Drawing(self.paint_standing, (0, 110 if room.height > 360 else 80), alt)
        if self.world.won:
            standing = Sparkling(standing, self.opened_at, (GREEN, CYAN, AMBER))
        about, choices = Column(words[0], standing, *words[1:], gap=8), Column(*buttons, gap=6)
        body = Row(about.grown(), choices.grown(), gap=16) if room.wide else Column(about, choices, gap=14)
        sheet = Appear(panel(body, (14, 14)), self.opened_at, pop=True, duration_s=0.2)
        return Padded(Limited(sheet, 640 if room.wide else 380, 0), 8, 2)

    def view(self, room: Room) -> Widget:
        chart = signed("Mapa", MAP, lambda: self.stage.go(Chart(self.shift, self.play, self.world)), PLAIN)
        tools = (
            chart,
            sound_button(self.stage, PLAIN, 0 if room.wide else 13),
            signed("Fábricas", FACTORY, self.shift.come_back, PLAIN),
            hub_button(self.stage, PLAIN),
        )
        return self.card(
            room,
            [Heading("Pausa", 26), Text(f"{self.world.factory.title} · {minutes(self.world.time_s)}", 14, MIST)],
            [signed("Continuar", PLAY, self.resume, MAIN, 20), grid(*tools, columns=2, gap=6), self.from_the_start()],
        )


class Chart(Paused):
    def view(self, room: Room) -> Widget:
        alt = f"Mapa: {len(self.world.explored)} de {len(self.world.things['room'])} lugares explorados"
        chart = Drawing(lambda painter, box: paint_chart(painter, box, self.world), (0, 120), alt).grown()
        top = Row(
            Heading(self.world.factory.title, 19, align=LEFT).grown(),
            signed("Continuar", PLAY, self.resume, MAIN, 16),
            gap=4,
        )
        body = Row(chart, legend(1)) if room.wide else Column(chart, legend(3))
        return Padded(panel(Column(top, body.grown())), 8)


class Outcome(Paused):
    focus = Scene.focus

    def view(self, room: Room) -> Widget:
        world, shift = self.world, self.shift
        following = shift.after(world.factory.name)
        factories = signed("Fábricas", FACTORY, shift.come_back, MAIN if world.won and not following else PLAIN)
        if not world.won:
            again = signed("Voltar ao último gerador", PLAY, shift.resume, MAIN) if world.power else None
            return self.card(
                room,
                [Heading("Fim de jogo", 26, RED), Text("A armadura de R-Unit acabou.", 15, MIST)],
                [again, self.from_the_start(PLAIN if again else MAIN), factories],
            )
        best = best_time(world.factory.name, world.easy).read(shift.save) or 0
        medal = (
            "Saia sem que nenhum drone persiga você para ganhar a medalha."
            if world.seen
            else "🏅 Medalha: ninguém viu você!"
        )
        times = Text(f"Seu tempo: {minutes(world.time_s)} · Melhor: {minutes(best)}", 15)
        farewell = () if following else (Text("R-Unit religou todas as fábricas. Parabéns!", 16, CYAN, bold=True),)
        onward = signed("Próxima fábrica", PLAY, partial(shift.begin, following), MAIN, 18) if following else None
        return self.card(
            room,
            [Heading("Energia restaurada!", 24, GREEN), *farewell, times, Text(medal, 15, AMBER)],
            [onward, factories, self.from_the_start()],
        )
