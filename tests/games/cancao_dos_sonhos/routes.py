"""A recorded way to everything in each level, since finding one takes seconds and replaying it does not.

After changing a level or the physics, search again: python -m tests.games.cancao_dos_sonhos.routes
"""

import itertools
import json
import re
from pathlib import Path

from games.cancao_dos_sonhos.rules.hero import Intent
from games.cancao_dos_sonhos.rules.world import World
from tests.support.runner import LEVELS, playthrough

FILE = Path(__file__).with_suffix(".json")
"""Each word of a route is the buttons (< or >, Jump, Rise, Punch) and the number of steps that they last."""


def _word(intent, steps):
    down = intent.move < 0, intent.move > 0, intent.jump, intent.rise, intent.punch
    return f"{''.join(itertools.compress('<>JRP', down))}{steps}"


def recorded(name):
    for buttons, steps in re.findall(r"([<>JRP]*)(\d+)", json.loads(FILE.read_text()).get(name, "")):
        move = (">" in buttons) - ("<" in buttons)
        yield from [Intent(move, "J" in buttons, "R" in buttons, "P" in buttons)] * int(steps)


def record():
    routes = {}
    for name, level in sorted(LEVELS.items()):
        intents, _ = playthrough(World(level), ("cage", "heart", "note"))
        routes[name] = " ".join(_word(intent, len(list(same))) for intent, same in itertools.groupby(intents))
    FILE.write_text(json.dumps(routes, indent=2) + "\n")


if __name__ == "__main__":
    record()
