"""Whose progress this is. A first visit gets a profile at once, with no questions."""

import os
import unicodedata

from shared.saves.fields import Latest, Max
from shared.saves.store import Save, Store

DEVICE_ID = Latest("id", "")
CURRENT_PROFILE = Latest("profile", "")
NAME = Latest("name", "")
AVATAR = Latest("avatar", "🦊")
MODE = Latest("mode", "medio")
DELETED = Max("deleted")
JOINED_TO = Latest("joined_to", "")
"""The id of the profile that has taken this one in. It is always the lower of the two."""
NAME_LIMIT = 24
MOST_PROFILES = 60
UNNAMED = "Visitante"


def new_id() -> str:
    return os.urandom(8).hex()


def folded(text: str) -> str:
    """For searching and sorting: no accents, case or hyphens."""
    letters = unicodedata.normalize("NFD", text.casefold().replace("-", " "))
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())


class Profile:
    def __init__(self, store: Store, identity: str) -> None:
        self.store = store
        self.id = identity
        self.details = store.open(f"profile:{identity}")

    @property
    def local(self) -> Save:
        """What stays on this device, such as the mute."""
        return self.store.open(f"local:{self.id}")

    @property
    def name(self) -> str:
        return clean_name(NAME.read(self.details)) or UNNAMED

    @property
    def _saves_at(self) -> str:
        return f"save:{self.id}:"

    def save(self, name: str) -> Save:
        """This profile's document for a game, by its slug."""
        return self.store.open(self._saves_at + name)

    def saves(self) -> dict[str, Save]:
        return {name: self.save(name) for name in self.store.names(self._saves_at)}

    def choose(self) -> None:
        CURRENT_PROFILE.write(self.store.open("device"), self.id)

    def delete(self) -> None:
        """Empties its documents and leaves a tombstone, so that no other copy brings it back."""
        for each in [each for each in every_profile(self.store) if each.keeper().id == self.id] or [self]:
            for save in (*each.saves().values(), each.local, each.details):
                save.reset()
                self.store.forget_damaged(save.name)
            DELETED.offer(each.details, 1)

    def keeper(self) -> "Profile":
        """Itself, or the profile that it was joined to."""
        other = JOINED_TO.read(self.details)
        return Profile(self.store, other).keeper() if other.isalnum() and other < self.id else self

    @property
    def untouched(self) -> bool:
        """As a first visit makes it, with nothing played."""
        plain = self.details.document["fields"].keys() <= {NAME.name} and not NAME.read(self.details)
        return plain and not any(save.document["fields"] for save in self.saves().values())


def every_profile(store: Store) -> list[Profile]:
    """Tombstones and joined ones too."""
    return [Profile(store, identity) for identity in store.names("profile:")]


def all_profiles(store: Store) -> list[Profile]:
    known = (each for each in every_profile(store) if each.keeper() is each)
    return sorted((each for each in known if not DELETED.read(each.details)), key=lambda each: folded(each.name))


def new_profile(store: Store) -> Profile:
    profile = Profile(store, new_id())
    NAME.write(profile.details, "")
    return profile


def identify(store: Store) -> Save:
    """Gives the store this device's id. Returns the device's document."""
    device = store.open("device")
    store.device = DEVICE_ID.read(device) or new_id()
    if not DEVICE_ID.read(device):
        DEVICE_ID.write(device, store.device)
    return device


def current_profile(store: Store) -> Profile:
    device = identify(store)
    profile = Profile(store, CURRENT_PROFILE.read(device)).keeper()
    if not profile.id or DELETED.read(profile.details):
        profile = next(iter(all_profiles(store)), None) or new_profile(store)
        profile.choose()
    if not profile.details.document["fields"]:
        NAME.write(profile.details, "")
    store.flush()
    return profile


def clean_name(typed: str) -> str:
    """One form for each accent, single spaces, and nothing that cannot be shown or stored."""
    composed = unicodedata.normalize("NFC", " ".join(typed.split()))
    return "".join(letter for letter in composed if unicodedata.category(letter) not in ("Cc", "Cs"))[:NAME_LIMIT]
