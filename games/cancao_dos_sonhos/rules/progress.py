"""What is kept between visits: best times, notes found, and the run under way."""

from collections.abc import Sequence

from games.cancao_dos_sonhos.rules.kept import GENTLE, NOTES, RUN, best_time_of
from games.cancao_dos_sonhos.rules.level import Level
from games.cancao_dos_sonhos.rules.world import MOST_HEARTS, World
from shared.saves.fields import Min
from shared.saves.store import Save


def best_time(level: Level) -> Min:
    return best_time_of(level.name)


def notes_found(save: Save, level: Level) -> list[bool]:
    found = NOTES.read(save)
    return [f"{level.name}:{note.name}" in found for note in level.things["note"]]


def keep(save: Save, world: World) -> None:
    """Call it after any step in which something was won or lost."""
    level = world.level
    for at, note in enumerate(level.things["note"]):
        if ("note", at) in world.gone:
            NOTES.add(save, f"{level.name}:{note.name}")
    if world.won:
        best_time(level).offer(save, round(world.time_s, 1))
        RUN.write(save, {})
        return
    state = {"time_s": round(world.time_s, 1), "hearts": world.hearts, "checkpoint": world.checkpoint}
    gone = [f"{kind}:{at}" for kind, at in sorted(world.gone)]
    RUN.write(save, {"level": level.name, **state, "rescued": list(world.rescued), "gone": gone})


def resumed(save: Save, levels: Sequence[Level]) -> World | None:
    """The run under way, at its checkpoint. It takes only what the level still has, which may have been edited."""
    run = RUN.read(save)
    try:
        level = next(level for level in levels if level.name == run["level"])
        world, things = World(level, gentle=GENTLE.read(save)), level.things
        world.time_s, world.hearts = float(run["time_s"]), min(MOST_HEARTS, max(1, int(run["hearts"])))
        world.checkpoint = min(len(things["checkpoint"]) - 1, max(0, int(run["checkpoint"])))
        gone = [(kind, at) for kind in things for at in range(len(things[kind])) if f"{kind}:{at}" in run["gone"]]
        freed = [things["cage"][at].name for kind, at in gone if kind == "cage"]
        world.rescued = tuple(sorted(freed, key=[*run["rescued"], *freed].index))
    except (StopIteration, KeyError, TypeError, ValueError):
        return None
    for kind, at in gone:
        world.remove(kind, at)
    world.come_back(world.checkpoint_place())
    return world
