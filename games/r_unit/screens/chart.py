"""The map of what has been explored, and the signs that float over the factory."""

from math import ceil

from games.r_unit.rules.factory import GENERATORS, Place, cell_of, middle_of
from games.r_unit.rules.world import World
from games.r_unit.screens.look import AMBER, BOLT, CYAN, GREEN, KEY_COLOURS, KEY_SHAPES, MIST, NIGHT, PLAIN, RED
from games.r_unit.screens.picture import Picture
from shared.draw import icons
from shared.draw.geometry import WHITE, Box, Colour, mix
from shared.draw.painter import Painter
from shared.maps.tiled import Thing

LARGEST_SCALE, SIGN = 9, 15


def paint_chart(painter: Painter, box: Box, world: World) -> None:
    things, room_at = world.things, world.factory.room_at
    rooms = [things["room"][number] for number in world.explored or [room_at[cell_of(world.robot.place)]]]
    left, top = min(room.x for room in rooms) - 3, min(room.y for room in rooms) - 3
    width, height = max(room.x + room.w for room in rooms) + 3 - left, max(room.y + room.h for room in rooms) + 3 - top
    scale = min(LARGEST_SCALE, box.w / width, box.h / height)
    sheet = box.centred(width * scale, height * scale)

    def placed(thing: Thing) -> Box:
        return Box(
            sheet.x + (thing.x - left) * scale, sheet.y + (thing.y - top) * scale, thing.w * scale, thing.h * scale
        )

    def known(kind: str) -> list[tuple[int, Thing]]:
        return [each for each in enumerate(things[kind]) if room_at.get(cell_of(middle_of(each[1]))) in world.explored]

    def sign(thing: Thing, shape: str, colour: Colour) -> None:
        painter.shape(icons.DOT, icons.VIEW, placed(thing).centred(SIGN + 6, SIGN + 6), NIGHT)
        painter.shape(shape, icons.VIEW, placed(thing).centred(SIGN, SIGN), colour)

    for room in things["room"]:  # The mouths of unexplored neighbours show where there is more to find.
        for other in rooms:
            if min((mouth := placed(room).within(placed(other).inset(-1.5 * scale)))[2:]) > scale:
                painter.box(mouth, mix(PLAIN.fill, NIGHT, 0.2))
    for room in rooms:
        painter.box(placed(room), mix(PLAIN.fill, MIST, 0.35 if room.name else 0.2))
    for kind, colour in (("pit", NIGHT), ("catwalk", MIST), ("radiation", mix(GREEN, NIGHT, 0.45))):
        for _, thing in known(kind):
            painter.box(placed(thing), colour)
    for number, door in known("door"):
        if number not in world.opened_at:
            sign(door, KEY_SHAPES.get(door.name, icons.LOCK), KEY_COLOURS.get(door.name, AMBER))
    for _, key in known("key"):
        if key.name not in world.keys:
            sign(key, KEY_SHAPES[key.name], KEY_COLOURS[key.name])
    for _, charger in known("charger"):
        painter.picture("emoji-1f50b", placed(charger).centred(SIGN, SIGN))
    for number, generator in known("generator"):
        sign(generator, BOLT, CYAN if number in world.running else RED)
    for _, way_out in known("exit"):
        sign(way_out, icons.STAR, GREEN)
    sign(Thing(world.robot.place.real, world.robot.place.imag, 0, 0, "", {}), icons.DOT, WHITE)


def paint_signs(painter: Painter, picture: Picture) -> None:
    world, near = picture.world, picture.staging.near

    def badge(place: Place, height: float, colour: Colour, text: str = "", shape: str = "") -> None:
        if picture.screen.holds(point := picture.on_screen(place, height)):
            box = Box(*point, 0, 0)
            painter.shape(icons.DOT, icons.VIEW, box.centred(*[40 if len(text) > 2 else 30] * 2), NIGHT, 0.8)
            if shape:
                painter.shape(shape, icons.VIEW, box.centred(19, 19), colour)
            else:
                painter.label(text, point, 13 if len(text) > 2 else 19, colour)

    for number, door in near["door"]:
        if number not in world.opened_at:
            badge(
                middle_of(door),
                1.8,
                KEY_COLOURS.get(door.name, AMBER),
                "" if door.name in KEY_SHAPES else f"⚙ {door.name}",
                KEY_SHAPES.get(door.name, ""),
            )
    for number, charger in near["charger"]:
        wait_s = ceil(world.charger_wait_s(number))
        badge(middle_of(charger), 2.3, MIST, f"{wait_s} s" if wait_s else "🔋")
    for _, way_out in near["exit"]:
        badge(middle_of(way_out), 1, GREEN if world.power == GENERATORS else MIST, "Saída")
    for drone in world.awake:
        if drone.hits_left and drone.state != "patrol":
            x, y = picture.on_screen(drone.place, 2.3)
            painter.label("!" if drone.state == "chase" else "?", (x, y), 24, RED if drone.state == "chase" else AMBER)
