"""`quintal play`: prepares the games' files and runs them in a native window."""

import asyncio
import tempfile
from collections.abc import Mapping
from pathlib import Path

from platformdirs import user_data_path

from main import Quintal
from shared.app.desktop_hub import Hub
from shared.app.stage import Stage
from shared.platform.desktop import Desktop
from shared.platform.desktop_storage import FolderStorage
from shared.saves.profiles import current_profile
from web.builder import cache, media, toolchain
from web.builder.output import Output
from web.builder.project import Baked, Game
from web.builder.steps import step

HUB = "hub"
WINDOW_SIZE = 1100, 680


def prepare(games: list[Game], folder: Path) -> None:
    """Writes the pictures to `folder`/files, and each game's fonts and index to a folder of its slug."""
    output = Output()
    toolchain.npm_packages()
    with step("Preparing fonts, pictures and sound"):
        covers = {game.manifest.slug: game.cover for game in games}
        first = {game.manifest.slug: media.game_files(game, output) for game in games}
        hub = Baked(pictures=covers, text="".join(str(game.manifest) for game in games))
        first[HUB] = media.first_files("nunito", hub, {"tunes": {}, "cues": {}}, output)
        output.files.update({f"{slug}/{name}": data for slug in first for name, data in first[slug].items()})
        output.write(folder)


async def run(games: list[Game], first: Game | None, folder: Path, options: Mapping[str, str]) -> None:
    storage = FolderStorage(user_data_path("quintal", appauthor=False))
    desktop = Desktop(folder / "files", folder, storage, options, WINDOW_SIZE)
    quintal, manifest = Quintal(desktop), first.manifest if first else None
    while not desktop.closed:
        if manifest is None:
            stage = Stage(desktop, current_profile(quintal.store), str(folder / HUB))
            await stage.run(hub := Hub(stage, [game.manifest for game in games]))
            manifest = hub.chosen
        else:
            await quintal.play(manifest.entry, str(folder / manifest.slug))
            manifest = None


def play(games: list[Game], first: Game | None, options: Mapping[str, str]) -> None:
    cache.folder().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache.folder(), ignore_cleanup_errors=True) as folder:
        prepare(games, Path(folder))
        asyncio.run(run(games, first, Path(folder), options))
