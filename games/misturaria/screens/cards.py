"""An item's card, and an era's seal."""

from collections.abc import Callable
from functools import partial

from games.misturaria.rules.catalogue import ERAS, RARITIES
from games.misturaria.screens.look import (
    ERA_PICTURES,
    GOLD,
    INK,
    MAIN,
    MIST,
    NIGHT,
    PAPER,
    PLAIN,
    PLATINUM,
    RARITY_COLOURS,
    paint_sky,
)
from games.misturaria.screens.orbs import INFINITY
from games.misturaria.screens.visit import Aside, Visit
from shared.draw import icons
from shared.draw.geometry import WHITE, Box, Colour, mix, rgb
from shared.draw.painter import Painter
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Stack
from shared.ui.panels import Appear, Drawing, Panel, Sparkling, described, icon, picture
from shared.ui.photograph import share_picture
from shared.ui.text import Heading, Text
from shared.ui.widget import Widget

EXPORT_SIZE = 360, 540
USES_NAMED = 3
GLOWS = rgb("#1fa08c"), rgb("#3f86f0"), rgb("#b05cf0"), rgb("#f09a2a")
"""Behind the picture, for each rarity."""


def _uses(visit: Visit, name: str) -> str:
    lab = visit.lab
    if visit.catalogue.beyond_the_map(name):
        return "Além do mapa: o caminho dele termina aqui."
    if name in lab.inventions and not lab.children(name):
        return "Dá para misturar de novo."
    made, left = [lab.known[each].name for each in lab.children(name)], lab.left_to_make(name)
    more = f" e mais {len(made) - USES_NAMED}" if len(made) > USES_NAMED else ""
    waiting = f"Faltam {left} descobertas." if left > 1 else "Falta 1 descoberta." if left else ""
    return (
        f"Usos: {', '.join(made[:USES_NAMED])}{more}. {waiting}".strip()
        if made
        else f"Usos: ainda é segredo. {waiting}"
    )


def _origin(visit: Visit, name: str) -> Widget:
    recipes = visit.lab.parents(name)
    if not recipes or name in visit.catalogue.starters:
        return Text("Origem: está aqui desde o começo.", 13, INK)
    words = "Origem: " + " + ".join(visit.lab.known[each].name for each in recipes[0])
    a, b = (picture(visit.picture(each), (30, 30)) for each in recipes[0])
    return (
        described(Row(a, Text("+", 20, INK, bold=True), b), words)
        if visit.small
        else Row(a, Limited(Text(words, 13, INK), 200), b, gap=6)
    )


def _paint_art(art: str, glow: Colour, painter: Painter, box: Box) -> None:
    deep = mix(glow, NIGHT, 0.6)
    painter.box(box, deep, 16)
    painter.box(Box(box.x, box.y + box.h - 32, box.w, 32), glow, 16)
    painter.gradient(box.inset(0, 16), deep, glow)
    painter.picture("rays", box.fitted(1, 1))
    side = min(190, box.h - 20, box.w * 0.72)
    painter.picture(art, box.centred(side, side))


def card(visit: Visit, name: str, wide: bool = False) -> Widget:
    item, beyond = visit.lab.known[name], visit.catalogue.beyond_the_map(name)
    colour = RARITY_COLOURS[item.rarity]
    stars = Row(*(icon(icons.STAR, 15, colour) for _ in range(item.rarity + 1)), gap=1)
    rank: Widget
    if invention := visit.lab.inventions.get(name):
        rank = Text(
            "✨ Criação da IA: é faz de conta" if invention.signature else "Invenção sua", 13, colour, bold=True
        )
    else:
        about = Text(f"{RARITIES[item.rarity]} · {ERAS[item.era]}", 13, colour, bold=True)
        rank = Row(stars, about, icon(INFINITY, 24, INK) if beyond else None, gap=6)
    art = Drawing(partial(_paint_art, visit.picture(name), GLOWS[item.rarity]), (112, 116))
    words = Column(
        Heading(item.name, 25, INK),
        rank,
        Text(item.fact, 15, INK, stack=False),
        _origin(visit, name),
        Text(_uses(visit, name), 13, INK),
        gap=5,
    )
    inner = Row(art.grown(3), words.grown(5)) if wide else Column(art.grown(), words, gap=6)
    return Panel(inner, PAPER, edge=mix(PLATINUM, INK, 0.22) if beyond else colour, line=6, radius=24, pad=(15, 15))


