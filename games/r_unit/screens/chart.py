"""The map of what has been explored, and the signs that float over the factory."""

from math import ceil

from games.r_unit.rules.factory import GENERATORS, Place, cell_of, middle_of
from games.r_unit.rules.world import World
from games.r_unit.screens.look import AMBER, BOLT, CYAN, GREEN, KEY_COLOURS, KEY_SHAPES, MIST, NIGHT, PLAIN, RED, STEEL
from games.r_unit.screens.picture import Picture
from shared.draw import icons
from shared.draw.geometry import WHITE, Box, Colour, mix
from shared.draw.painter import Painter
from shared.maps.tiled import Thing
from shared.ui.layout import Column, Row, grid
from shared.ui.panels import icon, picture
from shared.ui.text import Text
from shared.ui.widget import Widget

LARGEST_SCALE, SIGN, GRID = 18, 15, 28
MARKED = "key", "charger", "generator", "exit"


def legend(columns: int) -> Widget:
    signs = {
        "Você": picture("robot", (20, 22)),
        "Gerador": icon(BOLT, 20, RED),
        "Ativado": icon(BOLT, 20, CYAN),
        "Carga": Text("🔋", 16),
        "Porta": icon(icons.LOCK, 20, AMBER),
        "Chave": Row(*(icon(shape, 12, KEY_COLOURS[key]) for key, shape in KEY_SHAPES.items()), gap=0),
        "Saída": icon(icons.STAR, 20, GREEN),
    }
    rows = [Row(sign, Text(name, 13, MIST), gap=5, justify=0) for name, sign in signs.items()]
    return grid(*rows, columns=columns, gap=5) if columns > 1 else Column(*rows, gap=6)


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

    painter.box(box, NIGHT, 10)
    for across in range(GRID, int(box.w) - 8, GRID):
        painter.box(Box(box.x + across, box.y, 1, box.h), STEEL)
    for down in range(GRID, int(box.h) - 8, GRID):
        painter.box(Box(box.x, box.y + down, box.w, 1), STEEL)
    for room in rooms:
        painter.box(placed(room).inset(-2), MIST, 2)
    for room in things["room"]:  # The mouths of unexplored neighbours show where there is more to find.
        for other in rooms:
            if min((mouth := placed(room).within(placed(other).inset(-1.5 * scale)))[2:]) > scale:
                painter.box(mouth, PLAIN.fill)
    for room in rooms:
        painter.box(placed(room), mix(PLAIN.fill, MIST, 0.2 if room.name else 0.08))
    for kind, colour in (("pit", NIGHT), ("catwalk", MIST), ("radiation", mix(GREEN, NIGHT, 0.45))):
        for _, thing in known(kind):
            painter.box(placed(thing), colour)
    marked = [placed(thing).centred(SIGN, SIGN) for kind in MARKED for _, thing in known(kind)]
    for room in rooms:
        name, floor = painter.set(room.name, 12, True), placed(room)
        if room.name and name.width < (floor.w - 6) * painter.px and floor.h > 44:
            high = floor._replace(h=22).centred(name.width / painter.px + 6, 17)
            plates = high, high.moved(0, floor.h - 22)
            plate = min(plates, key=lambda plate: sum(min(plate.within(each)[2:]) > 0 for each in marked))
            painter.box(plate, NIGHT, 5, alpha=0.7)
            painter.text(name, plate, WHITE)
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
    here = placed(Thing(world.robot.place.real, world.robot.place.imag, 0, 0, "", {}))
    painter.shape(icons.DOT, icons.VIEW, here.centred(28, 28), CYAN)
    painter.picture("robot", here.centred(20.8, 32).moved(0, -3))


def paint_signs(painter: Painter, picture: Picture) -> None:
    world, near = picture.world, picture.staging.nearby.things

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
            painter.picture("alert" if drone.state == "chase" else "doubt", Box(x - 15, y - 17, 30, 30))
