"""The pygame events that a platform posts, and the attributes that each carries."""

import pygame

MOUSE = -1
"""The `finger_id` of the mouse, which also moves while it is up."""

# finger_id, and pos in CSS pixels.
DOWN = pygame.FINGERDOWN
MOVE = pygame.FINGERMOTION
UP = pygame.FINGERUP
CANCEL = pygame.event.custom_type()
WHEEL = pygame.MOUSEWHEEL
"""pos, and amount: CSS pixels, positive downward."""

KEY = pygame.KEYDOWN
"""name and code, as the DOM spells them: "a" and "KeyA", " " and "Space". Both are "PadA" for a gamepad's button."""
KEY_UP = pygame.KEYUP
"""code."""
STICKS = pygame.event.custom_type()
"""axes: a gamepad's left and right sticks, across and down, each from -1 to 1."""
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

POINTING = DOWN, MOVE, UP, CANCEL, WHEEL


def allow_only_ours() -> None:
    """In a browser SDL hears the page too, and would report each press a second time."""
    pygame.event.set_blocked(None)
    pygame.event.set_allowed(
        [*POINTING, KEY, KEY_UP, STICKS, ACTIVATE, EDIT, INTERRUPT, STORAGE, GRAPHICS_RESET, REDRAW]
    )
