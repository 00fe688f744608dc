"""The quiz's panels: the question, and the feedback on its answer."""

from games.missao_fracao.rules.match import QUESTIONS_PER_LEVEL
from games.missao_fracao.rules.questions import TITLES, Question, caption, truth
from games.missao_fracao.screens.look import (
    BLUE,
    GREEN,
    MIST,
    NIGHT,
    ORANGE,
    PANEL_EDGE,
    PURPLE,
    THEME,
    TONES,
    YELLOW,
    panel,
)
from shared.draw import icons
from shared.draw.geometry import Box, Colour, ease_out
from shared.draw.painter import Painter
from shared.maths.explanations import Explanation
from shared.maths.figures import Tone
from shared.maths.pictures import bar
from shared.maths.written import Written
from shared.tutor.cards import wrong_card
from shared.ui.figures import FigureView
from shared.ui.layout import Column, Limited, Row
from shared.ui.panels import Drawing, Panel, icon
from shared.ui.text import Heading, Text
from shared.ui.widget import Widget

RIGHT_TITLE = "Muito bem!"
WRONG_TITLE = "Quase! Vamos entender juntos."
CONTINUE = "Toque em Próxima para continuar."


def _side(name: str, shown: Written, tone: Tone, colour: Colour, scale: float) -> Widget:
    badge = Panel(Text(name, 20 * scale, NIGHT, bold=True), colour, pad=(11 * scale, 2), radius=10)
    return Column(
        Row(badge),
        FigureView(bar(shown, tone, (170, 54 * scale)), TONES, least=1.2),
        Text(str(shown), 28 * scale, colour, bold=True),
        gap=2 if scale < 1 else 7 * scale,
    ).grown()


def question_panel(question: Question, *, answered: bool, scale: float) -> Widget:
    """A `scale` under 1 leaves room for the card of a right answer, and one over 1 fills a tall screen."""
    first, small = question.given[0], scale < 1
    body: Widget
    if question.kind == "compare":
        a, b = _side("A", first, "first", ORANGE, scale), _side("B", question.given[1], "second", BLUE, scale)
        body = Row(a, Text("e", 20, MIST), b, gap=8)
    elif question.kind == "name":
        words = Text(caption(first), 18 * max(1, scale), MIST) if answered or question.level == 1 else None
        body = Column(FigureView(bar(first, size=(300, 72 * scale)), TONES, least=1.3), words)
    else:
        shown = f"{first} = {first.reduced()}" if answered else str(first)
        advice = Text("Divida numerador e denominador pelo mesmo número.", 14 if small else 14 + 3 * scale, MIST)
        body = Column(Text(shown, 28 if small else 54 * scale, YELLOW, bold=True), advice, gap=2 if small else 8)
    title = Heading(TITLES[question.kind], 18 if small else 22)
    return panel(Limited(Column(title, body.grown(), gap=2), height=260 * max(1, scale)))


def flight(before: int, done: int, total: int, start: float) -> Widget:
    """The round as a bar of equal parts, which the rocket fills on its way to a planet."""

    def draw(painter: Painter, box: Box) -> None:
        track = box.inset(12, 0).centred(box.w - 24, 8)
        flown = track.w * (before + (done - before) * ease_out(painter.progress(start, 0.5))) / total
        painter.box(track, PANEL_EDGE, 4)
        painter.box(track._replace(w=flown), PURPLE, 4)
        for level in range(QUESTIONS_PER_LEVEL, total, QUESTIONS_PER_LEVEL):
            painter.box(Box(track.x + track.w * level / total - 1, track.y, 2, track.h), NIGHT)
        painter.picture("planet-2", Box(track.x + track.w, box.centre[1], 0, 0).inset(-15))
        painter.picture("rocket", Box(track.x + flown + 4, box.centre[1], 0, 0).inset(-18))

    return Drawing(draw, (40, 16))


def right_card(points: int, new_level: int | None) -> Widget:
    title = Row(
        icon(icons.CHECK, 24, GREEN),
        Text(RIGHT_TITLE, 23, GREEN, bold=True),
        Text(f"+{points}", 19, YELLOW, bold=True),
        gap=8,
    )
    news = Text(f"Você chegou ao nível {new_level}!", 15, PURPLE, bold=True) if new_level else None
    return THEME.card(Column(title, news, Text(CONTINUE, 13, MIST), gap=0), GREEN)


def explained_card(question: Question, why: Explanation, start: float, *, small: bool) -> Widget:
    fact = Text(truth(question), 17 if small else 21, YELLOW, bold=True)
    return wrong_card(THEME, WRONG_TITLE, why, start, fact, Text(CONTINUE, 13, MIST), small=small)
