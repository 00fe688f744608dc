"""Gamepads on the desktop, as the events that a browser's would give."""

import pygame
from pygame._sdl2 import controller

from shared.input import events

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "PadA",
    pygame.CONTROLLER_BUTTON_B: "PadB",
    pygame.CONTROLLER_BUTTON_X: "PadX",
    pygame.CONTROLLER_BUTTON_Y: "PadY",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "PadR",
    pygame.CONTROLLER_BUTTON_START: "PadStart",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "PadUp",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "PadDown",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "PadLeft",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "PadRight",
}
FULL_TILT = 32768


class Gamepads:
    def __init__(self) -> None:
        controller.init()
        self._open: list[controller.Controller] = []
        self._axes = [0.0] * 4

    def translate(self, event: pygame.Event) -> pygame.Event | None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            return pygame.Event(events.INTERRUPT)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis < len(self._axes):
            self._axes[event.axis] = event.value / FULL_TILT
            return pygame.Event(events.STICKS, axes=tuple(self._axes))
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP) and event.button in BUTTONS:
            kind = events.KEY if event.type == pygame.CONTROLLERBUTTONDOWN else events.KEY_UP
            return pygame.Event(kind, name=BUTTONS[event.button], code=BUTTONS[event.button])
        return None
