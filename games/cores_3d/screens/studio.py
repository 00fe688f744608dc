"""Painting by numbers."""

from collections import Counter
from collections.abc import Callable

from games.cores_3d.rules.painting import Painting
from games.cores_3d.screens.easel import Easel
from games.cores_3d.screens.finale import Finale
from games.cores_3d.screens.look import BULB, INK, SOFT_INK, ink_on, signed
from games.cores_3d.screens.palette import Palette, Swatch
from games.cores_3d.screens.workbench import Workbench
from shared.app.stage import Stage
from shared.draw import icons
from shared.draw.geometry import WHITE, Box, overshoot, rgb
from shared.draw.painter import Painter
from shared.input.pointers import Point
from shared.ui.fitting import Room
from shared.ui.widget import Widget

FORGIVEN_CSS_PX = 16
PULSE_S = 20
TELL_S = 1.4


def _remaining(count: int) -> str:
    return f"faltam {count}" if count > 1 else "falta 1" if count else "completo"


class Studio(Workbench):
    def __init__(
        self,
        stage: Stage,
        painting: Painting,
        easel: Easel,
        to_gallery: Callable[[], None],
        to_next: Callable[[], None],
    ) -> None:
        super().__init__(stage, painting, easel, to_gallery)
        self.to_next = to_next
        self._totals = Counter(region.colour for region in painting.page.regions)
        self._in_sight: dict[int, int] = {}

    def enter(self) -> None:
        super().enter()
        self.palette, self.touched_at = Palette(self.stage), self.stage.now
        self._shown: object = None
        self._told: tuple[Point, int, float] | None = None
        """Where a region of another number was tapped, that number, and when."""

    def first_in_sight(self) -> int:
        """The easiest region of the chosen number that the opening view shows, or -1."""
        page, chosen = self.painting.page, self.painting.chosen
        if chosen not in self._in_sight:
            camera = page.view.camera
            seen = (
                at
                for at in self.painting.left[chosen]
                if page.pick(camera, *camera.project(page.regions[at].point)) == at
            )
            self._in_sight[chosen] = min(seen, key=lambda at: page.regions[at].view.zoom, default=-1)
        return self._in_sight[chosen]

    def pointed_at(self) -> int:
        untouched = not self.painting.order and self.easel.orbit == self.painting.page.view
        return self.first_in_sight() if untouched and self.easel.marked < 0 else self.easel.marked

    def overlay(self, painter: Painter, screen: Box) -> None:
        super().overlay(painter, screen)
        if self._told:
            (x, y), number, told_at = self._told
            colour, bubble = rgb(self.painting.page.palette[number][1]), Box(x, y - 48, 0, 0).centred(40, 40)
            with painter.moved(scale=overshoot(painter.progress(told_at, 0.2)), about=(x, y)):
                for grown, paint in ((5, INK), (3.5, WHITE), (0, colour)):
                    painter.shape(icons.DOT, icons.VIEW, bubble.inset(-grown), paint)
                painter.label(str(number + 1), bubble.centre, 20, ink_on(colour))

    def _stop_telling(self) -> None:
        self._told = None

    def choose(self, number: int) -> None:
        self.stage.sound.cue("pop" if self.painting.left[number] else "wrong")
        if self.painting.left[number]:
            self.painting.chosen, self.easel.marked, self.touched_at = number, -1, self.stage.now

    def hint(self) -> None:
        left, marked = self.painting.left[self.painting.chosen], self.easel.marked
        if left:
            self.mark(next((region for region in left if region > marked), left[0]))

    def tap(self, point: Point) -> None:
        easel, painting = self.easel, self.painting
        reach = FORGIVEN_CSS_PX / easel.zoom / easel.scale
        self.paint(
            painting.page.pick(easel.orbit.camera, *easel.on_plane(point), reach, painting.left[painting.chosen]), point
        )

    def paint_marked(self) -> None:
        self.paint(self.easel.marked, self.point_of(self.easel.marked))
        self.hint()

    def paint(self, region: int | None, point: Point) -> None:
        painting, stage, chosen = self.painting, self.stage, self.painting.chosen
        outcome, self.touched_at = painting.paint(region), stage.now
        if region is None or outcome == "nothing":
            return None
        self._told = None
        if outcome == "wrong":
            stage.sound.cue("wrong")
            self.splash(point, SOFT_INK)
            self._told = point, painting.page.regions[region].colour, stage.now
            stage.clock.cancel_timers()
            stage.clock.after(TELL_S, self._stop_telling)
            return stage.platform.announce(f"Essa parte é a {painting.page.regions[region].colour + 1}.")
        self.brush(point, rgb(painting.page.palette[chosen][1]))
        self.easel.coat(region, True)
        self._shown = painting.save.document
        if outcome == "model":
            stage.go(self.finale(celebrate=True))
        elif outcome == "number":
            stage.sound.cue("chime")
            stage.platform.announce(f"Número {chosen + 1} completo! Agora, o {painting.chosen + 1}.")
        return None

    def finale(self, celebrate: bool) -> Finale:
        return Finale(
            self.stage, self.painting, self.easel, self.back, lambda: self.stage.go(self), self.to_next, celebrate
        )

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
            Swatch(
                rgb(colour),
                f"{at}: {name}, " + _remaining(len(left)),
                str(at),
                not left,
                1 - len(left) / max(1, self._totals[at - 1]),
            )
            for at, ((name, colour), left) in enumerate(zip(painting.page.palette, painting.left, strict=True), 1)
        ]
        done, regions = len(painting.order), len(painting.page.regions)
        palette = self.palette.view(room, swatches, painting.chosen, self.choose)
        return self.layout(
            room, f"{done} de {regions}", signed("Dica", BULB, self.hint, size=16), palette, share=done / regions
        )


def open_studio(stage: Stage, painting: Painting, to_gallery: Callable[[], None], to_next: Callable[[], None]) -> None:
    studio = Studio(stage, painting, Easel(stage, painting.page), to_gallery, to_next)
    stage.go(studio.finale(celebrate=False) if painting.done else studio)
