"""Game time. It runs only while frames do, so a hidden tab pauses everything."""

from collections.abc import Callable

MAX_STEP_S = 0.1


class Clock:
    def __init__(self) -> None:
        self.now = 0.0
        self._last_frame_s: float | None = None
        self._timers: list[tuple[float, Callable[[], object]]] = []

    @property
    def waiting(self) -> bool:
        return bool(self._timers)

    def after(self, delay_s: float, action: Callable[[], object]) -> None:
        self._timers.append((self.now + delay_s, action))
        self._timers.sort(key=lambda timer: timer[0])

    def cancel_timers(self) -> None:
        self._timers.clear()

    def rest(self) -> None:
        """Frames have stopped: the time until the next one does not count."""
        self._last_frame_s = None

    def tick(self, frame_s: float) -> bool:
        """Advances to a frame's time and runs the timers that are due. Returns whether any was."""
        if self._last_frame_s is not None:
            self.now += max(0, min(MAX_STEP_S, frame_s - self._last_frame_s))
        self._last_frame_s = frame_s
        fired = False
        while self._timers and self._timers[0][0] <= self.now:
            self._timers.pop(0)[1]()
            fired = True
        return fired


class FixedRate:
    """Cuts frames of any length into equal steps, so that rules play the same at any refresh rate."""

    def __init__(self, step_s: float) -> None:
        self._step_s = step_s
        self.between = 0.0
        """How far this frame is from the last step to the next, from 0 to 1."""

    def steps(self, seconds: float) -> range:
        whole, self.between = divmod(self.between + seconds / self._step_s, 1)
        return range(int(whole))


def minutes(seconds: float) -> str:
    """As a stopwatch shows it: 1:05,3."""
    whole, tenths = divmod(round(round(seconds, 1) * 10), 10)
    return f"{whole // 60}:{whole % 60:02},{tenths}"
