import pytest

from shared.app.clock import MAX_STEP_S
from shared.scene3d.pace import Pace


@pytest.mark.parametrize(
    ("frame_s", "ends_at"),
    [
        pytest.param(lambda sharpness: 1 / 60, 1, id="quick"),
        pytest.param(lambda sharpness: 1 / 30, 1, id="battery saver"),
        pytest.param(lambda sharpness: max(1 / 60, sharpness**2 / 30), 0.7, id="slow GPU"),
        pytest.param(lambda sharpness: max(1 / 35, sharpness**2 / 20), 0.7, id="slow GPU and CPU"),
        pytest.param(lambda sharpness: sharpness**2 / 3, 0.5, id="no GPU"),
    ],
)
def test_sharpness_is_given_up_only_where_it_buys_frames(frame_s, ends_at):
    pace = Pace()
    for frame in range(1000):
        stalled = frame % 50 == 0
        pace.note(MAX_STEP_S if stalled else min(MAX_STEP_S, frame_s(pace.sharpness)))
    assert pace.sharpness == ends_at
