"""The hub of the native window, where there is no HTML."""

from collections.abc import Sequence
from functools import partial

from shared.app.manifest import Manifest
from shared.app.scene import Scene
from shared.app.stage import Stage
from shared.draw.geometry import WHITE, rgb
from shared.ui.buttons import Button, Look
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Padded, grid
from shared.ui.panels import picture
from shared.ui.text import Heading, Text
from shared.ui.widget import Widget

INK = rgb("#432a18")


class Hub(Scene):
    background = rgb("#fff4dc")

    def __init__(self, stage: Stage, manifests: Sequence[Manifest]) -> None:
        self.stage, self.manifests = stage, manifests
        self.chosen: Manifest | None = None

    def choose(self, manifest: Manifest) -> None:
        self.chosen = manifest
        self.stage.platform.leave()

    def card(self, manifest: Manifest) -> Widget:
        words = Text(manifest.title, 17, INK, bold=True), Text(manifest.ages, 13, INK)
        face = Padded(Column(picture(manifest.slug, (80, 50)).grown(), *words, gap=2), 0, 8)
        return Limited(Button(manifest.title, partial(self.choose, manifest), Look(WHITE), face=face), 300, 240)

    def view(self, room: Room) -> Widget:
        columns = min(len(self.manifests), 3 if room.wide else 2)
        cards = grid(*map(self.card, self.manifests), columns=columns, gap=14, grow=1)
        return Padded(Column(Heading("Quintal", 44, rgb("#c8401c")), cards.grown()), 16)
