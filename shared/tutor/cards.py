"""The cards that explain a wrong answer and give hints."""

from shared.maths.explanations import Explanation
from shared.maths.tasks import Hints
from shared.tutor.theme import Theme
from shared.ui.figures import FigureView
from shared.ui.layout import Column, Limited
from shared.ui.panels import Appear
from shared.ui.text import Text
from shared.ui.widget import Widget


def wrong_card(theme: Theme, title: str, why: Explanation, start: float, *more: Widget, small: bool) -> Widget:
    content = Column(
        Text(title, 19 if small else 21, theme.tones["bad"], bold=True),
        FigureView(why.figure, theme.tones, start=start, least=0.6, largest=1.4).grown(),
        Text(why.sentence, 16 if small else 19),
        *more,
        gap=4 if small else 10,
    )
    return Appear(theme.card(Limited(content, height=380), theme.tones["bad"]), start)


def hint_card(theme: Theme, hints: Hints, level: int, start: float, *, small: bool) -> Widget:
    """A nudge, then a picture, then a worked step."""
    size = 16 if small else 19
    picture = FigureView(hints.figure(), theme.tones, start=start, least=0.55, largest=1.4) if level > 1 else None
    content = Column(
        Text(f"💡 {hints.nudge}", size + 3 * (level == 1)) if level < 3 or not small else None,
        picture and picture.grown(),
        Text(hints.step, size, theme.tones["accent"], bold=True) if level > 2 else None,
        gap=6,
    )
    return Appear(theme.card(Limited(content, height=380), theme.tones["accent"]), start)
