"""WCAG's contrast between each text of a screen and what is painted under it."""

from shared.ui.text import Text


def luminance(colour):
    red, green, blue = (each / 255 / 12.92 if each < 10.4 else ((each / 255 + 0.055) / 1.055) ** 2.4 for each in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(a, b):
    low, high = sorted((luminance(a), luminance(b)))
    return (high + 0.05) / (low + 0.05)


def faint_texts(player):
    """Those below level AA. Disabled controls, which are faded, are exempt."""
    (_, ui, _), found, paint = player.stage.fitted, [], Text.paint
    ui.painter.reduced_motion, before = True, ui.painter.reduced_motion
    Text.paint = lambda text, ui: (
        found.append(text) if ui.painter._alpha == 1 and any(map(str.isalnum, text.text)) else None
    )
    try:
        player.stage._paint(player.stage.fitted)
    finally:
        Text.paint, ui.painter.reduced_motion = paint, before
    picture, faint = player.screenshot(), {}
    for text in found:
        (x, y, w, h), width, size = (side * ui.zoom for side in text.box), text._block.width, text.font_size * ui.zoom
        points = [(x + (w - width) * text.align + width * (at + 0.5) / 7, y + h / 2) for at in range(7)]
        ratios = sorted(
            contrast(text.colour, picture.getpixel((min(x, picture.width - 1), min(y, picture.height - 1))))
            for x, y in points
        )
        # The second lowest, since a star or a spark may lie under one point.
        if ratios[1] < (3 if size >= (18.66 if text.bold else 24) else 4.5):
            faint[text.text] = round(ratios[1], 2)
    return faint
