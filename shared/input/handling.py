"""Telling taps from drags and pinches, and coasting after a drag."""

from collections import deque
from collections.abc import Callable
from math import dist, exp, hypot

from shared.input.pointers import Gesture, Point

TAP_CSS_PX = 10
RECENT_S = 0.12
FRICTION_PER_S = 3.6
SLOWEST_PER_S, FASTEST_PER_S = 14, 5000
WHEEL_DOUBLES_IN = 380


class Fling:
    def __init__(self) -> None:
        self._trail: deque[tuple[float, Point]] = deque(maxlen=32)
        self._velocity: Point = 0, 0
        self._at_s = 0.0

    @property
    def coasting(self) -> bool:
        return self._velocity != (0, 0)

    @property
    def speed(self) -> float:
        return hypot(*self._velocity)

    def stop(self) -> None:
        self._velocity = 0, 0
        self._trail.clear()

    def follow(self, now: float, point: Point) -> None:
        self._trail.append((now, point))

    def let_go(self, now: float) -> None:
        recent = [each for each in self._trail if now - each[0] <= RECENT_S]
        if recent and (seconds := now - recent[0][0]):
            across, down = ((end - start) / seconds for start, end in zip(recent[0][1], recent[-1][1], strict=True))
            share = min(1, FASTEST_PER_S / (hypot(across, down) or 1))
            self._velocity, self._at_s = (across * share, down * share), now

    def coast(self, now: float) -> Point:
        """How far it has gone since the last time of asking."""
        (across, down), kept = self._velocity, exp(-FRICTION_PER_S * (now - self._at_s))
        slow = hypot(across, down) * kept < SLOWEST_PER_S
        self._velocity, self._at_s = (0, 0) if slow else (across * kept, down * kept), now
        return across * (1 - kept) / FRICTION_PER_S, down * (1 - kept) / FRICTION_PER_S


class Handling(Gesture):
    """One finger taps or drags; two pinch and pan. A touch that ever moved or had company is never a tap."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.now, self.fling = now, Fling()
        self.fingers: dict[int, Point] = {}
        self._tap_from: Point | None = None

    def tapped(self, point: Point) -> None: ...

    def dragged(self, across: float, down: float) -> None: ...

    def pinched(self, factor: float, middle: Point, across: float, down: float) -> None: ...

    def rested(self) -> None:
        """All movement has ended."""

    def down(self, pointer: int, point: Point) -> None:
        self._tap_from = None if self.fingers else point
        self.fingers[pointer] = point
        self.fling.stop()

    def move(self, pointer: int, point: Point) -> None:
        if self._tap_from is not None and dist(self._tap_from, point) * self.zoom < TAP_CSS_PX:
            return
        before, self.fingers[pointer], self._tap_from = self.fingers[pointer], point, None
        across, down = point[0] - before[0], point[1] - before[1]
        if other := next((place for finger, place in self.fingers.items() if finger != pointer), None):
            factor = max(1, dist(other, point)) / max(1, dist(other, before))
            self.pinched(factor, ((other[0] + before[0]) / 2, (other[1] + before[1]) / 2), across / 2, down / 2)
        else:
            self.fling.follow(self.now(), point)
            self.dragged(across, down)

    def up(self, pointer: int, point: Point) -> None:
        self.move(pointer, point)
        tap = self._tap_from
        if len(self.fingers) == 1:
            self.fling.let_go(self.now())
        self.cancel(pointer)
        if tap is not None:
            self.tapped(tap)

    def cancel(self, pointer: int) -> None:
        del self.fingers[pointer]
        self._tap_from = None
        if not self.fingers and not self.fling.coasting:
            self.rested()

    def wheel(self, point: Point, amount: float) -> None:
        self.pinched(2 ** (-amount / WHEEL_DOUBLES_IN), point, 0, 0)
        self.rested()

    def coast(self) -> bool:
        """Call it each frame. Returns whether anything moved."""
        if not self.fling.coasting:
            return False
        self.dragged(*self.fling.coast(self.now()))
        if not self.fling.coasting:
            self.rested()
        return True
