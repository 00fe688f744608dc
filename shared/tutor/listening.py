"""The "Ouvir" button."""

from shared.app.stage import Stage
from shared.draw import icons
from shared.maths.speech import in_words
from shared.ui.buttons import Button, Look
from shared.ui.layout import Column
from shared.ui.panels import icon
from shared.ui.text import Text


def listen_button(stage: Stage, look: Look, *sentences: str) -> Button | None:
    """Nothing is spoken until it is pressed, and it is absent where the device has no voice."""
    if not stage.platform.can_speak():
        return None
    text = " ".join(each if each[-1] in ".?!" else f"{each}." for each in sentences if each)
    face = Column(icon(icons.SPEAKER, 18, look.ink), Text("Ouvir", 12, look.ink, bold=True), gap=0)
    return Button("Ouvir", lambda: stage.platform.speak(in_words(text)), look, face=face, pad=6)
