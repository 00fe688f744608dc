"""The end of a dream. That of the forest is the reunion."""

from collections.abc import Callable
from math import cos, sin

from games.cancao_dos_sonhos.rules.level import CREATURES
from games.cancao_dos_sonhos.rules.progress import best_time
from games.cancao_dos_sonhos.rules.world import World
from games.cancao_dos_sonhos.screens.look import AGAIN, CREAM, HATS, MOON, PILL, PLAY, QUIET, YELLOW, note_row, signed
from games.cancao_dos_sonhos.screens.tableau import Tableau
from games.cancao_dos_sonhos.screens.wardrobe import frame_of, stand
from shared.app.clock import minutes
from shared.app.stage import Stage
from shared.draw.geometry import Box, ease_out
from shared.draw.painter import Painter
from shared.saves.store import Save
from shared.ui.fitting import Room
from shared.ui.layout import Column, Row
from shared.ui.panels import Appear
from shared.ui.text import Heading, Text
from shared.ui.widget import Widget

REUNION = "Gabriel encontrou Té. Luck corre em círculos, os bichinhos dançam e o violão canta uma melodia de amor."
MEETING_S, DANCE_S = 1.3, 60


class Ending(Tableau):
    def __init__(
        self,
        stage: Stage,
        save: Save,
        world: World,
        again: Callable[[], None],
        onward: Callable[[], None] | None,
        to_dreams: Callable[[], None],
    ) -> None:
        self.stage, self.save, self.world, self.again, self.to_dreams = stage, save, world, again, to_dreams
        self.onward = onward
        self.scenery, self.began_at = world.level.scenery, stage.now

    def enter(self) -> None:
        self.stage.sound.music("reunion")

    def act(self, painter: Painter) -> None:
        time_s, met = painter.progress(self.began_at, DANCE_S) * DANCE_S, painter.progress(self.began_at, MEETING_S)

        def luck() -> None:
            pose = frame_of("luck-run", 4, time_s, 12)
            stand(painter, pose, 88 * sin(time_s * 2), 7 + 9 * cos(time_s * 2), 1 if cos(time_s * 2) > 0 else -1)

        if cos(time_s * 2) <= 0:
            luck()
        for at, name in enumerate(CREATURES):
            beat = time_s * 5 + at
            x = (-140, -98, 98, 140)[at] + 5 * sin(beat / 2)
            stand(painter, frame_of(f"{name}-cheer", 2, beat, 0.64), x, -18 * abs(sin(beat)), -1 if x > 0 else 1)
        apart = 24 + 110 * (1 - ease_out(met))
        for name, side, strides in (("gabriel", -1, 6), ("te", 1, 4)):
            pose = (
                frame_of(f"{name}-run", strides, time_s, 12) if met < 1 else frame_of(f"{name}-cheer", 2, time_s, 2.5)
            )
            stand(painter, pose, side * apart, 0, -side)
        stand(painter, f"hat-{HATS[len(self.world.powers) - 1][0]}", -apart, 0)
        for at in range(6) if met == 1 else ():
            risen = (time_s * 0.3 + at / 6) % 1
            box = Box(-20 + 60 * risen * sin(at * 2.4 + risen * 3), -70 - 110 * risen, 20, 20 if at % 2 else 24)
            painter.picture("heart" if at % 2 else "note", box, min(1, 6 * risen, 3 * (1 - risen)))
        if cos(time_s * 2) > 0:
            luck()

    def card(self, room: Room) -> Widget:
        world, level = self.world, self.world.level
        notes = len(level.things["note"])
        found = f"Você achou {notes - len(world.left['note'])} de {notes} notas da canção."
        cheer = "O sonho cantou!" if self.onward else "A canção voltou!"
        title, words = ("Reencontro", REUNION) if level.things["cage"] else (cheer, found)
        times = f"Seu tempo: {minutes(world.time_s)} · Melhor: {minutes(best_time(level).read(self.save) or 0)}"
        won = note_row([("note", at) in world.gone for at in range(notes)], 30) if notes else None
        more = Row(
            signed("Jogar novamente", AGAIN, self.again, QUIET if self.onward else PILL, 14).grown(),
            signed("Outros sonhos", MOON, self.to_dreams, QUIET, 14).grown(),
            gap=6,
        )
        return Column(
            Heading(title, 30, YELLOW),
            won and Appear(won, self.began_at + MEETING_S / 2, pop=True, duration_s=0.5),
            Text(words, 15),
            Text(times, 13, CREAM),
            signed("Próximo sonho", PLAY, self.onward, PILL, 20) if self.onward else None,
            more,
            gap=6,
        )
