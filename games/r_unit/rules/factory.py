"""A factory, as its Tiled map describes it. One tile is a metre; x runs east and y south."""

from collections.abc import Iterator
from math import floor
from typing import Any

from shared.maps.tiled import Thing, properties, things

Cell = tuple[int, int]
Place = complex
"""x + yj, so that a difference is a direction and `abs` a distance."""

PIT, FLOOR, CRATE, WALL = -9.0, 0.0, 1.0, 9.0
TALL = "wall", "machine", "tank", "pipes", "shelf", "generator"
LOW = "crate", "barrel"
KINDS = (
    *("room", "pit", "catwalk", *TALL, *LOW, "conveyor", "press", "radiation", "platform", "door", "exit"),
    *("start", "key", "charger", "lamp", "dark", "drone", "hint"),
)
KEYS = "circle", "triangle", "square"
GENERATORS = 3
DRONE_KINDS = "watcher", "sparker", "guardian"
LOOKS = "corridor", "hall", "store", "assembly", "boiler", "lab", "control"
WAYS = {"east": 1, "south": 1j, "west": -1, "north": -1j}
POWERED = [str(count) for count in range(1, GENERATORS + 1)]
"""The names of doors that generators open."""


def cell_of(place: Place) -> Cell:
    return floor(place.real), floor(place.imag)


def middle_of(thing: Thing) -> Place:
    return complex(thing.x + thing.w / 2, thing.y + thing.h / 2)


def centre_of(cell: Cell) -> Place:
    return complex(cell[0] + 0.5, cell[1] + 0.5)


def cells_of(thing: Thing, margin: int = 0) -> Iterator[Cell]:
    for y in range(round(thing.y) - margin, round(thing.y + thing.h) + margin):
        for x in range(round(thing.x) - margin, round(thing.x + thing.w) + margin):
            yield x, y


def within(thing: Thing, place: Place, margin: float = 0) -> bool:
    return -margin <= place.real - thing.x <= thing.w + margin and -margin <= place.imag - thing.y <= thing.h + margin


def _in_metres(thing: Thing, tile: float) -> Thing:
    route = [complex(x, y) / tile for x, y in thing.properties.get("points", [thing[:2]])]
    return Thing(
        thing.x / tile, thing.y / tile, thing.w / tile, thing.h / tile, thing.name, {**thing.properties, "route": route}
    )


class Factory:
    def __init__(self, name: str, tiled: dict[str, Any]) -> None:
        about = properties(tiled)
        self.name, self.title, self.position = name, str(about["title"]), int(about["position"])
        self.size: Cell = tiled["width"], tiled["height"]
        self.things = {
            kind: [_in_metres(each, tiled["tilewidth"]) for each in found]
            for kind, found in things(tiled, KINDS).items()
        }
        self.room_at = {cell: at for at, room in enumerate(self.things["room"]) for cell in cells_of(room)}
        self.heights = dict.fromkeys(self.room_at, FLOOR)
        """With every door shut. A cell that is not here is wall."""
        for kinds, height in ((("pit",), PIT), (("catwalk",), FLOOR), (LOW, CRATE), ((*TALL, "door"), WALL)):
            self.heights.update(
                (cell, height) for kind in kinds for each in self.things[kind] for cell in cells_of(each)
            )
        self.dark, self.radiation = (
            {cell for each in self.things[kind] for cell in cells_of(each)} for kind in ("dark", "radiation")
        )
        self.belts = {cell: WAYS[belt.name] for belt in self.things["conveyor"] for cell in cells_of(belt)}
        self._check()

    def _check(self) -> None:
        found = self.things
        if (len(found["start"]), len(found["exit"]), len(found["generator"])) != (1, 1, GENERATORS):
            raise ValueError(f"a factory needs one start, one exit and {GENERATORS} generators")
        for kind, names in (("key", KEYS), ("door", (*KEYS, *POWERED)), ("drone", DRONE_KINDS)):
            if any(each.name not in names for each in found[kind]):
                raise ValueError(f"each {kind} must be named one of {', '.join(names)}")
        for room in found["room"]:
            if (
                room.properties["look"] not in LOOKS
                or min(room.x, room.y) < 1
                or room.x + room.w >= self.size[0]
                or room.y + room.h >= self.size[1]
            ):
                raise ValueError(
                    f"the room at {room.x:g}, {room.y:g} must lie inside the map, with a look among {', '.join(LOOKS)}"
                )
        for kind in ("start", "key", "charger", "lamp", "drone"):
            for place in (place for each in found[kind] for place in each.properties["route"]):
                if self.heights.get(cell_of(place), WALL) == WALL and not (
                    kind == "lamp" and cell_of(place) in self.room_at
                ):
                    raise ValueError(f"the {kind} at {place.real:g}, {place.imag:g} is inside a wall")
