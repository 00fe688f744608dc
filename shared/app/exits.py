"""The buttons that are the same in every game: the ways out, and the mute."""

from shared.app.stage import Stage
from shared.draw import icons
from shared.ui.buttons import Button, Link, Look
from shared.ui.layout import Row
from shared.ui.panels import icon
from shared.ui.text import Text


def hub_button(stage: Stage, look: Look, size: float = 15) -> Button:
    """With a size of 0 it shows only its sign."""
    (place, leave), sign = stage.way_out, icon(icons.HOME, size * 1.2 or 24, look.ink)
    face = Row(sign, Text(place, size, look.ink, bold=True), gap=6) if size else sign
    return Button(f"Voltar à {place}" if stage.in_lesson else f"Voltar ao {place}", leave, look, face=face)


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
