"""The entry, in the browser and on the desktop: choose a game, run its loop."""

import contextlib
import gc
import importlib
import sys
from typing import Any

from shared.app.stage import Stage
from shared.platform.protocol import Platform
from shared.saves.profiles import AVATAR, current_profile
from shared.saves.store import Store, Trouble

NOTICES: dict[Trouble, str] = {
    "unavailable": "Dá para jogar, mas o progresso não está sendo guardado: "
    "o armazenamento deste navegador está bloqueado ou cheio.",
    "damaged": "Um progresso guardado estava danificado. Ele foi separado, e o jogo continua da última cópia boa.",
    "too_new": "Seu progresso é de uma versão mais nova do Quintal e não foi alterado. "
    "O que você jogar agora não está sendo guardado: recarregue a página.",
}


class Quintal:
    """Lives as long as the page or window, so progress held only in memory outlasts each game."""

    def __init__(self, platform: Platform) -> None:
        self.platform = platform
        self.store = Store(platform.storage, lambda trouble: platform.notify(NOTICES[trouble]))
        self._synced_writes = -1

    async def keep_in_step(self, only_news: bool) -> bool:
        """Family sync. The page calls it now and then, if the site has a database. Returns whether anything changed."""
        from shared.saves.sync import Family

        services, writes = self.platform.services, self.store.writes
        family = services and Family(self.store, services, services.setting("sync") or "")
        if not (services and family and family.code) or (only_news and writes == self._synced_writes):
            return False
        if await family.synchronise() == "synced":
            self._synced_writes = writes
        if changed := self.store.writes != writes:
            services.changed()
        return changed

    def player(self) -> tuple[str, str]:
        """The avatar and name of who is playing, for the hub."""
        self.store.synchronise()
        profile = current_profile(self.store)
        return AVATAR.read(profile.details), profile.name

    def warm_up(self, entry: str) -> None:
        """Does the part of a game's start that needs no player, while the hub is idle."""
        self.platform.renderer()
        importlib.import_module(entry.partition(":")[0])

    async def play(self, entry: str, files: str) -> None:
        """Runs a manifest's `entry` until the player leaves. `files` holds its fonts and picture index."""
        module, _, name = entry.partition(":")
        start = getattr(importlib.import_module(module), name)
        if self.platform.option("a") is None:
            self.store.synchronise()
            await start(Stage(self.platform, current_profile(self.store), files))
        else:
            manifest = sys.modules[module.rpartition(".")[0]].MANIFEST
            # Named as text, so that the build leaves it in an archive that only lesson links fetch.
            session = importlib.import_module("shared.classroom.session")
            await session.run(self.platform, self.store, files, manifest, start)
        gc.collect()  # A game's screens refer to one another, and would otherwise lie about for several more games.


def prepare(entry: str) -> bool:
    """Imports ahead of a snapshot of memory, and may not touch the page. Returns whether one can be taken."""
    importlib.import_module("shared.platform.browser")
    with contextlib.suppress(Exception):  # A broken game is reported when it is played.
        importlib.import_module(entry.partition(":")[0] or "shared.app.exits")
    gc.freeze()  # The collector then never walks these, which also lets it run before pygame is linked again.
    return "zengl" not in sys.modules  # Only pygame is linked again.


def in_browser(host: Any) -> Quintal:
    from shared.platform.browser import Browser

    return Quintal(Browser(host))


if __name__ == "__main__":
    from web.cli import run

    run(["play", *sys.argv[1:]])
