"""Lines of sight, and ways from one cell to another."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from heapq import heappop, heappush
from math import inf

from games.r_unit.rules.factory import CRATE, FLOOR, PIT, WALL, Cell, Factory, Place, cell_of, cells_of, centre_of
from shared.maps.tiled import Thing

Heights = Mapping[Cell, float]
Steps = Callable[[Cell], Iterable[tuple[Cell, float]]]

SIDES = (1, 0), (0, 1), (-1, 0), (0, -1)
LONGEST_JUMP = 2
RADIATION_COST, CLIMB_COST, JUMP_COST, RIDE_COST = 9, 4, 3, 6


def clear_for(heights: Heights, start: Place, way: Place) -> float:
    """The share of `way` that can be seen along. Crates hide what is behind them, but not what is on them."""
    (x, y), last, dx, dy = cell_of(start), cell_of(start + way), way.real, way.imag
    next_x, each_x = ((x + (dx > 0) - start.real) / dx, abs(1 / dx)) if dx else (inf, inf)
    next_y, each_y = ((y + (dy > 0) - start.imag) / dy, abs(1 / dy)) if dy else (inf, inf)
    while (share := min(next_x, next_y)) < 1:
        if next_x < next_y:
            x, next_x = x + (1 if dx > 0 else -1), next_x + each_x
        else:
            y, next_y = y + (1 if dy > 0 else -1), next_y + each_y
        if heights.get((x, y), WALL) > (CRATE if (x, y) == last else FLOOR):
            return share
    return 1


def find_way(
    start: Cell, steps: Steps, arrived: Callable[[Cell], bool], toward: Place | None = None, most: float = inf
) -> list[Cell] | None:
    """The cheapest way, without its start. It gives up after looking at `most` cells."""
    came: dict[Cell, tuple[float, Cell]] = {start: (0, start)}
    waiting: list[tuple[float, float, Cell]] = [(0, 0, start)]
    while waiting and len(came) < most:
        _, spent, cell = heappop(waiting)
        if arrived(cell):
            way = []
            while cell != start:
                way.append(cell)
                cell = came[cell][1]
            return way[::-1]
        for other, cost in steps(cell) if spent <= came[cell][0] else ():
            if other not in came or spent + cost < came[other][0]:
                came[other] = spent + cost, cell
                left = 0 if toward is None else 1.3 * abs(centre_of(other) - toward)
                heappush(waiting, (spent + cost + left, spent + cost, other))
    return None


def flying(heights: Heights) -> Steps:
    return lambda cell: [
        (other, 1) for dx, dy in SIDES if heights.get(other := (cell[0] + dx, cell[1] + dy), WALL) <= FLOOR
    ]


def far_end(platform: Thing) -> Thing:
    return platform._replace(
        x=platform.x + platform.properties.get("east", 0), y=platform.y + platform.properties.get("south", 0)
    )


def quay(factory: Factory, berth: Thing) -> list[Cell]:
    """The floor from which a platform at that place is boarded."""
    beside = {(x + dx, y + dy) for x, y in cells_of(berth) for dx, dy in SIDES}
    return sorted(cell for cell in beside if factory.heights.get(cell) == FLOOR)


def rolling(factory: Factory, heights: Heights) -> Steps:
    """The robot's moves: rolling, climbing a crate, jumping a narrow pit, riding a platform."""
    rides: dict[Cell, list[Cell]] = {}
    for platform in factory.things["platform"]:
        near, far = quay(factory, platform), quay(factory, far_end(platform))
        for here, there in ((near, far), (far, near)):
            rides.update({cell: [*rides.get(cell, ()), *there] for cell in here})

    def steps(cell: Cell) -> Iterator[tuple[Cell, float]]:
        for dx, dy in SIDES:
            for far in range(1, LONGEST_JUMP + 2):
                height = heights.get(other := (cell[0] + dx * far, cell[1] + dy * far), WALL)
                if height == FLOOR or (height == CRATE and far == 1):
                    yield (
                        other,
                        far
                        + JUMP_COST * (far > 1)
                        + CLIMB_COST * height
                        + RADIATION_COST * (other in factory.radiation),
                    )
                if height != PIT:
                    break
        for other in rides.get(cell, ()):
            yield other, RIDE_COST + abs(centre_of(other) - centre_of(cell))

    return steps
