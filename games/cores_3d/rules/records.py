"""What is saved of each model. The gallery reads it without loading any 3D code."""

from typing import NamedTuple

from games.cores_3d import MANIFEST
from shared.saves.fields import Max, Set
from shared.saves.profiles import Profile
from shared.saves.store import Save

PAINTED = Set("painted")
"""The regions' keys, which outlive changes to the rest of the model."""
FINISHED = Max("finished")


class Model(NamedTuple):
    """What is known without fetching the page."""

    number: int
    title: str
    keys: list[str]


def save_of(profile: Profile, number: int) -> Save:
    return profile.save(f"{MANIFEST.slug}.{number}")


class Card(NamedTuple):
    """A model in the gallery. Its keys stay one string until they are needed."""

    number: int
    title: str
    keys: str

    @property
    def regions(self) -> int:
        return self.keys.count(" ") + 1

    def model(self) -> Model:
        return Model(self.number, self.title, self.keys.split())

    def painted(self, save: Save) -> int:
        saved = PAINTED.read(save)
        return len(saved.intersection(self.keys.split())) if saved else 0
