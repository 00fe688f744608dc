"""Whose progress this is. A first visit gets a profile at once, with no questions."""

import os
import unicodedata

from shared.saves.fields import Latest
from shared.saves.store import Save, Store

DEVICE_ID = Latest("id", "")
CURRENT_PROFILE = Latest("profile", "")
NAME = Latest("name", "")
NAME_LIMIT = 24


def new_id() -> str:
    return os.urandom(8).hex()


class Profile:
    def __init__(self, store: Store, identity: str) -> None:
        self.store = store
        self.id = identity
        self.details = store.open(f"profile:{identity}")
        self.local = store.open(f"local:{identity}")
        """What stays on this device, such as the mute."""

    def save(self, name: str) -> Save:
        """This profile's document for a game, by its slug."""
        return self.store.open(f"save:{self.id}:{name}")


def current_profile(store: Store) -> Profile:
    device = store.open("device")
    store.device = DEVICE_ID.read(device) or new_id()
    if not DEVICE_ID.read(device):
        DEVICE_ID.write(device, store.device)
    if not CURRENT_PROFILE.read(device):
        # If only the device's own document was lost, its profile is still here.
        CURRENT_PROFILE.write(device, next(iter(store.names("profile:")), new_id()))
    profile = Profile(store, CURRENT_PROFILE.read(device))
    if not profile.details.document["fields"]:
        NAME.write(profile.details, "")
    store.flush()
    return profile


def clean_name(typed: str) -> str:
    """One form for each accent, single spaces, and nothing that cannot be shown or stored."""
    composed = unicodedata.normalize("NFC", " ".join(typed.split()))
    return "".join(letter for letter in composed if unicodedata.category(letter) not in ("Cc", "Cs"))[:NAME_LIMIT]
