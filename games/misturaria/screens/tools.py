"""The picture buttons around the board."""

from collections.abc import Callable

from games.misturaria.screens.look import GOLD, PLAIN
from games.misturaria.screens.visit import Visit
from shared.draw import icons
from shared.draw.markup import emoji_picture
from shared.ui.buttons import Button
from shared.ui.layout import Column, Row, Stack
from shared.ui.panels import icon, picture
from shared.ui.text import Text
from shared.ui.widget import Widget


def tool(
    visit: Visit, name: str, emoji: str, press: Callable[[], object], *, key: str | None = None, news: bool = False
) -> Button:
    side, label = (38, None) if visit.small else (24, Text(name, 11, bold=True))
    face: Widget = Column(picture(emoji_picture(emoji), (side, side)), label, gap=0)
    if news:
        face = Stack(face, Column(Row(icon(icons.STAR, 15, GOLD), justify=1), justify=0))
    return Button(f"{name}, com novidade" if news else name, press, PLAIN, key=key or name, face=face, pad=5)
