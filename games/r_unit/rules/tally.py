"""What a lesson counts in this game."""

from games.r_unit import MANIFEST
from games.r_unit.rules.factory import GENERATORS
from games.r_unit.rules.records import RUN
from shared.saves.profiles import Profile


def tally(profile: Profile) -> tuple[int, int]:
    save = profile.save(MANIFEST.slug)
    finished, run = {name.partition(":")[0] for name in save.names("best:")}, RUN.read(save)
    done = GENERATORS * len(finished) + (0 if run.get("factory") in finished else len(run.get("running", ())))
    return done, done
