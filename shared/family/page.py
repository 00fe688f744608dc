"""The frame of every family screen: the hub's yard, a title and the way back."""

from shared.app.detour import Detour
from shared.draw import icons
from shared.draw.geometry import WHITE, Box, rgb
from shared.draw.painter import Painter
from shared.family.look import INK, PLAIN
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space
from shared.ui.panels import icon
from shared.ui.text import Heading
from shared.ui.widget import Widget

SKY = rgb("#bfe8f7")
HILL_VIEW = Box(0, 0, 400, 100)
HILLS = (
    ('<path d="M0 40Q70 -10 170 30T400 15V100H0z" fill="#fff"/>', rgb("#e2f2bd")),
    ('<path d="M0 60Q90 85 210 55T400 62V100H0z" fill="#fff"/>', rgb("#c9e9a0")),
)
CLOUD_VIEW = Box(0, 0, 90, 40)
CLOUD = '<path d="M14 39a12 12 0 0 1 2-24a20 20 0 0 1 37-3a14 14 0 0 1 21 5a11 11 0 0 1 2 22z" fill="#fff"/>'
CLOUDS = (0.08, 0.2), (0.92, 0.13)
"""Their middles, as shares of the screen."""


class Page(Detour):
    background = rgb("#fff4dc")

    def backdrop(self, painter: Painter, screen: Box) -> None:
        _, _, width, height = screen
        painter.gradient(Box(0, 0, width, height * 0.6), SKY, self.background)
        for x, y in CLOUDS:
            painter.shape(CLOUD, CLOUD_VIEW, CLOUD_VIEW.moved(x * width - CLOUD_VIEW.w / 2, y * height), WHITE, 0.8)
        for hill, colour in HILLS:
            painter.shape(hill, HILL_VIEW, Box(-2, height * 0.76, width + 4, height * 0.24 + 2), colour)

    def page(self, room: Room, title: str, body: Widget) -> Widget:
        leave = Button("Voltar", self.back, PLAIN, face=icon(icons.BACK, 22, INK))
        header = Row(leave, Heading(title, 22, INK).grown(), Space(48))
        return Padded(Limited(Column(header, body.grown(), gap=8), 760 if room.wide else 480), 12, 8)
