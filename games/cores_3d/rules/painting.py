"""One child's work on one model. Each model has its own document, so a tap rewrites little."""

from typing import Literal

from games.cores_3d.rules.page import Page
from games.cores_3d.rules.records import FINISHED, PAINTED, Model
from shared.saves.fields import Latest
from shared.saves.store import Save

Outcome = Literal["nothing", "wrong", "painted", "number", "model"]


class Painting:
    def __init__(self, save: Save, model: Model, page: Page) -> None:
        self.save, self.model, self.page = save, model, page
        self.order: list[int] = []
        """The painted regions, in the order of painting as far as this visit knows it."""
        self.chosen = 0
        self.catch_up()

    def catch_up(self) -> None:
        saved = PAINTED.read(self.save)
        painted = {at for at, key in enumerate(self.model.keys) if key in saved}
        self.order = [*sorted(painted - {*self.order}), *(at for at in self.order if at in painted)]
        self.left: list[list[int]] = [[] for _ in self.page.palette]
        """The blank regions of each number."""
        for at, region in enumerate(self.page.regions):
            if at not in painted:
                self.left[region.colour].append(at)
        self._move_on()

    @property
    def done(self) -> bool:
        return not any(self.left)

    def _move_on(self) -> None:
        numbers = [*range(self.chosen, len(self.left)), *range(self.chosen)]
        self.chosen = next((number for number in numbers if self.left[number]), self.chosen)
        if self.done and not FINISHED.read(self.save):
            FINISHED.offer(self.save, 1)

    def paint(self, region: int | None) -> Outcome:
        if region is None or region not in self.left[colour := self.page.regions[region].colour]:
            return "nothing"
        if colour != self.chosen:
            return "wrong"
        self.left[colour].remove(region)
        self.order.append(region)
        PAINTED.add(self.save, self.model.keys[region])
        self._move_on()
        return "model" if self.done else "painted" if self.left[colour] else "number"

    def start_again(self) -> None:
        PAINTED.delete(self.save)
        self.chosen = 0
        self.catch_up()

    def free_colour(self, region: int) -> Latest[int]:
        """0xRRGGBB, or -1 for the model's own."""
        return Latest(f"free:{self.model.keys[region]}", -1)
