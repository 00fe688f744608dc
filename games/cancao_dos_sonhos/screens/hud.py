"""The badges, the hint and the pad that lie over a dream."""

from collections.abc import Callable

from games.cancao_dos_sonhos.rules.world import World
from games.cancao_dos_sonhos.screens.look import CREAM, HATS, PINK, POWER_NAMES, QUIET, badge
from shared.draw import icons
from shared.draw.geometry import WHITE, Colour, mix
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space
from shared.ui.pad import Pad
from shared.ui.panels import Appear, icon
from shared.ui.text import TITLE, Text
from shared.ui.widget import Widget


def _badges(world: World, room: Room) -> Widget:
    def say(text: str, colour: Colour = WHITE, key: str | None = None) -> Widget:
        return badge(Text(text, 13, colour, bold=True, stack=False, key=key))

    things, powers = world.level.things, world.powers
    kind, sign = ("cage", "✨") if things["cage"] else ("note", "Notas")
    place, hearts = say(world.level.title, key=TITLE), say(f"♡ {world.hearts}", mix(PINK, WHITE, 0.55))
    found = say(f"{sign} {len(things[kind]) - len(world.left[kind])}/{len(things[kind])}")
    power = say(f"Poder: {POWER_NAMES[powers[-1]] if powers else 'nenhum'}")
    hat = say(f"🎩 Chapéu: {HATS[len(powers) - 1][1] if powers else 'nenhum'}")
    if room.width > 740:
        return Column(Row(place, hearts, found, power, Space().grown(), hat, gap=5), justify=0)
    return Column(Row(place, hearts, found, gap=4, justify=0), Row(power, Space().grown(), hat, gap=2), gap=4)


def hud(world: World, room: Room, hint: str, hinted_at: float, pad: Pad | None, pause: Callable[[], None]) -> Widget:
    top = Row(
        _badges(world, room).grown(),
        Column(Button("Pausa", pause, QUIET, face=icon(icons.PAUSE, 20, WHITE)), justify=0),
        gap=5,
    )
    pill = Appear(badge(Text(hint, 14, CREAM, bold=True)), hinted_at)
    advice = Column(Row(Limited(pill, 520)), justify=1)
    if pad is None:
        return Padded(Column(top, advice.grown()), 8)
    side = 66 if room.wide else min(78, room.width / 5.2)
    walk = Row(
        pad.button("left", "Esquerda", icons.BACK, side), pad.button("right", "Direita", icons.ONWARD, side), gap=8
    )
    act = Row(
        pad.button("punch", "Soco mágico", icons.SPARKLE, side * 0.92),
        pad.button("jump", "Pular", icons.UPWARD, side * 1.12),
        gap=8,
    )
    if room.wide:
        return Padded(Column(top, Space().grown(), Padded(Row(walk, advice.grown(), act), 6, 0), gap=0), 8)
    return Padded(Column(top, advice.grown(), Row(walk, Space().grown(), act, gap=0), Space(0, 4), gap=14), 8)
