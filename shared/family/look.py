"""The hub's colours, and the parts that family screens share."""

from shared.draw.geometry import WHITE, rgb
from shared.draw.markup import emoji_picture
from shared.family.avatars import avatar_of
from shared.saves.profiles import Profile
from shared.ui.buttons import Look
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Row
from shared.ui.panels import Panel, picture
from shared.ui.text import LEFT
from shared.ui.typed import Name
from shared.ui.widget import Widget

INK, SOFT_INK, ALERT = rgb("#432a18"), rgb("#6b4a30"), rgb("#b3261e")
PAPER, EDGE = rgb("#fffbf0"), rgb("#e3c98f")
MAIN = Look(rgb("#1f7a3d"))
PLAIN = Look(WHITE, INK, EDGE, line=2)
CHOSEN = Look(rgb("#ffe9ae"), INK, MAIN.fill, line=4)
DANGER = Look(ALERT)
WARY = PLAIN._replace(ink=ALERT)

ONE_LINE_LETTERS = 14
MODES = {
    "pequenos": ("Pequenos", "Na Misturária: tudo maior, sem precisar ler."),
    "medio": ("Médio", "Na Misturária: busca, eras, Árvore e pedido do dia."),
    "completo": ("Completo", "Na Misturária: todas as ferramentas."),
}


def avatar(profile: Profile, side: float) -> Widget:
    return picture(emoji_picture(avatar_of(profile)), (side, side))


def name_lines(name: str) -> list[str]:
    """A long name breaks at the space nearest its middle, since on one line it would shrink past reading."""
    spaces = [at for at, letter in enumerate(name) if letter == " "]
    if len(name) <= ONE_LINE_LETTERS or not spaces:
        return [name]
    at = min(spaces, key=lambda at: abs(2 * at - len(name)))
    return [name[:at], name[at + 1 :]]


def name_tag(profile: Profile, *, narrow: bool = False) -> Widget:
    """Says whose progress a screen is about."""
    lines = name_lines(profile.name) if narrow else [profile.name]
    name = Column(*(Name(line, 17 if len(lines) == 1 else 14, INK, LEFT) for line in lines), gap=-2)
    return Row(avatar(profile, 34), name.grown(), gap=8)


def is_roomy(room: Room) -> bool:
    """A phone on its side has no height to spare for decoration."""
    return room.height > 440


def form(room: Room, *parts: Widget | None) -> Widget:
    """At the top of the screen, where a phone's keyboard does not cover it."""
    if not is_roomy(room):
        return Limited(Column(*parts, gap=8, justify=0), 560)
    return Limited(Column(Panel(Column(*parts, gap=12), PAPER, edge=EDGE, pad=(12, 14)), justify=0), 520)
