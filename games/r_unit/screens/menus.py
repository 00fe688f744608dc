"""The screens that stop a factory: the pause, the map, and its end."""

from functools import partial
from typing import Protocol

from games.r_unit.rules.progress import best_time
from games.r_unit.rules.world import World
from games.r_unit.screens.chart import paint_chart
from games.r_unit.screens.look import AMBER, GREEN, MAIN, MIST, NIGHT, PLAIN, RED, panel
from shared.app.clock import minutes
from shared.app.exits import hub_button, sound_button
from shared.app.scene import Scene
from shared.app.stage import Stage
from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.saves.store import Save
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space, grid
from shared.ui.panels import Drawing
from shared.ui.text import Heading, Text
from shared.ui.widget import Widget


class Shift(Protocol):
    """What the title screen offers to the rest."""

    stage: Stage
    save: Save

    def begin(self, factory: str) -> None: ...
    def resume(self) -> None: ...
    def come_back(self) -> None: ...


class Paused(Scene):
    background = None
    focus = "Continuar"

    def __init__(self, shift: Shift, play: Scene, world: World) -> None:
        self.shift, self.stage, self.play, self.world = shift, shift.stage, play, world

    def resume(self) -> None:
        self.stage.go(self.play)

    def key(self, name: str) -> None:
        if name.lower() in ("escape", "p", "m") and not self.world.over:
            self.resume()

    def backdrop(self, painter: Painter, screen: Box) -> None:
        self.play.backdrop(painter, screen)
        painter.box(screen, NIGHT, alpha=0.55)

    def from_the_start(self) -> Widget:
        return Button("Recomeçar do início", partial(self.shift.begin, self.world.factory.name), PLAIN, size=15, pad=6)

    def card(self, *rows: Widget | None) -> Widget:
        return Padded(Limited(panel(Column(*rows, gap=6)), 420, 0), 8, 2)

    def view(self, room: Room) -> Widget:
        chart = Button("Mapa", lambda: self.stage.go(Chart(self.shift, self.play, self.world)), PLAIN, size=15)
        tools = (
            chart,
            sound_button(self.stage, PLAIN, 14),
            self.from_the_start(),
            Button("Fábricas", self.shift.come_back, PLAIN, size=15),
        )
        return self.card(
            Heading("Pausa", 22),
            Button("Continuar", self.resume, MAIN),
            grid(*tools, columns=2, gap=6),
            hub_button(self.stage, PLAIN),
        )


class Chart(Paused):
    def view(self, room: Room) -> Widget:
        alt = f"Mapa: {len(self.world.explored)} de {len(self.world.things['room'])} lugares explorados"
        chart = Drawing(lambda painter, box: paint_chart(painter, box, self.world), (0, 120), alt)
        top = Row(
            Heading(self.world.factory.title, 19),
            Space().grown(),
            Button("Continuar", self.resume, MAIN, size=16),
            gap=4,
        )
        return Padded(panel(Column(top, chart.grown())), 8)


class Outcome(Paused):
    focus = Scene.focus

    def view(self, room: Room) -> Widget:
        world, factories = (
            self.world,
            Button("Fábricas", self.shift.come_back, MAIN if self.world.won else PLAIN, size=16),
        )
        if not world.won:
            again = Button("Voltar ao último gerador", self.shift.resume, MAIN, size=17) if world.power else None
            return self.card(
                Heading("Fim de jogo", 26, RED),
                Text("A armadura de R-Unit acabou.", 15, MIST),
                again,
                self.from_the_start(),
                factories,
            )
        best = best_time(world.factory.name, world.easy).read(self.shift.save) or 0
        medal = (
            "Saia sem que nenhum drone persiga você para ganhar a medalha."
            if world.seen
            else "🏅 Medalha: ninguém viu você!"
        )
        times = Text(f"Seu tempo: {minutes(world.time_s)} · Melhor: {minutes(best)}", 15)
        return self.card(
            Heading("Energia restaurada!", 26, GREEN), times, Text(medal, 15, AMBER), factories, self.from_the_start()
        )
