"""The Expansão: the level, and the way to its six rooms."""

from collections.abc import Callable

from games.ilha_das_medidas.rules.progress import XP, XP_PER_LEVEL
from games.ilha_das_medidas.screens.diary import Diary
from games.ilha_das_medidas.screens.expedition import Screen
from games.ilha_das_medidas.screens.look import GOLD
from games.ilha_das_medidas.screens.medallion import medallion
from games.ilha_das_medidas.screens.missions import Missions
from games.ilha_das_medidas.screens.profile import ProfileScreen
from games.ilha_das_medidas.screens.shop import Shop
from games.ilha_das_medidas.screens.training import Training
from games.ilha_das_medidas.screens.trophies import Trophies
from shared.app.scene import Scene
from shared.tutor.spacing import roomy
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Row, Space, grid
from shared.ui.panels import meter, picture
from shared.ui.text import Text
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
