"""The main screen: the board, the drawer and the way to everything else."""

from collections.abc import Callable
from functools import partial

from games.misturaria.rules.board import Orb
from games.misturaria.rules.catalogue import Pair
from games.misturaria.rules.diorama import unlocked
from games.misturaria.rules.inventions import MOST_INVENTIONS, Invention
from games.misturaria.screens.album import Album
from games.misturaria.screens.cards import Discovery, Invented, Seal
from games.misturaria.screens.drawer import Drawer, Filters
from games.misturaria.screens.inventing import Inventing, ask, can_ask
from games.misturaria.screens.look import GOLD, NIGHT, PLAIN
from games.misturaria.screens.mascot import DUDS, Mascot
from games.misturaria.screens.orbs import paint_orb
from games.misturaria.screens.request import Request
from games.misturaria.screens.settings import Settings
from games.misturaria.screens.table import Table
from games.misturaria.screens.tree import Tree
from games.misturaria.screens.visit import Visit
from games.misturaria.screens.world import World
from shared.app.exits import hub_button
from shared.app.scene import Scene
from shared.draw import icons
from shared.draw.geometry import WHITE, Box, ease_out
from shared.draw.markup import emoji_picture
from shared.draw.painter import Painter
from shared.draw.particles import burst
from shared.ui.area import Area
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space, Stack
from shared.ui.panels import icon, picture
from shared.ui.text import Text
from shared.ui.widget import Widget

FLIGHT_S = 0.7
CARD_AFTER_S = 0.45


