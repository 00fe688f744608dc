"""What player text is made of besides letters: fractions, drawn stacked, and emoji, drawn as pictures."""

import re

from shared.draw import icons

LETTERS = "".join(map(chr, [*range(0x20, 0x7F), 0xA0])) + "áàâãçéêíóôõúüÁÀÂÃÇÉÊÍÓÔÕÚÜºª"
"""Portuguese, which every font has. The build keeps anything else only where the sources use it."""

FRACTION = re.compile(r"(\d+|\?)/(\d+|\?|n\b)")
EMOJI = re.compile(r"[\U0001f300-\U0001faff\u2b50\u2728\u2699]\ufe0f?")
SIGNS = {"♡": icons.HEART, "✦": icons.SPARKLE}
"""Characters that our fonts lack, and the shape drawn for each."""


def emoji_picture(emoji: str) -> str:
    return f"emoji-{ord(emoji[0]):x}"


def spoken(text: str) -> str:
    """The text for the mirror. No-break spaces only guide our own line breaks."""
    return " ".join(text.split())
