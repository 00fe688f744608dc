"""The pygame events that a platform posts, and the attributes that each carries."""

import pygame

# finger_id, and pos in CSS pixels. A mouse is one more finger, which also moves while it is up.
DOWN = pygame.FINGERDOWN
MOVE = pygame.FINGERMOTION
UP = pygame.FINGERUP
CANCEL = pygame.event.custom_type()

KEY = pygame.KEYDOWN
"""name, as the DOM spells it: "Enter", " ", "ArrowLeft"."""
ACTIVATE = pygame.event.custom_type()
"""control: a control's key, pressed with no pointer (keyboard, screen reader)."""
EDIT = pygame.event.custom_type()
"""control, and value: the new text of a field or position of a slider."""
INTERRUPT = pygame.event.custom_type()
"""The game lost the focus or was hidden, so releases may never come."""
STORAGE = pygame.event.custom_type()
"""Another tab saved something."""
GRAPHICS_RESET = pygame.event.custom_type()
"""Every texture is gone."""
REDRAW = pygame.event.custom_type()


def allow_only_ours() -> None:
    """In a browser SDL hears the page too, and would report each press a second time."""
    pygame.event.set_blocked(None)
    pygame.event.set_allowed([DOWN, MOVE, UP, CANCEL, KEY, ACTIVATE, EDIT, INTERRUPT, STORAGE, GRAPHICS_RESET, REDRAW])