class Mixing(Scene):
    background = NIGHT
    focus = "Seus itens"

    def __init__(self, visit: Visit) -> None:
        self.visit, self.stage, self.lab = visit, visit.stage, visit.lab
        self.table, self.mascot = Table(visit, self.mix), Mascot(visit)
        self.drawer = Drawer(visit, self.table, lambda: self.stage.go(Filters(self.drawer, self.come_back)))
        self.cards_due: list[str] = []
        self.flight: tuple[str, float] | None = None
        self.pieces_seen = {piece.item for piece in unlocked(visit.pieces, self.lab.known)}
        self.world_grew = self.asking = False
        self.dud: Pair | None = None
        """The last pair tried, if it made nothing."""
        self.mascot.say("Toque em dois itens, ou arraste um até o outro!")
        visit.play_ambience()

    def come_back(self) -> None:
        self.stage.go(self)

    def enter(self) -> None:
        if self.cards_due:
            self.stage.clock.after(CARD_AFTER_S, self.show_card)

    def key(self, name: str) -> None:
        self.drawer.scroll.key(name)
        if name == "Delete" and self.table.chosen:
            self.visit.board.remove(self.table.chosen)
        if name in ("Delete", "Escape"):
            self.table.chosen = None
            self.table.changed()

    def mix(self, a: Orb, b: Orb) -> None:
        visit, mix, glowed = self.visit, self.lab.mix(a.item, b.item), self.visit.guide.glow
        visit.guide.tried(a.item, b.item, mix)
        self.stage.sound.cue("discover" if mix.new else "mix" if mix.made else "dud")
        self.dud = None if mix.made else (b.item, a.item)
        if mix.made is None:
            self.table.bounce(a, b)
            self.mascot.say(self.stage.random.choice(DUDS), "think")
        else:
            self.table.fuse(a, b, mix.made)
            name = self.lab.known[mix.made].name
            self.mascot.say(
                f"Você descobriu: {name}!" if mix.new else f"{name}! Esse você já conhece.",
                "cheer" if mix.new else "idle",
            )
            visit.say(name)
        if mix.made and mix.new:
            self.discovered(mix.made)
        if (glow := visit.guide.glow) and not glowed:
            self.mascot.say(f"Junte {self.lab.known[glow.anchor].name} com um dos que brilham!", "think")
            self.stage.sound.cue("hint")
            self.table.chosen = next(
                (orb for orb in visit.board.orbs[::-1] if orb.item == glow.anchor), None
            ) or self.table.put(glow.anchor)
        self.light_up()

    def discovered(self, name: str) -> None:
        self.cards_due.append(name)
        self.drawer.set("search", "")
        self.world_grew = len(unlocked(self.visit.pieces, self.lab.known)) > len(self.pieces_seen)
        if self.lab.counts[era := self.lab.known[name].era] == 1:
            self.visit.play_ambience(era)
        if self.stage.assistive:
            self.show_card()
        else:
            self.enter()

    def invented(self, invention: Invention) -> None:
        self.dud = None
        self.cards_due.append(name := self.lab.invent(invention))
        self.stage.profile.store.flush()
        self.table.put(name)
        self.table.changed()
        self.mascot.say(f"Nova invenção: {invention.name}!", "cheer")
        if self.stage.scene is self:
            self.stage.sound.cue("discover")
            self.enter()

    def ask_ai(self, recipe: Pair) -> None:
        def answered(answer: Invention | str) -> None:
            self.asking = False
            if isinstance(answer, str):
                self.mascot.say(answer, "think")
            else:
                self.invented(answer)
            self.stage.refresh()

        self.asking = True
        self.mascot.say("A IA está pensando… Pode continuar brincando!", "think")
        ask(self.visit, recipe, answered)

    def offers(self) -> Widget | None:
        recipe, lab = self.dud, self.lab
        if recipe is None or not {*recipe} <= lab.known.keys():
            return None
        if len(lab.inventions) >= MOST_INVENTIONS:
            return Column(Text(f"Já são {MOST_INVENTIONS} invenções. Apague uma para criar outra.", 13), justify=1)
        own = Button(
            "Inventar eu mesmo",
            lambda: self.stage.go(Inventing(self.visit, recipe, self.invented, self.come_back)),
            PLAIN,
            size=13,
            pad=8,
        )
        ai = Button("✨ Inventar com IA", partial(self.ask_ai, recipe), PLAIN, size=13, pad=8, enabled=not self.asking)
        return Column(Row(own, ai if can_ask(self.visit, recipe) else None, gap=4), Space(0, 4), gap=0, justify=1)

    def light_up(self) -> None:
        guide = self.visit.guide
        first = [
            *dict.fromkeys([*(guide.hint.shown if guide.hint else ()), *(guide.glow.partners if guide.glow else ())])
        ]
        self.table.glowing = {guide.glow.anchor} if guide.glow else set()
        if first != self.drawer.first:
            self.drawer.set("first", first)

    def show_card(self) -> None:
        name = self.cards_due.pop(0) if self.cards_due else ""
        if name in self.lab.inventions:
            self.stage.go(Invented(self.visit, name, partial(self.fly, name)))
        elif name in self.lab.known:
            self.stage.go(Discovery(self.visit, name, partial(self.collect, name)))

    def collect(self, name: str) -> None:
        era = self.lab.known[name].era
        if self.lab.completed(era) and not any(self.lab.known[each].era == era for each in self.cards_due):
            self.stage.go(Seal(self.visit, era, partial(self.fly, name)))
        else:
            self.fly(name)

    def fly(self, name: str) -> None:
        self.flight = name, self.stage.now
        self.come_back()

    def hint(self, wanted: str | None = None) -> None:
        self.stage.sound.cue("hint")
        self.mascot.give(self.visit.guide.next_hint(wanted))
        self.drawer.set("search", "")
        self.table.changed_at = self.stage.now
        self.light_up()

    def help_with(self, wanted: str) -> None:
        self.come_back()
        self.hint(wanted)

    def sweep(self, action: Callable[[], None]) -> None:
        action()
        self.dud = None
        self.stage.sound.cue("clear")
        self.table.changed()

    def open_world(self) -> None:
        seen, self.world_grew = self.pieces_seen, False
        self.pieces_seen = {piece.item for piece in unlocked(self.visit.pieces, self.lab.known)}
        self.stage.go(World(self.visit, seen, self.come_back))

    def backdrop(self, painter: Painter, screen: Box) -> None:
        self.table.paint(painter, screen)

    def overlay(self, painter: Painter, screen: Box) -> None:
        self.table.paint_held(painter)
        if self.flight:
            (name, began_at), (x, y), (end_x, end_y) = self.flight, screen.centre, self.album_button.box.centre
            if (progress := painter.progress(began_at, FLIGHT_S)) < 1:
                point = x + (end_x - x) * progress**2, y + (end_y - y) * ease_out(progress)
                with painter.moved(scale=2.2 - 1.8 * ease_out(progress), about=point):
                    paint_orb(painter, self.visit, name, self.table.box_at(point))
            with painter.moved(scale=0.45, about=(end_x, end_y)):
                burst(painter, (end_x, end_y), began_at + FLIGHT_S, [GOLD, WHITE])

    def tool(
        self, name: str, emoji: str, press: Callable[[], object], key: str | None = None, news: bool = False
    ) -> Button:
        side = 38 if self.visit.small else 24
        face: Widget = Column(
            picture(emoji_picture(emoji), (side, side)), None if self.visit.small else Text(name, 11, bold=True), gap=0
        )
        if news:
            face = Stack(face, Column(Row(icon(icons.STAR, 15, GOLD), justify=1), justify=0))
        return Button(f"{name}, com novidade" if news else name, press, PLAIN, key=key or name, face=face, pad=5)

    def view(self, room: Room) -> Widget:
        visit, stage, board = self.visit, self.stage, self.visit.board
        visit.catch_up()

        def opens(scene: Callable[[Visit, Callable[[], None]], Scene]) -> Callable[[], None]:
            return lambda: stage.go(scene(visit, self.come_back))

        self.album_button = self.tool("Álbum", "📒", opens(Album))
        top = Row(
            hub_button(stage, PLAIN, 0),
            (picture("logo", (0, 0)) if room.wide else Space()).grown(),
            None
            if visit.small
            else self.tool("Pedido", "💌", lambda: stage.go(Request(visit, self.help_with, self.come_back))),
            self.tool("Mundo", "🌍", self.open_world, news=self.world_grew),
            None if visit.small else self.tool("Árvore", "🌳", opens(Tree)),
            self.album_button,
            self.tool("Ajustes", "⚙", opens(Settings)),
            gap=3,
        )
        if board.cleared and not board.orbs:
            broom = self.tool("Desfazer", "🪄", partial(self.sweep, board.undo), "broom")
        else:
            broom = self.tool("Limpar", "🧹", partial(self.sweep, board.clear), "broom")
            broom.enabled, broom.faded = bool(board.orbs), not board.orbs
        foot = Row(
            self.mascot.button(self.hint),
            Row(Limited(self.mascot.bubble(), 420).grown(), justify=0).grown(),
            broom,
            gap=5,
        )
        play = Column(
            Stack(Area("Mesa", self.table, self.table.arrange, lambda *_: None, (0, 110)), self.offers()).grown(),
            foot,
            gap=0,
        )
        below = not room.wide or (stage.platform.viewport().touch and room.height > 560)
        drawer = self.drawer.view(room, below)
        body = (
            Column(play.grown(), drawer, gap=6)
            if below
            else Row(play.grown(13), drawer.grown(9 if room.width < 900 else 6), gap=6)
        )
        return Padded(Column(top, body.grown(), gap=4), 6)
