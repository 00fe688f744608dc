"""A game's fonts, pictures and data. It needs no compiler, so `quintal play` uses it on any system."""

import json
from collections.abc import Iterable, Mapping
from itertools import accumulate, pairwise, zip_longest
from pathlib import Path
from typing import Any

from assets import fonts
from shared.draw.markup import EMOJI, LETTERS, emoji_picture
from shared.family.avatars import AVATARS
from web.builder import cache, scanning, toolchain
from web.builder.output import Output
from web.builder.project import ROOT, Baked, Game, find_games
from web.builder.sounds import sound_index
from web.builder.steps import BuildError

PICTURES_PER_FILE = 12


def font(typeface: str, bold: bool, characters: Iterable[str], *, woff2: bool = False) -> bytes:
    source, extra = fonts.source(toolchain.npm_packages(), typeface, bold), sorted({*characters} - {*LETTERS})
    key = cache.digest(Path(fonts.__file__), source, LETTERS, extra, woff2)
    return cache.cached_bytes("fonts", key, lambda: fonts.subset(source, extra, woff2=woff2))


def emoji_source(emoji: str) -> Path:
    folder, code = (
        toolchain.npm_packages() / "@lobehub/fluent-emoji-3d/assets",
        "-".join(f"{ord(each):x}" for each in emoji),
    )
    for name in (f"{code}.webp", f"{code}-fe0f.webp", f"{code.removesuffix('-fe0f')}.webp"):
        if (folder / name).exists():
            return folder / name
    raise BuildError(f"The emoji set has no picture for U+{code.upper()}.", "Use another emoji, or draw it.")


def _render(source: Path, entry: Path) -> None:
    from assets import pictures  # numpy is slow to import, and a warm build never needs it.

    image = pictures.load(source)
    (entry / "aspect").write_text(f"{image.width / image.height:.4f}")
    for width, content in pictures.levels(image):
        (entry / f"{width}.webp").write_bytes(content)


def rendered(sources: Iterable[Path]) -> list[list[Path]]:
    """Each picture's levels, from the smallest, named by their widths."""
    folders = cache.cached_each("pictures", list(sources), _render, ROOT / "assets" / "pictures.py")
    return [sorted(folder.glob("*.webp"), key=lambda file: int(file.stem)) for folder in folders]


def picture_index(sources: dict[str, Path], output: Output) -> dict[str, Any]:
    return {
        name: {
            "aspect": float(files[0].with_name("aspect").read_text()),
            "levels": [[int(file.stem), *output.late(f"{name}-{file.name}", file.read_bytes())] for file in files],
        }
        for name, files in zip(sources, rendered(sources.values()), strict=True)
    }


def collection_index(sources: Mapping[str, Path], output: Output) -> dict[str, Any]:
    """A level here is its width, its file, that file's size, and where in the file it starts and ends."""
    index: dict[str, Any] = {name: {"aspect": 1, "levels": []} for name in sources}
    pictures = list(zip(sources, rendered(sources.values()), strict=True))
    for first in range(0, len(pictures), PICTURES_PER_FILE):
        names, levels = zip(*pictures[first : first + PICTURES_PER_FILE], strict=True)
        for files in zip_longest(*levels):
            contents = [(file or own[-1]).read_bytes() for file, own in zip(files, levels, strict=True)]
            shared = output.late(f"{names[0]}.bin", b"".join(contents))
            spans = pairwise(accumulate(map(len, contents), initial=0))
            for name, file, span in zip(names, files, spans, strict=True):
                index[name]["levels"] += [[int(file.stem), *shared, *span]] if file else []
    return index


def avatar_files(output: Output) -> dict[str, str]:
    """The address of each one's smallest picture. Not every system has an emoji font."""
    index = picture_index({emoji_picture(emoji): emoji_source(emoji) for emoji in AVATARS}, output)
    return {emoji: f"files/{index[emoji_picture(emoji)]['levels'][0][1]}" for emoji in AVATARS}


def player_text(game: Game, baked: Baked) -> str:
    """All the text that the game could show."""
    return "".join(scanning.strings(game.sources())) + baked.text


def first_files(typeface: str, baked: Baked, sounds: dict[str, Any], output: Output) -> dict[str, bytes]:
    """What `shared.draw.library` reads before the first screen. Everything else goes to `output`."""
    emoji = {emoji_picture(found): emoji_source(found) for found in sorted(set(EMOJI.findall(baked.text)))}
    index = {
        "pictures": picture_index({**baked.pictures, **emoji}, output) | collection_index(baked.collection, output),
        "late": {name: output.late(f"{name}.bin", content) for name, content in baked.late.items()},
        **sounds,
    }
    data = {"index": index, **baked.data}
    return {
        **{f"{name}.json": json.dumps(data[name], separators=(",", ":"), ensure_ascii=False).encode() for name in data},
        "regular.ttf": font(typeface, False, baked.text),
        "bold.ttf": font(typeface, True, baked.text),
    }


def game_files(game: Game, output: Output) -> dict[str, bytes]:
    baked = game.baked()
    carried = find_games() if ROOT / "shared/family/carrying.py" in game.sources() else [game]
    if numberings := {path: members for each in carried for path, members in each.baked().numberings.items()}:
        baked = baked._replace(
            late={**baked.late, "numberings": json.dumps(numberings, separators=(",", ":")).encode()}
        )
    art = {path.stem: path for path in sorted(game.art.glob("*.svg")) if path != game.cover}
    whole = baked._replace(pictures={**art, **baked.pictures}, text=player_text(game, baked))
    return first_files(game.manifest.typeface, whole, sound_index(game, output), output)
