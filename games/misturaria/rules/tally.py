"""What a lesson counts in this game."""

from games.misturaria import MANIFEST
from games.misturaria.rules.lab import FOUND
from shared.saves.profiles import Profile


def tally(profile: Profile) -> tuple[int, int]:
    done = len(FOUND.read(profile.save(MANIFEST.slug)))
    return done, done
