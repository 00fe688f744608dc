"""What a lesson counts in this game."""

from games.cancao_dos_sonhos import MANIFEST
from shared.saves.profiles import Profile


def tally(profile: Profile) -> tuple[int, int]:
    done = len(profile.save(MANIFEST.slug).names("best:"))
    return done, done
