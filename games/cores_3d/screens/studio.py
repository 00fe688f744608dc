"""Painting by numbers."""

from collections.abc import Callable

from games.cores_3d.rules.painting import Painting
from games.cores_3d.screens.easel import Easel
from games.cores_3d.screens.finale import Finale
from games.cores_3d.screens.look import PLAIN, SOFT_INK
from games.cores_3d.screens.palette import Palette, Swatch
from games.cores_3d.screens.workbench import Workbench
from shared.app.stage import Stage
from shared.draw.geometry import Box, rgb
from shared.draw.painter import Painter
from shared.input.pointers import Point
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.widget import Widget

FORGIVEN_CSS_PX = 16
PULSE_S = 20
BUZZ_MS = 12
CUES = {"wrong": "wrong", "painted": "paint", "number": "chime"}


class Studio(Workbench):
    def enter(self) -> None:
        super().enter()
        self.palette, self.touched_at = Palette(self.stage), self.stage.now
        self._shown: object = None

    def choose(self, number: int) -> None:
        self.stage.sound.cue("pop" if self.painting.left[number] else "wrong")
        if self.painting.left[number]:
            self.painting.chosen, self.easel.marked, self.touched_at = number, -1, self.stage.now

    def hint(self) -> None:
        left, marked = self.painting.left[self.painting.chosen], self.easel.marked
        if left:
            self.touched_at = self.stage.now
            self.mark(next((region for region in left if region > marked), left[0]))

    def tap(self, point: Point) -> None:
        easel, painting = self.easel, self.painting
        reach = FORGIVEN_CSS_PX / easel.zoom / easel.scale
        self.paint(
            painting.page.pick(easel.orbit.camera, *easel.on_plane(point), reach, painting.left[painting.chosen]), point
        )

    def paint_marked(self) -> None:
        self.paint(self.easel.marked, self.marked_point())
        self.hint()

    def paint(self, region: int | None, point: Point) -> None:
        painting, stage, chosen = self.painting, self.stage, self.painting.chosen
        outcome, self.touched_at = painting.paint(region), stage.now
        if region is None or outcome == "nothing":
            return None
        if outcome in CUES:
            stage.sound.cue(CUES[outcome])
        if outcome == "wrong":
            self.splash(point, SOFT_INK)
            return stage.platform.announce(f"Essa parte é a {painting.page.regions[region].colour + 1}.")
        self.splash(point, rgb(painting.page.palette[chosen][1]))
        self.easel.coat(region, True)
        self.easel.marked, self._shown = -1, painting.save.document
        stage.platform.vibrate(BUZZ_MS)
        stage.refresh()
        if outcome == "model":
            stage.go(self.finale(celebrate=True))
        elif outcome == "number":
            stage.platform.announce(f"Número {chosen + 1} completo! Agora, o {painting.chosen + 1}.")
        return None

    def finale(self, celebrate: bool) -> Finale:
        return Finale(self.stage, self.painting, self.easel, self.to_gallery, lambda: self.stage.go(self), celebrate)

    def key(self, name: str) -> None:
        super().key(name)
        if name in [str(number) for number in range(1, min(9, len(self.painting.left)) + 1)]:
            self.choose(int(name) - 1)

    def update(self, seconds: float) -> bool:
        if self.painting.done:  # In another tab.
            self.stage.go(self.finale(celebrate=False))
        return super().update(seconds)

    def backdrop(self, painter: Painter, screen: Box) -> None:
        """The pulse rests after a while, so that an idle screen draws nothing."""
        self.easel.chosen = self.painting.chosen
        self.easel.paint(painter, screen, painter.now if painter.progress(self.touched_at, PULSE_S) < 1 else 0)

    def view(self, room: Room) -> Widget:
        painting = self.painting
        if painting.save.document is not self._shown and painting.save.document != self._shown:
            painting.catch_up()
            for region in range(len(painting.page.regions)):
                self.easel.coat(region, region not in painting.left[painting.page.regions[region].colour])
        self._shown = painting.save.document
        swatches = [
            Swatch(rgb(colour), f"{at}: {name}, " + (f"faltam {len(left)}" if left else "completo"), str(at), not left)
            for at, ((name, colour), left) in enumerate(zip(painting.page.palette, painting.left, strict=True), 1)
        ]
        status, hint = (
            f"{len(painting.order)} de {len(painting.page.regions)}",
            Button("Dica", self.hint, PLAIN, size=17),
        )
        return self.layout(room, status, hint, self.palette.view(swatches, painting.chosen, self.choose))


def open_studio(stage: Stage, painting: Painting, to_gallery: Callable[[], None]) -> None:
    studio = Studio(stage, painting, Easel(stage, painting.page), to_gallery)
    stage.go(studio.finale(celebrate=False) if painting.done else studio)
