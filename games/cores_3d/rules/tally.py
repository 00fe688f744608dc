"""What a lesson counts in this game."""

from games.cores_3d import MANIFEST
from games.cores_3d.rules.records import FINISHED
from shared.saves.profiles import Profile


def tally(profile: Profile) -> tuple[int, int]:
    done = sum(FINISHED.read(save) for name, save in profile.saves().items() if name.startswith(MANIFEST.slug))
    return done, done
