"""The ways out of a game, the same in all of them."""

from shared.app.stage import Stage
from shared.draw import icons
from shared.ui.buttons import Button, Link, Look
from shared.ui.layout import Row
from shared.ui.panels import icon
from shared.ui.text import Text


def hub_button(stage: Stage, look: Look, size: float = 15) -> Button:
    face = Row(icon(icons.HOME, size * 1.2, look.ink), Text("Quintal", size, look.ink, bold=True), gap=6)
    return Button("Voltar ao Quintal", stage.platform.leave, look, face=face)


def own_tab_link(stage: Stage, look: Look, size: float = 15) -> Link | None:
    """Browsers keep a framed site's storage apart, and may drop it, so an embed offers the site itself."""
    address = stage.platform.own_address()
    return None if address is None else Link("Abrir em outra aba", address, look, size=size)
