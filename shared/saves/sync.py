"""Family sync, through the REST API of a Firebase Realtime Database. The database sees only ciphertext."""

import json
import os
from collections.abc import Awaitable, Mapping
from typing import Literal, NamedTuple, Protocol

from shared.saves import bundle, spelling
from shared.saves.fields import Latest
from shared.saves.profiles import every_profile
from shared.saves.store import Store

CODE = Latest("family", "")
"""Kept in the device's own document, so that no export or link holds it."""
CODE_LENGTH = 20
MOST_CHARACTERS = 2_000_000
"""The same as in web/firebase/database.rules.json."""
ATTEMPTS = 4

Outcome = Literal["synced", "unreachable", "refused", "absent", "unreadable", "too_large"]


class Reply(NamedTuple):
    status: int
    text: str
    etag: str


class Network(Protocol):
    """Each raises `OSError` when it fails or takes too long."""

    def request(self, method: str, url: str, headers: Mapping[str, str], body: str | None) -> Awaitable[Reply]: ...

    def cipher(self, action: Literal["locate", "seal", "unseal"], code: str, text: str) -> Awaitable[str]:
        """The address that a code stands for, or text encrypted or decrypted with its key."""


def new_code() -> str:
    return spelling.spell(int.from_bytes(os.urandom(16)), CODE_LENGTH)


def read_code(typed: str) -> str | None:
    code = spelling.tidy(typed)
    return code if len(code) == CODE_LENGTH and spelling.value_of(code) is not None else None


class Family:
    def __init__(self, store: Store, network: Network, database: str) -> None:
        self.store, self._network, self._database = store, network, database
        self._device = store.open("device")

    @property
    def code(self) -> str:
        return CODE.read(self._device)

    async def _address(self, code: str) -> str:
        return f"{self._database}/families/{await self._network.cipher('locate', code, '')}.json"

    async def _open(self, code: str, reply: Reply) -> bundle.Bundle | None:
        try:
            return bundle.parse(await self._network.cipher("unseal", code, json.loads(reply.text)[:MOST_CHARACTERS]))
        except (ValueError, TypeError, KeyError, OSError, RecursionError, bundle.Refused):
            return None

    async def _exchange(self, code: str, creating: bool) -> Outcome:
        """Reads, merges and writes, unless someone wrote in between. Doing it twice is the same as once."""
        address = await self._address(code)
        for _ in range(ATTEMPTS):
            reply = await self._network.request("GET", address, {"X-Firebase-ETag": "true"}, None)
            if reply.status != 200 or not reply.etag:
                return "refused" if reply.status in (401, 403, 404) else "unreachable"
            if (absent := reply.text.strip() == "null") and not creating:
                return "absent"
            if (theirs := {} if absent else await self._open(code, reply)) is None:
                return "unreadable"
            self.store.synchronise()
            bundle.absorb(self.store, theirs)
            ours = bundle.gather(every_profile(self.store))
            if ours == theirs and not absent:
                return "synced"
            sealed = await self._network.cipher("seal", code, text := bundle.dump(ours))
            if len(sealed) > MOST_CHARACTERS or len(text) > bundle.MOST_BYTES:
                return "too_large"
            reply = await self._network.request("PUT", address, {"if-match": reply.etag}, json.dumps(sealed))
            if reply.status != 412:
                return "synced" if reply.status == 200 else "refused" if reply.status in (401, 403) else "unreachable"
        return "unreachable"

    async def synchronise(self, code: str = "", creating: bool = False) -> Outcome:
        try:
            return await self._exchange(code or self.code, creating)
        except OSError:
            return "unreachable"

    async def enter(self, code: str | None) -> Outcome:
        """Joins the family with that code or, with None, starts one. A code that nobody has creates nothing."""
        chosen = code or new_code()
        outcome = await self.synchronise(chosen, creating=code is None)
        if outcome == "synced":
            self._keep(chosen)
        return outcome

    def _keep(self, code: str) -> None:
        CODE.write(self._device, code)
        self.store.flush()

    def leave(self) -> None:
        self._keep("")

    async def erase(self) -> Outcome:
        """Deletes the remote copy and leaves. Other devices then find nothing, and write nothing."""
        try:
            reply = await self._network.request("DELETE", await self._address(self.code), {}, None)
        except OSError:
            return "unreachable"
        if reply.status != 200:
            return "refused"
        self.leave()
        return "absent"
