"""What moves or shines by the clock alone."""

from math import cos, pi

from games.r_unit.rules.factory import Factory, Place, cell_of, middle_of
from games.r_unit.rules.ways import far_end
from shared.maps.tiled import Thing

PLATFORM_M_PER_S, DOCKED_S = 2.0, 1.4
PRESS_CYCLE_S, PRESS_LIFT_M = 3.6, 2.3
PRESS_DROPS_AT_S, PRESS_LANDS_AT_S, PRESS_RISES_AT_S = 2.3, 2.45, 2.9
AMBIENT = 0.08, 0.16, 0.26, 0.38
"""The light everywhere, by the number of generators running."""
LAMP_REACH_M = 5.5


def platform_at(platform: Thing, time_s: float) -> Thing:
    way = middle_of(far_end(platform)) - middle_of(platform)
    travel_s = max(0.1, abs(way) / PLATFORM_M_PER_S)
    returning, since_s = divmod(time_s % (2 * (travel_s + DOCKED_S)), travel_s + DOCKED_S)
    share = (1 - cos(pi * max(0, since_s - DOCKED_S) / travel_s)) / 2
    way *= 1 - share if returning else share
    return platform._replace(x=platform.x + way.real, y=platform.y + way.imag)


def press_phase_s(press: Thing, time_s: float) -> float:
    return float(time_s + press.properties.get("delay", 0)) % PRESS_CYCLE_S


def press_height(press: Thing, time_s: float) -> float:
    phase_s = press_phase_s(press, time_s)
    dropped = (phase_s - PRESS_DROPS_AT_S) / (PRESS_LANDS_AT_S - PRESS_DROPS_AT_S)
    risen = (phase_s - PRESS_RISES_AT_S) / (PRESS_CYCLE_S - PRESS_RISES_AT_S)
    return PRESS_LIFT_M * min(1, max(0, 1 - dropped, risen))


def lamp_is_on(lamp: Thing, power: int) -> bool:
    return bool(lamp.properties.get("power", 0) <= power)


def light_at(factory: Factory, place: Place, power: int) -> float:
    """A lamp lights its own room. Flicker is left out, so that hiding never depends on luck."""
    if (cell := cell_of(place)) in factory.dark:
        return 0
    room, light = factory.room_at.get(cell), AMBIENT[power]
    for lamp in factory.things["lamp"]:
        near = 1 - abs(complex(lamp.x, lamp.y) - place) / lamp.properties.get("reach", LAMP_REACH_M)
        if near > 0 and lamp_is_on(lamp, power) and factory.room_at[int(lamp.x), int(lamp.y)] == room:
            light += near
    return light
