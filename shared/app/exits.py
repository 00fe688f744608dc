"""The buttons that are the same in every game: the ways out, and the mute."""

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


def sound_button(stage: Stage, look: Look, size: float = 15) -> Button:
    muted = stage.sound.muted
    name = "Som desligado" if muted else "Som ligado"
    sign = icon(icons.MUTED if muted else icons.SPEAKER, max(22, size * 1.3), look.ink)
    face = Row(sign, Text(name, size, look.ink, bold=True), gap=6) if size else sign
    return Button(name, stage.sound.toggle, look, key="sound", face=face)
