"""Keys, mouse, gamepad and the floating stick, as one intent."""

from collections.abc import Callable

from games.r_unit.rules.factory import Place
from games.r_unit.rules.robot import Intent
from games.r_unit.rules.world import World
from shared.draw import icons
from shared.draw.geometry import WHITE, Box
from shared.draw.painter import Painter
from shared.input.controller import WALKING, Controller
from shared.input.events import MOUSE
from shared.input.pointers import Gesture, Point

BINDINGS = {
    **WALKING,
    "up": ("ArrowUp", "KeyW", "PadUp"),
    "down": ("ArrowDown", "KeyS", "PadDown"),
    "jump": ("Space", "PadA"),
    "fire": ("KeyJ", "PadX", "PadR"),
}
STICK_UNITS, STICK_DEAD_UNITS = 42, 6
STICK = icons.RIM + icons.stroked("M11 4l1-1 1 1M11 20l1 1 1-1M4 11l-1 1 1 1M20 11l1 1-1 1", 0.8)


class Hands(Gesture):
    def __init__(self) -> None:
        self.controller = Controller(BINDINGS)
        self.cursor: Point | None = None
        self._thumb: tuple[int, complex, complex] | None = None
        """The finger on the stick, the stick's middle, and where the finger is."""

    def down(self, pointer: int, point: Point) -> None:
        if pointer == MOUSE:
            self.cursor = point
            self.controller.hold(MOUSE, "click")
        elif self._thumb is None:
            self.cursor, self._thumb = None, (pointer, complex(*point), complex(*point))

    def move(self, pointer: int, point: Point) -> None:
        if pointer == MOUSE:
            self.cursor = point
        elif self._thumb and self._thumb[0] == pointer:
            tilt = complex(*point) - self._thumb[1]  # The stick follows a thumb that goes past its rim.
            self._thumb = pointer, complex(*point) - tilt / max(1, abs(tilt) / STICK_UNITS), complex(*point)

    def hover(self, point: Point) -> None:
        self.cursor = point

    def cancel(self, pointer: int) -> None:
        self.controller.hold(pointer, None)
        if self._thumb and self._thumb[0] == pointer:
            self._thumb = None

    def intent(self, world: World, under: Callable[[Point], Place]) -> Intent:
        pad = self.controller
        move = complex(pad.held("right") - pad.held("left"), pad.held("down") - pad.held("up")) + complex(*pad.stick)
        if self._thumb and abs(tilt := self._thumb[2] - self._thumb[1]) > STICK_DEAD_UNITS:
            move += tilt / STICK_UNITS * 1.25
        clicked, fired = (pad.take(action) | pad.held(action) for action in ("click", "fire"))
        if fired or pad.stick != (0, 0):
            self.cursor = None
        aim = complex(*pad.aim) or (under(self.cursor) - world.robot.place if self.cursor else 0)
        if fired:
            aim = world.assisted(aim or move or world.robot.heading)
        return Intent(move / max(1, abs(move)), pad.take("jump"), clicked or fired, aim)

    def paint_stick(self, painter: Painter, resting: Point) -> None:
        _, middle, thumb = self._thumb or (0, complex(*resting), complex(*resting))
        alpha = 0.8 if self._thumb else 0.5
        painter.shape(
            STICK,
            icons.VIEW,
            Box(middle.real, middle.imag, 0, 0).centred(2.5 * STICK_UNITS, 2.5 * STICK_UNITS),
            WHITE,
            alpha,
        )
        painter.shape(icons.DOT, icons.VIEW, Box(thumb.real, thumb.imag, 0, 0).centred(48, 48), WHITE, alpha)
