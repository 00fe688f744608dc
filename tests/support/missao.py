"""A pupil for Missão Fração, who knows only what the mirror says."""

import re
from fractions import Fraction

from playwright.sync_api import expect

from tests.support.chromium import button, options

BAR = re.compile(r"em (\d+) partes iguais, (\d+) colorida")


def right_answer(texts):
    """`texts` is the mirror's, in reading order."""
    bars = [(int(match[2]), int(match[1])) for text in texts if (match := BAR.search(text))]
    if "Qual afirmação é verdadeira?" in texts:
        a, b = (Fraction(*bar) for bar in bars)
        return "A é maior" if a > b else "B é maior" if b > a else "São iguais"
    if "Que fração está colorida?" in texts:
        return "{}/{}".format(*bars[0])
    return str(Fraction(texts[texts.index("Qual é a forma simplificada?") + 1]))


def page_texts(frame):
    read = "all => all.map(e => e.getAttribute('aria-label') ?? e.textContent)"
    return frame.locator("#mirror *").evaluate_all(read)


def choice(frame, right=True):
    """Waits for the question to take taps, and returns the right option or a wrong one."""
    expect(options(frame).first).to_be_enabled()
    answer = right_answer(page_texts(frame))
    return button(frame, answer if right else next(text for text in options(frame).all_inner_texts() if text != answer))


def start_quiz(frame):
    button(frame, "Jogar").tap()
    expect(options(frame).first).to_be_enabled()
