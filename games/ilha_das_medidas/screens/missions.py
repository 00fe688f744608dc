"""The list of the five Missões."""

from functools import partial

from games.ilha_das_medidas.rules.progress import MISSIONS_DONE
from games.ilha_das_medidas.rules.world import MISSIONS, Mission
from games.ilha_das_medidas.screens.expedition import Screen
from games.ilha_das_medidas.screens.lessons import MissionLesson
from games.ilha_das_medidas.screens.look import GOLD
from games.ilha_das_medidas.screens.medallion import medallion
from shared.tutor.spacing import roomy
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Padded, Row, grid
from shared.ui.panels import picture
from shared.ui.text import LEFT, Text
from shared.ui.widget import Widget


class Missions(Screen):
    def go(self, mission: Mission) -> None:
        self.stage.go(MissionLesson(self.trip, mission, self.come_back))

    def row(self, mission: Mission, large: bool) -> Widget:
        theme, done = self.theme, mission.name in MISSIONS_DONE.read(self.progress.save)
        state = Text("Concluída" if done else "A fazer", 13, theme.tones["good"] if done else theme.muted, align=LEFT)
        words = Column(Text(mission.text, 17 if large else 15, bold=True, align=LEFT), state, gap=0)
        go = Button(
            "Ir",
            partial(self.go, mission),
            theme.plain if done else theme.main,
            key=mission.name,
            size=18,
            height=52 * large,
            pad=20 if large else 12,
        )
        return theme.panel(
            Row(
                medallion(mission.emoji, 76 if large else 46, theme.tones["good"] if done else GOLD),
                words.grown(),
                Column(go),
                gap=8,
            ),
            (10, 4),
        )

    def tally(self) -> Widget:
        done = sum(mission.name in MISSIONS_DONE.read(self.progress.save) for mission in MISSIONS)
        explorer = picture("explorer-cheer" if done == len(MISSIONS) else "explorer-think", (72, 0))
        return Padded(Row(explorer, Text(f"Concluídas: {done} de {len(MISSIONS)}", 18, GOLD, bold=True)), 0, 6)

    def view(self, room: Room) -> Widget:
        rows = [self.row(mission, roomy(room)) for mission in MISSIONS]
        if room.wide:
            rows.append(self.tally())  # The sixth cell.
        return self.page(room, "Missões", grid(*rows, columns=2 if room.wide else 1, gap=6, grow=1))
