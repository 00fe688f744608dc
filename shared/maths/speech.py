"""Rewrites text for a speech synthesiser, which would read 3/4 as a date or as "três barra quatro"."""

import re

from shared.draw.markup import EMOJI, FRACTION

SMALL = (
    *("zero", "um", "dois", "três", "quatro", "cinco", "seis", "sete", "oito", "nove", "dez", "onze", "doze", "treze"),
    *("catorze", "quinze", "dezesseis", "dezessete", "dezoito", "dezenove"),
)
TENS = "vinte", "trinta", "quarenta", "cinquenta", "sessenta", "setenta", "oitenta", "noventa"
PARTS = {
    **dict(enumerate(("inteiro", "meio", "terço", "quarto", "quinto", "sexto", "sétimo", "oitavo", "nono"), 1)),
    10: "décimo",
    100: "centésimo",
    1000: "milésimo",
}
SIGNS = {"=": "é igual a", ">": "é maior que", "<": "é menor que", "×": "vezes", "x": "vezes", "÷": "dividido por"}


def cardinal(number: int) -> str:
    """Above a hundred, digits serve: a synthesiser reads a whole number well."""
    if number < 20:
        return SMALL[number]
    if number < 100:
        return TENS[number // 10 - 2] + (f" e {SMALL[number % 10]}" if number % 10 else "")
    return "cem" if number == 100 else str(number)


def _fraction(match: re.Match[str]) -> str:
    top, bottom = match.groups()
    if not bottom.isdigit():
        return f"{top} sobre {'ene' if bottom == 'n' else 'quanto'}"
    count = "quantos" if top == "?" else cardinal(int(top))
    if int(bottom) in PARTS:
        return f"{count} {PARTS[int(bottom)]}{'' if top == '1' else 's'}"
    return f"{count} {cardinal(int(bottom))} avos"


def in_words(text: str) -> str:
    words = FRACTION.sub(_fraction, EMOJI.sub("", text)).split()
    return " ".join(SIGNS.get(word, word) for word in words)
