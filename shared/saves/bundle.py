"""Profiles on their way to another device: by file, by code or by sync. Arriving is always a merge."""

import json
import re
from collections.abc import Iterable

from shared.saves import document
from shared.saves.document import Document
from shared.saves.profiles import (
    AVATAR,
    DELETED,
    JOINED_TO,
    MODE,
    MOST_PROFILES,
    NAME,
    Profile,
    all_profiles,
    every_profile,
    new_id,
)
from shared.saves.store import Store

Bundle = dict[str, Document]
"""Documents by their names."""

MOST_BYTES = 8_000_000
NAMES = re.compile(r"profile:[0-9a-f]{16}|save:[0-9a-f]{16}:[a-z0-9.-]{1,40}")


class Refused(Exception):
    """Nothing was changed. Its text tells the family why."""


class Newer(Refused):
    """A later build wrote it."""


def gather(profiles: Iterable[Profile]) -> Bundle:
    saves = (save for each in profiles if not each.untouched for save in (each.details, *each.saves().values()))
    return {save.name: save.document for save in saves if save.document != document.empty()}


def dump(bundle: Bundle) -> str:
    return document.dump({"quintal": document.FORMAT, "documents": bundle})


def checked(documents: object) -> Bundle:
    try:
        if not isinstance(documents, dict) or not all(map(NAMES.fullmatch, documents)):
            raise document.Damaged("not documents by name")
        if any(f"profile:{name.split(':')[1]}" not in documents for name in documents):
            raise document.Damaged("a save with no profile")
        return {name: document.parse(json.dumps(each)) for name, each in documents.items()}
    except document.TooNew:
        raise Newer(
            "Esse progresso é de uma versão mais nova do Quintal. Recarregue a página e tente de novo."
        ) from None
    except (ValueError, RecursionError):
        raise Refused("Esse progresso está danificado.") from None


def parse(content: bytes | str) -> Bundle:
    if len(content) > MOST_BYTES:
        raise Refused(f"Esse arquivo é grande demais: o limite é {MOST_BYTES // 10**6} MB.")
    try:
        whole = json.loads(content)
    except (ValueError, RecursionError):
        raise Refused("Esse arquivo está incompleto, ou não é um progresso do Quintal.") from None
    if not isinstance(whole, dict) or "quintal" not in whole:
        raise Refused("Esse arquivo não é um progresso do Quintal.")
    return checked(whole.get("documents"))


def _carry_over(joined: Profile, keeper: Profile) -> None:
    """Its counters get their own keys, since both profiles may have counted on one device. It can be done again."""
    for name, save in joined.saves().items():
        fields = {
            field: {**entry, "value": {f"{device}+{joined.id[:6]}": count for device, count in entry["value"].items()}}
            if entry["kind"] == "counter"
            else entry
            for field, entry in save.document["fields"].items()
            if "value" in entry
        }
        theirs = keeper.save(name).document
        lives = {
            field: {**entry, "life": theirs["fields"].get(field, entry)["life"]} for field, entry in fields.items()
        }
        keeper.save(name).take_in({**document.empty(theirs["epoch"]), "fields": lives})


def _settle(store: Store) -> None:
    for profile in every_profile(store):
        keeper = profile.keeper()
        if DELETED.read(keeper.details):  # Another device may have played on before it heard.
            for save in (save for save in profile.saves().values() if save.document["fields"]):
                save.reset()
        elif keeper is not profile:
            _carry_over(profile, keeper)
    if not all(each.untouched for each in all_profiles(store)):
        for profile in (each for each in all_profiles(store) if each.untouched):
            profile.delete()
    store.flush()


def absorb(store: Store, bundle: Bundle) -> None:
    for name, each in bundle.items():
        store.open(name).take_in(each)
    if bundle:
        _settle(store)


def restore(store: Store, bundle: Bundle) -> list[Profile]:
    """For a file or code that someone chose to bring. What was deleted here comes back as a new profile."""
    arriving = [name.removeprefix("profile:") for name in bundle if name.startswith("profile:")]
    if not arriving:
        raise Refused("Não há nenhum progresso aí.")
    here = [each.id for each in all_profiles(store) if not each.untouched]
    if len({*here, *arriving}) > MOST_PROFILES:
        raise Refused(f"Não cabe: este aparelho ficaria com mais de {MOST_PROFILES} perfis.")
    ids = {each: new_id() if DELETED.read(Profile(store, each).keeper().details) else each for each in arriving}
    absorb(store, {name.replace(old := name.split(":")[1], ids[old], 1): each for name, each in bundle.items()})
    return [Profile(store, each).keeper() for each in ids.values()]


def join(kept: Profile, other: Profile) -> Profile:
    """Makes one profile of two, under the name of `kept`. Progress that either makes elsewhere still arrives."""
    keeper, joined = sorted((kept, other), key=lambda each: each.id)
    for field in (NAME, AVATAR, MODE):
        field.write(keeper.details, field.read(kept.details))
    JOINED_TO.write(joined.details, keeper.id)
    _settle(kept.store)
    return keeper
