"""Gives up sharpness for frames, on a GPU that cannot keep up."""

from shared.app.clock import MAX_STEP_S

SHARPNESS = 1, 0.7, 0.5
SLOW_FRAME_S = 1 / 45
JUDGED_OVER_S = 1.5
LEAST_GAIN = 1.15


class Pace:
    def __init__(self) -> None:
        self._level, self._settled = 0, False
        self._frames_s: list[float] = []
        self._before_s: float | None = None
        """A frame's length at the level before, until this one has been judged."""

    @property
    def sharpness(self) -> float:
        """The share of the full resolution to draw at."""
        return SHARPNESS[self._level]

    def note(self, frame_s: float) -> None:
        if self._settled or not frame_s:
            return
        self._frames_s.append(frame_s)
        if sum(self._frames_s) < JUDGED_OVER_S:
            return
        usual_s, before_s, self._before_s = sorted(self._frames_s)[len(self._frames_s) // 2], self._before_s, None
        self._frames_s.clear()
        # The clock cuts longer frames short, so nothing can be told from those.
        if before_s and usual_s * LEAST_GAIN > before_s and before_s < 0.99 * MAX_STEP_S:
            self._level, self._settled = self._level - 1, True  # The CPU or a battery saver sets the pace.
        elif usual_s > SLOW_FRAME_S and self._level + 1 < len(SHARPNESS):
            self._level, self._before_s = self._level + 1, usual_s
