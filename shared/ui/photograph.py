"""Saves a tree of widgets as a picture, larger than any screen shows it."""

import pygame
from pygame._sdl2.video import Texture

from shared.app.stage import Stage
from shared.draw.geometry import Box
from shared.ui.widget import Context, Size, Widget

WIDTH_PX = 1080


def share_picture(stage: Stage, tree: Widget, size: Size, name: str) -> None:
    """The tree must paint all of its box. Call it from a press, or no browser will open its share sheet."""
    if stage.fitted is None:
        return
    painter, path = stage.fitted.ui.painter, f"{stage.platform.scratch}/shared.png"
    film = Texture(painter.renderer, (WIDTH_PX, round(WIDTH_PX * size[1] / size[0])), target=True)
    with painter.onto(film, WIDTH_PX / size[0]):
        tree.place(ui := Context(painter, 1, browser_draws=False), Box(0, 0, *size))
        tree.paint(ui)
        pygame.image.save(painter.renderer.to_surface(), path)
    stage.platform.share(path, f"{name}.png", "image/png")
