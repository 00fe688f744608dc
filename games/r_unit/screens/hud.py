"""What lies over the factory during play."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from games.r_unit.rules.factory import GENERATORS
from games.r_unit.rules.world import FULL_ARMOUR, World
from games.r_unit.screens.hands import Hands
from games.r_unit.screens.look import (
    AMBER,
    CYAN,
    GREEN,
    KEY_COLOURS,
    KEY_NAMES,
    KEY_SHAPES,
    NIGHT,
    PLAIN,
    RED,
    SIGHT,
    STEEL,
    panel,
)
from shared.draw import icons
from shared.draw.geometry import WHITE
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space
from shared.ui.pad import Pad
from shared.ui.panels import Drawing, icon, meter
from shared.ui.text import LEFT, TITLE, Text
from shared.ui.widget import Widget


class Readings(NamedTuple):
    """The tree is rebuilt only when one of these changes."""

    armour: int
    power: int
    keys: tuple[str, ...]
    hidden: bool
    chased: bool

    @staticmethod
    def of(world: World) -> "Readings":
        chased = any(drone.state == "chase" and drone.hits_left for drone in world.awake)
        return Readings(ceil(world.armour), world.power, tuple(world.keys), world.hidden, chased)


def _status(now: Readings) -> Widget:
    words, colour = (
        ("Escondido no escuro", CYAN) if now.hidden else ("Descoberto!", RED) if now.chased else ("À vista", AMBER)
    )
    keys = (icon(KEY_SHAPES[key], 16, KEY_COLOURS[key], f"Chave {KEY_NAMES[key]}") for key in now.keys)
    lines = Column(
        Text(f"🔋 Armadura: {now.armour}%", 14, bold=True, align=LEFT, key=TITLE),
        meter(now.armour / FULL_ARMOUR, GREEN if now.armour > 30 else RED, NIGHT, 5),
        Text(f"⚙ Geradores ativados: {now.power}/{GENERATORS}", 13, bold=True, align=LEFT, stack=False),
        Row(Text(words, 12, colour, bold=True), Space().grown(), *keys, gap=2),
        gap=1,
    )
    return panel(lines, (8, 5), 0.95)


def hud(
    now: Readings, room: Room, hint: str, hands: Hands, pad: Pad | None, actions: dict[str, Callable[[], None]]
) -> Widget:
    faces = {"Caminho": Text("🧭", 20), "Mapa": Text("🗺", 20), "Pausa": icon(icons.PAUSE, 20, WHITE)}
    buttons = Row(
        *(
            Button(name, actions[name], PLAIN._replace(fill=STEEL), face=face, pad=9, height=44)
            for name, face in faces.items()
        ),
        gap=3,
    )
    top = Row(_status(now), Space().grown(), Column(buttons, justify=0), gap=1)
    advice = Column(Row(Limited(panel(Text(hint, 14), (10, 5), 0.85), 460)) if hint else None, justify=1).grown()
    if pad is None:
        return Padded(Column(top, advice), 6)
    stick = Drawing(lambda painter, box: hands.paint_stick(painter, (box.x + 62, box.y + box.h - 58)), (124, 0))
    act = Row(
        pad.button("fire", "Disparar", SIGHT, 68), pad.button("jump", "Saltar", icons.UPWARD, 76), Space(2), gap=8
    )
    if room.wide:
        return Padded(Column(top, Row(stick, advice, act).grown(), gap=0), 6)
    return Padded(Column(top, advice, Space(0, 34), Row(stick, Space().grown(), act), Space(0, 8), gap=4), 6)
