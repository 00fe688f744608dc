"""The models, from the simplest."""

from games.cores_3d.rules.records import FINISHED, Card, save_of
from games.cores_3d.screens.look import CONFETTI, CREAM, DROP, GOLD, GREEN, INK, PLAIN, SAND, SOFT_INK
from shared.app.exits import hub_button, own_tab_link, sound_button
from shared.app.scene import Scene
from shared.app.stage import Stage
from shared.draw import icons
from shared.draw.geometry import WHITE, Box, mix, rgb
from shared.draw.markup import LETTERS
from shared.draw.painter import Painter
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, Row, Space
from shared.ui.panels import icon
from shared.ui.scrolling import Scroll, ScrollGrid
from shared.ui.text import Heading, Text
from shared.ui.widget import Context, Size, Widget

CELL, LARGE_CELL = (122, 160), (160, 192)
THUMBNAIL = 100
"""A large card stretches the same file a little, since the next level weighs over twice as much."""
CAPTION = 48
WORDS = {"Qualquer": rgb("#b93814"), "Cor": GREEN, "por": rgb("#1e63d6"), "Números": rgb("#8139bd")}
BLOT = (
    '<path d="M12 2c3 0 3 3 6 3s4 3 3 6 1 5-1 8-5 1-7 2.5-5 .5-6-2S1.5 17 2 13s2-4 2.5-7S9 2 12 2z" fill="#fff"/>'
    '<circle cx="21.6" cy="2.8" r="1.2" fill="#fff"/><circle cx="2.4" cy="21" r="1" fill="#fff"/>'
)


class Logo(Heading):
    """One heading, with each word in its own paint."""

    def __init__(self, size: float) -> None:
        super().__init__(" ".join(WORDS), size)

    def measure(self, ui: Context, width: float) -> Size:
        return super().measure(ui, 1e5)

    def paint(self, ui: Context) -> None:
        painter, space = ui.painter, self.font_size / 4
        blocks = [painter.set(word, self.font_size, True) for word in WORDS]
        x = self.box.centre[0] - (sum(block.width for block in blocks) / painter.px + (len(blocks) - 1) * space) / 2
        for block, colour in zip(blocks, WORDS.values(), strict=True):
            painter.text(block, self.box._replace(x=x), colour, align=0)
            x += block.width / painter.px + space


class Gallery(Scene):
    background = CREAM

    def __init__(self, stage: Stage) -> None:
        self.stage, self.scroll = stage, Scroll(stage)
        self.models = [Card(each["number"], each["title"], each["keys"]) for each in stage.library.data("gallery")]
        self.opening: Card | None = None

    def enter(self) -> None:
        self.opening, self._progress = None, dict[int, tuple[int, bool]]()

    def progress(self, at: int) -> tuple[int, bool]:
        """How many regions are painted, and whether it was ever finished."""
        if at not in self._progress:
            save = save_of(self.stage.profile, self.models[at].number)
            self._progress[at] = self.models[at].painted(save), bool(FINISHED.read(save))
        return self._progress[at]

    def key(self, name: str) -> None:
        self.scroll.key(name)

    def pick(self, at: int) -> None:
        self.stage.sound.cue("pop")
        self.opening = self.models[at]

    def pick_after(self, card: Card) -> None:
        """The next model that was never finished or, with none left, simply the next."""
        self.stage.go(self)
        after = self.models.index(card) + 1
        order = [*range(after, len(self.models)), *range(after)]
        self.pick(next((at for at in order if not self.progress(at)[1]), order[0]))

    def update(self, seconds: float) -> bool:
        if (card := self.opening) and (path := self.stage.library.late(f"model-{card.number}")):
            from games.cores_3d.rules.page import Page  # The 3D code loads after the first screen.
            from games.cores_3d.rules.painting import Painting
            from games.cores_3d.screens.studio import open_studio

            with open(path, "rb") as file:
                painting = Painting(save_of(self.stage.profile, card.number), card.model(), Page(file.read()))
            open_studio(self.stage, painting, lambda: self.stage.go(self), lambda: self.pick_after(card))
        return False

    def describe(self, at: int) -> tuple[str, str]:
        model = self.models[at]
        return f"model-{model.number}", f"{model.title}: {self.progress(at)[0]} de {model.regions}"

    def draw(self, painter: Painter, at: int, cell: Box) -> None:
        model, (painted, finished) = self.models[at], self.progress(at)
        card, regions = cell.inset(4, 5).moved(0, -1), model.regions
        painter.box(card.moved(0, 3), GOLD if finished else SAND, 18)
        painter.box(card, WHITE, 18)
        caption, side = card.y + card.h - CAPTION, card.h - CAPTION - 4
        portrait = Box(card.centre[0] - side / 2, card.y + 4, side, side)
        painter.shape(BLOT, icons.VIEW, portrait.inset(-2), mix(CONFETTI[(at + at // 5 + 3) % 5], WHITE, 0.8))
        title = "".join(letter for letter in model.title if letter in LETTERS)
        size = min(14, int(14 * (card.w - 8) * painter.px / max(1, painter.set(title, 14, True, stack=False).width)))
        painter.text(painter.set(title, size, True, stack=False), Box(card.x, caption + 2, card.w, 18), INK)
        words = "Abrindo…" if model is self.opening else f"{painted} de {regions}" if painted else f"{regions} partes"
        painter.label(words, (card.centre[0], caption + 28), 12, SOFT_INK, bold=False)
        if 0 < painted < regions:
            bar = Box(card.x + 14, caption + 37, card.w - 28, 6)
            painter.box(bar, SAND, 3)
            painter.box(bar._replace(w=max(6, bar.w * painted / regions)), GREEN, 3)
        if sprite := painter.sprite(f"model-{model.number}", THUMBNAIL):
            painter.stamp(sprite, portrait)
        if finished:
            painter.box(card, GOLD, 18, line=3)
            painter.shape(icons.DOT, icons.VIEW, badge := Box(card.x + card.w - 33, card.y + 5, 28, 28), GOLD)
            painter.shape(icons.STAR, icons.VIEW, badge.inset(5), INK)

    def view(self, room: Room) -> Widget:
        stage, large = self.stage, min(room) > 500
        drops = [icon(DROP, 13, colour) for colour in (*CONFETTI, CONFETTI[0])]
        edition = Row(*drops[:3], Space(2), Text("Edição 3D", 15, SOFT_INK, bold=True), Space(2), *drops[3:], gap=3)
        title = Column(Logo(34 if large else 26 if room.width > 700 or not room.wide else 21), edition, gap=-2)
        top = Row(
            hub_button(stage, PLAIN),
            (title if room.wide else Space()).grown(),
            own_tab_link(stage, PLAIN, 13),
            sound_button(stage, PLAIN, 0),
            gap=5,
        )
        cards = ScrollGrid(
            "Modelos",
            self.scroll,
            len(self.models),
            LARGE_CELL if large else CELL,
            self.describe,
            self.draw,
            self.pick,
            bar=SAND,
        )
        return Padded(Limited(Column(top, None if room.wide else title, cards.grown(), gap=5), 1020), 8, 6)
