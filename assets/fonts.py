"""The typefaces, and cutting them down to the characters that we show."""

import io
from collections.abc import Iterable
from pathlib import Path

from shared.draw.markup import LETTERS

TYPEFACES = {
    "arimo": ("400Regular", "700Bold"),
    "nunito": ("600SemiBold", "900Black"),
}
"""Regular and bold, as the npm packages `@expo-google-fonts/<typeface>` name them."""


def source(node_modules: Path, typeface: str, bold: bool) -> Path:
    weight = TYPEFACES[typeface][bold]
    return node_modules / "@expo-google-fonts" / typeface / weight / f"{typeface.title()}_{weight}.ttf"


def subset(font: Path, characters: Iterable[str], *, woff2: bool = False) -> bytes:
    from fontTools import subset as tools  # Slow to import, and a warm build never needs it.

    options = tools.Options(hinting=False, flavor="woff2" if woff2 else None, notdef_outline=True)
    if not woff2:
        options.drop_tables += ["GSUB", "GPOS", "GDEF"]  # Our SDL_ttf has no HarfBuzz to read them.
    loaded, cutter, output = tools.load_font(font, options), tools.Subsetter(options), io.BytesIO()
    cutter.populate(text=LETTERS + "".join(characters))
    cutter.subset(loaded)
    tools.save_font(loaded, output, options)
    return output.getvalue()
