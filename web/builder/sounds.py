"""A game's music and cues, rendered once from its scores."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from web.builder import cache
from web.builder.output import Output
from web.builder.project import ROOT, Game


def _write_tune(score: Path, entry: Path) -> None:
    from assets.sound.rendering import render_tune  # numpy is slow to import, and a warm build never needs it.

    tune = render_tune(score)
    (entry / "loop").write_text(json.dumps({"start_s": tune.loop_start_s, "length_s": tune.loop_s}))
    for number, stem in enumerate(tune.stems, 1):
        (entry / f"{score.stem}-{number}.mp3").write_bytes(stem)


def _write_cues(score: Path, entry: Path) -> None:
    from assets.sound.rendering import render_cues

    for name, content in render_cues(score).items():
        (entry / f"{name}.mp3").write_bytes(content)


def _rendered(scores: list[Path], write: Callable[[Path, Path], None]) -> list[Path]:
    return cache.cached_each("sounds", scores, write, *sorted((ROOT / "assets" / "sound").glob("*.py")))


def sound_index(game: Game, output: Output) -> dict[str, Any]:
    def files(folder: Path) -> dict[str, str]:
        return {file.stem: output.late(file.name, file.read_bytes())[0] for file in sorted(folder.glob("*.mp3"))}

    scores, cues = sorted(game.content.glob("music/*.toml")), game.content / "cues.toml"
    folders = _rendered(scores, _write_tune)
    tunes = {
        score.stem: {"stems": list(files(folder).values()), **json.loads((folder / "loop").read_bytes())}
        for score, folder in zip(scores, folders, strict=True)
    }
    return {"tunes": tunes, "cues": files(_rendered([cues], _write_cues)[0]) if cues.exists() else {}}
