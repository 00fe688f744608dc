"""The cards that praise a right answer, explain a wrong one and give hints."""

from shared.maths.explanations import Explanation
from shared.maths.tasks import Hints
from shared.tutor.theme import Theme
from shared.ui.figures import FigureView
from shared.ui.layout import Column, Limited, Padded, Row
from shared.ui.panels import Appear
from shared.ui.text import Text
from shared.ui.widget import Widget


def _signed(sign: Widget, words: Widget, tall: bool) -> Widget:
    return Column(sign, words, gap=14) if tall else Limited(Row(sign, words.grown(), gap=6), 460)


def right_card(
    theme: Theme, title: str, fact: str, reward: str, portrait: Widget, *, small: bool, tall: bool
) -> Widget:
    size = 16 if small else 19
    words = Column(
        Text(title, size + 3, theme.tones["good"], bold=True),
        Text(fact, size),
        Text(reward, size, theme.tones["accent"], bold=True) if reward else None,
        gap=2 if small else 6,
    )
    return theme.card(Padded(_signed(portrait, words, tall), 0, 0 if small else 5), theme.tones["good"])


def wrong_card(theme: Theme, title: str, why: Explanation, start: float, *more: Widget, small: bool) -> Widget:
    content = Column(
        Text(title, 19 if small else 21, theme.tones["bad"], bold=True),
        FigureView(why.figure, theme.tones, start=start, least=0.6 if small else 1, largest=1.5).grown(),
        Text(why.sentence, 16 if small else 19),
        *more,
        gap=4 if small else 10,
    )
    return Appear(theme.card(Limited(content, height=320), theme.tones["bad"]), start)


def hint_card(theme: Theme, hints: Hints, level: int, start: float, *, small: bool, tall: bool) -> Widget:
    """A nudge, then a picture, then a worked step in the nudge's place."""
    size = 16 if small else 19
    content: Widget
    if level == 1:
        content = _signed(Text("💡", 64 if tall else 2 * size), Text(hints.nudge, size + 2), tall)
    else:
        words = (
            Text(f"💡 {hints.nudge}", size) if level == 2 else Text(hints.step, size, theme.tones["accent"], bold=True)
        )
        picture = FigureView(hints.figure(), theme.tones, start=start, least=0.55 if small else 1, largest=1.5)
        content = Column(words, picture.grown(), gap=6)
    return Appear(theme.card(Limited(content, 520, 260), theme.tones["accent"]), start)
