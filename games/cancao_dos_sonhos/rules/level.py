"""A dream, as its Tiled map describes it. model.md lists the classes of object."""

from typing import Any, NamedTuple

from shared.maps.tiled import Thing, properties, things

POWERS = "double", "glide", "punch", "speed"
CREATURES = "spark", "moth", "bunny", "leaf"
SCENERIES = "forest", "clouds", "dunes", "cave", "fair"
KINDS = (
    *("ground", "rock", "platform", "river", "checkpoint", "portal", "hint", "heart", "cage", "note", "enemy"),
    *("puff", "wind", "thorns", "crystal", "bell", "gate"),
)
ENEMY_MARGIN = 24


class Patrol(NamedTuple):
    left: float
    right: float
    y: float
    start: float


class Level(NamedTuple):
    name: str
    title: str
    position: int
    scenery: str
    powers: int
    """How many of `POWERS` Gabriel starts with."""
    width: float
    bottom: float
    """Below this he has fallen."""
    things: dict[str, list[Thing]]
    patrols: list[Patrol]

    @property
    def portal(self) -> Thing:
        return self.things["portal"][0]


def _floor_under(x: float, y: float, floors: list[Thing], what: str) -> Thing:
    below = [floor for floor in floors if floor.x <= x <= floor.x + floor.w and floor.y >= y - 1]
    if not below:
        raise ValueError(f"the {what} at {x:g}, {y:g} has no ground or platform under it")
    return min(below, key=lambda floor: floor.y)


def _patrol(enemy: Thing, floors: list[Thing]) -> Patrol:
    floor = _floor_under(enemy.x, enemy.y, floors, "enemy")
    left = floor.x + ENEMY_MARGIN
    right = max(left + 1, floor.x + floor.w - ENEMY_MARGIN)
    return Patrol(left, right, floor.y, min(right, max(left, enemy.x)))


def _check(found: dict[str, list[Thing]], scenery: str, powers: int) -> None:
    if len(found["portal"]) != 1 or not found["checkpoint"]:
        raise ValueError("a level needs one portal and at least one checkpoint")
    if scenery not in SCENERIES:
        raise ValueError(f"the scenery is {scenery!r}, not one of {', '.join(SCENERIES)}")
    if not 0 <= powers <= len(POWERS) - len(found["cage"]):
        raise ValueError(f"its powers and cages add up to more than {len(POWERS)}")
    if any(cage.name not in CREATURES for cage in found["cage"]):
        raise ValueError(f"each cage must be named one of {', '.join(CREATURES)}")
    for bell in found["bell"]:
        if bell.properties["seconds"] <= 0 or bell.name not in [gate.name for gate in found["gate"]]:
            raise ValueError(f"the bell at {bell.x:g}, {bell.y:g} needs some seconds and the name of a gate")
    for point in found["checkpoint"]:
        _floor_under(point.x + point.w, point.y + point.h, found["ground"] + found["platform"], "checkpoint")


def read_level(name: str, tiled: dict[str, Any]) -> Level:
    about, found = properties(tiled), things(tiled, KINDS)
    _check(found, about["scenery"], about["powers"])
    patrols = [_patrol(enemy, found["ground"] + found["platform"]) for enemy in found["enemy"]]
    size = tiled["width"] * tiled["tilewidth"], tiled["height"] * tiled["tileheight"]
    return Level(name, about["title"], about["position"], about["scenery"], about["powers"], *size, found, patrols)
