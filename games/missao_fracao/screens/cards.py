"""The quiz's panels: the question, and the feedback on its answer."""

from games.missao_fracao.rules.questions import TITLES, Question, caption, truth
from games.missao_fracao.screens.look import BLUE, GREEN, MIST, ORANGE, THEME, TONES, YELLOW, panel
from shared.draw import icons
from shared.draw.geometry import Colour
from shared.maths.explanations import Explanation
from shared.maths.figures import Tone
from shared.maths.pictures import bar
from shared.maths.written import Written
from shared.tutor.cards import wrong_card
from shared.ui.figures import FigureView
from shared.ui.layout import Column, Limited, Row
from shared.ui.panels import icon
from shared.ui.text import Heading, Text
from shared.ui.widget import Widget

RIGHT_TITLE = "Muito bem!"
WRONG_TITLE = "Quase! Vamos entender juntos."
CONTINUE = "Toque em Próxima para continuar."


def _side(name: str, shown: Written, tone: Tone, colour: Colour, small: bool) -> Widget:
    return Column(
        Text(name, 18 if small else 24, colour, bold=True),
        FigureView(bar(shown, tone, (170, 36 if small else 54)), TONES, least=1.2),
        Text(str(shown), 18 if small else 30, colour, bold=True),
        gap=2 if small else 6,
    ).grown()


def question_panel(question: Question, *, answered: bool, small: bool) -> Widget:
    """`small` leaves room for the card of a right answer."""
    first = question.given[0]
    body: Widget
    if question.kind == "compare":
        a, b = _side("A", first, "first", ORANGE, small), _side("B", question.given[1], "second", BLUE, small)
        body = Row(a, Text("e", 20, MIST), b, gap=8)
    elif question.kind == "name":
        words = Text(caption(first), 18, MIST) if answered or question.level == 1 else None
        body = Column(FigureView(bar(first, size=(300, 48 if small else 72)), TONES, least=1.3), words)
    else:
        shown = f"{first} = {first.reduced()}" if answered else str(first)
        advice = Text("Divida numerador e denominador pelo mesmo número.", 14 if small else 16, MIST)
        body = Column(Text(shown, 28 if small else 54, YELLOW, bold=True), advice, gap=2 if small else 8)
    title = Heading(TITLES[question.kind], 18 if small else 22)
    return panel(Limited(Column(title, body.grown(), gap=2), height=260))


def right_card(points: int) -> Widget:
    title = Row(
        icon(icons.CHECK, 24, GREEN),
        Text(RIGHT_TITLE, 23, GREEN, bold=True),
        Text(f"+{points}", 19, YELLOW, bold=True),
        gap=8,
    )
    return THEME.card(Column(title, Text(CONTINUE, 13, MIST), gap=0), GREEN)


def explained_card(question: Question, why: Explanation, start: float, *, small: bool) -> Widget:
    fact = Text(truth(question), 17 if small else 21, YELLOW, bold=True)
    return wrong_card(THEME, WRONG_TITLE, why, start, fact, Text(CONTINUE, 13, MIST), small=small)
