"""The Diário: a discovery for each skill."""

from games.ilha_das_medidas.rules.progress import DISCOVERED
from games.ilha_das_medidas.rules.world import DISCOVERIES
from games.ilha_das_medidas.screens.expedition import Screen
from games.ilha_das_medidas.screens.look import GOLD
from shared.draw import icons
from shared.draw.geometry import Box
from shared.maths.figures import Figure, Slab, figure
from shared.maths.pictures import bar, bar_shapes, line_shapes, picture
from shared.maths.skills import SKILLS, Skill
from shared.maths.written import Written, unit
from shared.tutor.spacing import roomy
from shared.ui.figures import FigureView
from shared.ui.fitting import Room
from shared.ui.layout import Column, Row, Space, Stack, grid
from shared.ui.panels import icon
from shared.ui.text import LEFT, Text
from shared.ui.widget import Widget

SKETCHES: dict[Skill, Figure] = {
    "H1": picture("circle", unit(4)),
    "H2": picture("circle", unit(10)),
    "H3": picture("grid", unit(6)),
    "H4": figure(
        90,
        64,
        [*line_shapes(8, 74, 20, 1, 3), Slab(Box(8 + 74 / 3, 20, 0, 0).inset(-7), "first", 7)],
        "Reta de 0 a 1, com um ponto em 1/3",
    ),
    "H5": bar(Written(4, 4), size=(150, 56)),
    "H6": figure(
        150,
        86,
        [*bar_shapes(Box(0, 0, 150, 40), unit(2)), *bar_shapes(Box(0, 46, 150, 40), unit(5), "second")],
        "Barras alinhadas: 1/2, 1/5",
    ),
}


class Diary(Screen):
    def entry(self, skill: Skill, size: float) -> Widget:
        theme, found = self.theme, skill in DISCOVERED.read(self.progress.save)
        title = Text(
            f"{skill} {SKILLS[skill].name}" if found else f"{skill} ???", size + 1, GOLD, bold=True, align=LEFT
        )
        text = DISCOVERIES[skill] if found else "Continue explorando para descobrir."
        words = Column(title, Text(text, size, theme.tones["ink"] if found else theme.muted, align=LEFT), gap=0)
        sketch = FigureView(SKETCHES[skill], theme.tones, least=0.1) if found else icon(icons.LOCK, 26, theme.muted)
        return theme.panel(Row(Stack(Space(76), sketch).grown(1), words.grown(3), gap=10), (10, 6))

    def view(self, room: Room) -> Widget:
        size = 17 if roomy(room) and room.width > 500 else 14
        entries = (self.entry(skill, size) for skill in DISCOVERIES)
        return self.page(room, "📖 Diário", grid(*entries, columns=2 if room.wide else 1, gap=6, grow=1))
