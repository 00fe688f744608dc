"""The part of a factory that the camera can see. The rest, four fifths of its triangles, is not sent to the GPU."""

from games.r_unit.rules import machinery
from games.r_unit.rules.factory import Factory, Place
from games.r_unit.screens.building import Tint, fixed_instances
from shared.draw.geometry import Box, Colour, rgb
from shared.maps.tiled import Thing
from shared.scene3d.view import floats

SLACK_M = 1
"""How far the view moves before its contents are gathered again."""
CHANGING = "door", "key", "generator", "charger", "press", "exit"


def tint_of(colour: Colour) -> Tint:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255


class Lamp:
    def __init__(self, thing: Thing, factory: Factory) -> None:
        self.thing, self.place = thing, complex(thing.x, thing.y)
        self.room = factory.room_at[int(thing.x), int(thing.y)]
        x, y, w, h, *_ = factory.things["room"][self.room]
        self.bounds, self.reach = (x, y, x + w, y + h), thing.properties.get("reach", machinery.LAMP_REACH_M)
        self.tint = tint_of(rgb("#" + thing.properties.get("colour", "#ffe2a8")[-6:]))  # Tiled may write #aarrggbb.


class Nearby:
    def __init__(self, factory: Factory) -> None:
        self._factory = factory
        self._lamps = [Lamp(thing, factory) for thing in factory.things["lamp"]]
        self._fixed = {
            mesh: [(x, y, x + w, y + h, floats(instance)) for (x, y, w, h, _, _), instance in instances]
            for mesh, instances in fixed_instances(factory).items()
        }
        self.floor = Box(0, 0, 0, 0)
        """In metres. What stands outside it is left out."""
        self.fixed: dict[str, bytes] = {}
        self.things: dict[str, list[tuple[int, Thing]]] = {}
        self.lamps: list[Lamp] = []
        """Those that light the middle of the view most come first."""

    def most_fixed(self, mesh: str) -> int:
        return len(self._fixed.get(mesh, ()))

    def gather(self, seen: Box, middle: Place) -> None:
        if self.floor.contains(seen):
            return
        self.floor = left, top, width, height = seen.inset(-SLACK_M)
        right, bottom = left + width, top + height

        def meets(area: Thing, margin: float) -> bool:
            return left - area.w - margin < area.x < right + margin and top - area.h - margin < area.y < bottom + margin

        self.fixed = {
            mesh: b"".join(
                [
                    data
                    for west, north, east, south, data in instances
                    if west < right and east > left and north < bottom and south > top
                ]
            )
            for mesh, instances in self._fixed.items()
        }
        things = self._factory.things
        self.things = {kind: [each for each in enumerate(things[kind]) if meets(each[1], 1)] for kind in CHANGING}
        lamps = (lamp for lamp in self._lamps if meets(lamp.thing, lamp.reach / 2))
        self.lamps = sorted(lamps, key=lambda lamp: abs(lamp.place - middle) - lamp.reach)
