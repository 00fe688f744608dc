"""The main screen: the board, the drawer and the way to everything else."""

from collections.abc import Callable
from functools import partial

from games.misturaria.rules.board import Orb
from games.misturaria.rules.diorama import unlocked
from games.misturaria.rules.inventions import Invention
from games.misturaria.screens.album import Album
from games.misturaria.screens.collecting import Collecting
from games.misturaria.screens.drawer import Drawer, Filters
from games.misturaria.screens.look import NIGHT, PLAIN
from games.misturaria.screens.mascot import DUDS, Mascot
from games.misturaria.screens.offers import Offers
from games.misturaria.screens.request import Request
from games.misturaria.screens.settings import Settings
from games.misturaria.screens.table import Table
from games.misturaria.screens.tools import tool
from games.misturaria.screens.tree import Tree
from games.misturaria.screens.visit import Visit
from games.misturaria.screens.world import World
from shared.app.exits import hub_button
from shared.app.scene import Scene
from shared.draw.geometry import Box
from shared.draw.painter import Painter
from shared.ui.area import Area
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space, Stack
from shared.ui.panels import picture
from shared.ui.widget import Widget


class Mixing(Scene):
    background = NIGHT
    focus = "Seus itens"

    def __init__(self, visit: Visit) -> None:
        self.visit, self.stage, self.lab = visit, visit.stage, visit.lab
        self.table, self.mascot = Table(visit, self.mix), Mascot(visit)
        self.drawer = Drawer(visit, self.table, lambda: self.stage.go(Filters(self.drawer, self.come_back)))
        self.collecting = Collecting(visit, self.table, self.come_back)
        self.offers = Offers(visit, self.mascot, self.invented, self.come_back)
        self.pieces_seen = {piece.item for piece in unlocked(visit.pieces, self.lab.known)}
        self.world_grew = False
        self.mascot.say("Toque em dois itens, ou arraste um até o outro!")
        visit.play_ambience()

    def come_back(self) -> None:
        self.stage.go(self)

    def enter(self) -> None:
        self.collecting.show_soon()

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
        self.offers.dud = None if mix.made else (b.item, a.item)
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
            self.point_at(glow.anchor)
        self.light_up()

    def point_at(self, anchor: str) -> None:
        self.mascot.say(f"Junte {self.lab.known[anchor].name} com um dos que brilham!", "think")
        self.stage.sound.cue("hint")
        on_board = (orb for orb in reversed(self.visit.board.orbs) if orb.item == anchor)
        self.table.chosen = next(on_board, None) or self.table.put(anchor)

    def discovered(self, name: str) -> None:
        self.collecting.due.append(name)
        self.drawer.set("search", "")
        self.world_grew = len(unlocked(self.visit.pieces, self.lab.known)) > len(self.pieces_seen)
        if self.lab.counts[era := self.lab.known[name].era] == 1:
            self.visit.play_ambience(era)
        if self.stage.assistive:
            self.collecting.show()
        else:
            self.collecting.show_soon()

    def invented(self, invention: Invention) -> None:
        self.offers.dud = None
        self.collecting.due.append(name := self.lab.invent(invention))
        self.stage.profile.store.flush()
        self.table.put(name)
        self.table.changed()
        self.mascot.say(f"Nova invenção: {invention.name}!", "cheer")
        if self.stage.scene is self:
            self.stage.sound.cue("discover")
            self.collecting.show_soon()

    def light_up(self) -> None:
        guide = self.visit.guide
        first = [
            *dict.fromkeys([*(guide.hint.shown if guide.hint else ()), *(guide.glow.partners if guide.glow else ())])
        ]
        self.table.glowing = {guide.glow.anchor} if guide.glow else set()
        if first != self.drawer.first:
            self.drawer.set("first", first)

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
        self.offers.dud = None
        self.stage.sound.cue("clear")
        self.table.changed()

    def open_request(self) -> None:
        self.stage.go(Request(self.visit, self.help_with, self.come_back))

    def open_world(self) -> None:
        seen, self.world_grew = self.pieces_seen, False
        self.pieces_seen = {piece.item for piece in unlocked(self.visit.pieces, self.lab.known)}
        self.stage.go(World(self.visit, seen, self.come_back))

    def backdrop(self, painter: Painter, screen: Box) -> None:
        self.table.paint(painter, screen)

    def overlay(self, painter: Painter, screen: Box) -> None:
        self.table.paint_held(painter)
        self.collecting.paint_flight(painter, screen.centre, self.album_button.box.centre)

    def top_bar(self, room: Room) -> Widget:
        visit, stage = self.visit, self.stage

        def opens(scene: Callable[[Visit, Callable[[], None]], Scene]) -> Callable[[], None]:
            return lambda: stage.go(scene(visit, self.come_back))

        self.album_button = tool(visit, "Álbum", "📒", opens(Album))
        return Row(
            hub_button(stage, PLAIN, 0),
            (picture("logo", (0, 0)) if room.wide else Space()).grown(),
            None if visit.small else tool(visit, "Pedido", "💌", self.open_request),
            tool(visit, "Mundo", "🌍", self.open_world, news=self.world_grew),
            None if visit.small else tool(visit, "Árvore", "🌳", opens(Tree)),
            self.album_button,
            tool(visit, "Ajustes", "⚙", opens(Settings)),
            gap=3,
        )

    def broom(self) -> Widget:
        board = self.visit.board
        if board.cleared and not board.orbs:
            return tool(self.visit, "Desfazer", "🪄", partial(self.sweep, board.undo), key="broom")
        broom = tool(self.visit, "Limpar", "🧹", partial(self.sweep, board.clear), key="broom")
        broom.enabled, broom.faded = bool(board.orbs), not board.orbs
        return broom

    def view(self, room: Room) -> Widget:
        self.visit.catch_up()
        foot = Limited(Row(self.mascot.button(self.hint), self.mascot.bubble().grown(), self.broom(), gap=5), 580)
        table = Area("Mesa", self.table, self.table.arrange, lambda *_: None, (0, 110))
        play = Column(Stack(table, self.offers.view()).grown(), foot, gap=0)
        below = not room.wide or (self.stage.platform.viewport().touch and room.height > 560)
        drawer = self.drawer.view(room, below)
        if below:
            body: Widget = Column(play.grown(), drawer, gap=6)
        else:
            body = Row(play.grown(13), drawer.grown(9 if room.width < 900 else 6), gap=6)
        return Padded(Column(self.top_bar(room), body.grown(), gap=4), 6)
