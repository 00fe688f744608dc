"""The keyboard focus that a browser would give the mirror's controls."""

from collections.abc import Iterator

import pygame

from shared.input import events
from shared.platform.protocol import Node

KEY_NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_SPACE: " ",
    pygame.K_ESCAPE: "Escape",
    pygame.K_LEFT: "ArrowLeft",
    pygame.K_RIGHT: "ArrowRight",
    pygame.K_UP: "ArrowUp",
    pygame.K_DOWN: "ArrowDown",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    pygame.K_DELETE: "Delete",
}
FOCUSABLE = "button", "slider", "field"


def code_of(event: pygame.Event) -> str:
    """The DOM's name for where a key is."""
    if pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return f"Key{chr(ord('A') + event.scancode - pygame.KSCAN_A)}"
    return "Space" if event.key == pygame.K_SPACE else KEY_NAMES.get(event.key, "")


def flatten(nodes: list[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        yield from flatten(node.get("children", []))


class Focus:
    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self.key: str | None = None

    def update(self, nodes: list[Node], focus: str | None) -> None:
        self.nodes = list(flatten(nodes))
        self.key = focus or self.key

    def _position(self) -> int | None:
        return next((at for at, node in enumerate(self.nodes) if self.key and node.get("key") == self.key), None)

    def tab(self, backwards: bool) -> None:
        at = self._position()
        order = self.nodes if at is None else self.nodes[at + 1 :] + self.nodes[:at]
        stops = [node["key"] for node in order if node["role"] in FOCUSABLE and not node.get("disabled")]
        if stops:
            self.key = stops[-1 if backwards else 0]

    def type(self, text: str, erase: int = 0) -> pygame.Event | None:
        at = self._position()
        if at is None or self.nodes[at]["role"] != "field":
            return None
        field = self.nodes[at]
        field["value"] = (field["value"][: len(field["value"]) - erase] + text)[: field["limit"]]
        return pygame.Event(events.EDIT, control=self.key, value=field["value"])

    def press(self, event: pygame.Event) -> pygame.Event | None:
        """What a native key press means to the game."""
        if event.key == pygame.K_TAB:
            self.tab(backwards=bool(event.mod & pygame.KMOD_SHIFT))
            return pygame.Event(events.REDRAW)
        if event.key == pygame.K_BACKSPACE:
            return self.type("", erase=1)
        name, at = KEY_NAMES.get(event.key, event.unicode), self._position()
        if name in ("Enter", " ") and at is not None and self.nodes[at]["role"] == "button":
            return pygame.Event(events.ACTIVATE, control=self.key)
        return pygame.Event(events.KEY, name=name, code=code_of(event)) if name else None