class Card(Aside):
    title, onward = "", "Voltar"
    doubting = False

    def __init__(self, visit: Visit, name: str, back: Callable[[], None]) -> None:
        super().__init__(visit, back)
        self.name, self.opened_at = name, visit.stage.now

    def enter(self) -> None:
        item = self.lab.known[self.name]
        self.visit.say(f"{item.name}. {item.fact}")
        for name in (self.visit.picture(self.name), "logo", "nebula", "rays"):
            self.stage.library.path(name, 700)  # For the exported picture.

    def key(self, name: str) -> None:
        if name in ("Escape", "Enter", " "):
            self.back()

    def export(self) -> None:
        poster = Stack(
            Drawing(paint_sky), Padded(Column(card(self.visit, self.name).grown(), picture("logo", (0, 40))), 22, 16)
        )
        share_picture(self.stage, poster, EXPORT_SIZE, f"misturaria-{self.name}")

    def forget(self) -> None:
        self.doubting = not self.doubting
        if not self.doubting:
            self.lab.forget(self.name)
            self.visit.restart()
        else:
            self.stage.turn("forget")

    def extras(self) -> list[Widget]:
        forget = Button(
            "Apagar mesmo?" if self.doubting else "Apagar", self.forget, PLAIN, key="forget", size=15, pad=6
        )
        export = Button("Salvar imagem", self.export, PLAIN, size=15, pad=6)
        return [*([] if self.visit.small else [export]), *([forget] if self.name in self.lab.inventions else [])]

    def view(self, room: Room) -> Widget:
        shown: Widget = Appear(card(self.visit, self.name, room.wide), self.opened_at, pop=True)
        if self.title:
            shown = Sparkling(shown, self.opened_at, [GOLD, MIST, WHITE])
        face = icon(icons.CHECK, 30, MAIN.ink) if self.visit.small else None
        onward = Button(self.onward, self.back, MAIN, face=face, size=18, pad=6)
        actions = Row(*(each.grown() for each in (*self.extras(), onward)), gap=6)
        page = Column(Text(self.title, 20, GOLD, bold=True) if self.title else None, shown.grown(), actions, gap=7)
        return Padded(Limited(page, *((620, 400) if room.wide else (360, 590))), 10, 6)


class Discovery(Card):
    title, onward = "Nova descoberta!", "Guardar no Álbum"

    def extras(self) -> list[Widget]:
        return []


class Invented(Discovery):
    title = "Nova invenção!"


def seal(era: str, least: float) -> Widget:
    def draw(painter: Painter, box: Box) -> None:
        medal = box.fitted(1, 1)
        painter.picture("seal", medal)
        painter.picture(ERA_PICTURES[era], medal.centred(medal.w * 0.4, medal.w * 0.4).moved(0, -medal.w * 0.04))

    return Drawing(draw, (least, least), f"Selo da era {ERAS[era]}")


class Seal(Aside):
    def __init__(self, visit: Visit, era: str, back: Callable[[], None]) -> None:
        super().__init__(visit, back)
        self.era, self.opened_at = era, visit.stage.now

    def enter(self) -> None:
        self.stage.sound.cue("era")
        self.visit.say(f"Era {ERAS[self.era]} completa!")

    def view(self, room: Room) -> Widget:
        medal: Widget = Appear(seal(self.era, 110), self.opened_at, pop=True, duration_s=0.6).grown()
        for volley in range(4):
            medal = Sparkling(medal, self.opened_at + 0.45 * volley, [GOLD, MIST, WHITE])
        words = Text(f"Você achou os {self.lab.counts[self.era]} itens e ganhou este selo.", 16, MIST)
        page = Column(
            Heading(f"Era {ERAS[self.era]} completa!", 26, GOLD), medal, words, Button("Continuar", self.back, MAIN)
        )
        return Padded(Limited(page, 400, 480), 12, 8)
