"""The Expansão, and its list of missions."""

from collections.abc import Callable
from functools import partial

from games.ilha_das_medidas.rules.progress import MISSIONS_DONE, XP, XP_PER_LEVEL
from games.ilha_das_medidas.rules.world import MISSIONS, Mission
from games.ilha_das_medidas.screens.collection import Diary, Shop, Trophies, medallion
from games.ilha_das_medidas.screens.expedition import Screen
from games.ilha_das_medidas.screens.lessons import MissionLesson, Training
from games.ilha_das_medidas.screens.look import GOLD, roomy
from games.ilha_das_medidas.screens.profile import ProfileScreen
from shared.app.scene import Scene
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Row, Space, grid
from shared.ui.panels import meter, picture
from shared.ui.text import LEFT, Text
from shared.ui.widget import Widget


class Expansion(Screen):
    def shortcut(self, name: str, emoji: str, scene: Callable[..., Scene], room: Room) -> Widget:
        sign, size = (medallion(emoji, 108), 20) if roomy(room) else (medallion(emoji, 62), 17)
        face = Column(sign, Text(name.removeprefix(emoji).strip(), size, bold=True), gap=size - 16)
        return Button(name, lambda: self.stage.go(scene(self.trip, self.come_back)), self.theme.plain, face=face, pad=4)

    def view(self, room: Room) -> Widget:
        progress, theme = self.progress, self.theme
        xp = XP.read(progress.save)
        into_level = xp % XP_PER_LEVEL
        words = Column(
            Text(f"Nível {progress.level}", 26, GOLD, bold=True),
            Text(f"XP total: {xp}", 16),
            Text(f"XP disponível: {progress.spendable}", 16),
            Space(0, 4),
            meter(into_level / XP_PER_LEVEL, GOLD, theme.tones["empty"], 14),
            Text(f"Faltam {XP_PER_LEVEL - into_level} XP para o nível {progress.level + 1}", 13, theme.muted),
            gap=2,
        )
        explorer = picture("explorer-idle", (80, 60))
        standing = theme.panel(Column(explorer.grown(), words) if room.wide else Row(explorer, words.grown()))
        shortcuts = grid(
            self.shortcut("Treino", "🎯", Training, room),
            self.shortcut("Missões", "📜", Missions, room),
            self.shortcut("🏆 Troféus", "🏆", Trophies, room),
            self.shortcut("🛒 Loja", "🛒", Shop, room),
            self.shortcut("📖 Diário", "📖", Diary, room),
            self.shortcut("👤 Perfil", "👤", ProfileScreen, room),
            columns=3 if room.wide else 2,
            grow=1,
        )
        body = Row(standing.grown(2), shortcuts.grown(3)) if room.wide else Column(standing, shortcuts.grown())
        return self.page(room, "Expansão", body, "Voltar ao mapa")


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

    def view(self, room: Room) -> Widget:
        rows = (self.row(mission, roomy(room)) for mission in MISSIONS)
        return self.page(room, "Missões", grid(*rows, columns=2 if room.wide else 1, gap=6, grow=1))
