"""Builds the whole site."""

import json
from pathlib import Path
from typing import Any

from web.builder import (
    archives,
    library,
    media,
    offline,
    runtime,
    school,
    settings,
    slimming,
    titles,
    toolchain,
    warming,
)
from web.builder.output import Output, SiteFile, previous_files
from web.builder.pages import bundle_script, templates_for, write_pages
from web.builder.policy import with_policy
from web.builder.project import Game, find_games, find_titles, shared_sources
from web.builder.steps import step

# The archives are zips, but GitHub Pages compresses by file type: it skips .zip and takes .bin.
ARCHIVE = ".bin"


def runtime_files(output: Output) -> dict[str, SiteFile]:
    """Nothing here depends on a game, so no game edit makes anyone download it again."""
    pyodide, first = slimming.pyodide(), library.at_start()
    loader = (pyodide / "pyodide.js").read_bytes().partition(b"//# sourceMappingURL")[0]
    contents = {
        "wasm": ("pyodide.wasm", (pyodide / "pyodide.asm.wasm").read_bytes()),
        "script": ("pyodide.js", (pyodide / "pyodide.asm.js").read_bytes() + b"\n" + loader),
        "library": (f"library{ARCHIVE}", archives.bytecode_zip(first)),
        "extras": (f"extras{ARCHIVE}", library.beyond(first, [])),
        "pygame": ("pygame.wasm", (runtime.compiled() / "site/pygame/base.so").read_bytes()),
    }
    return {role: output.download("runtime", name, content) for role, (name, content) in contents.items()}


def empty_lock() -> str:
    """Pyodide wants a package list at start, and ours is empty."""
    lock = json.loads((toolchain.npm_packages() / "pyodide" / "pyodide-lock.json").read_bytes())
    return json.dumps({"info": lock["info"], "packages": {}})


def pack_title(game: Game, common: dict[str, bytes], output: Output) -> tuple[dict[str, Any], str]:
    """What the shell must know of a title, and its page."""
    manifest, code = game.manifest, library.beyond(common, game.sources())
    native = {"zengl.so": (runtime.compiled() / "site/zengl.so").read_bytes()} if manifest.solid else {}
    archive, page = titles.pack(manifest, {"code.zip": code, **native, **media.game_files(game, output)})
    about = {name: getattr(manifest, name) for name in ("title", "entry", "solid", "background")}
    return {**about, "archive": output.download("code", f"{manifest.slug}{ARCHIVE}", archive)}, page


def build(out: Path) -> None:
    previous_files(out)  # Refuses a wrong folder or setting before the slow part.
    games, output, chosen = find_titles(), Output(), settings.read()
    warming.prepare()
    with step("Building the site") as status:
        core, sources = library.needed_by([]), shared_sources()
        common = {**library.needed_by(sources), **archives.read_sources(sources)}
        shared = library.beyond(core, sources)
        files = {**runtime_files(output), "shared": output.download("code", f"shared{ARCHIVE}", shared)}
        site: dict[str, Any] = {"runtime": files, "lock": empty_lock(), "settings": chosen, "games": {}}
        site["scanner"] = output.hashed("code", "scanner.js", bundle_script("scanner.js").encode())
        site["classroom"] = school.classroom_archive(common, output)
        site["teacher"] = school.teacher_archive(common, teacher := Output())
        pages, owned = {}, {"professor": teacher.files}
        for game in games:
            slug, own = game.manifest.slug, Output()
            status.update(f"Packing {game.manifest.title}")
            about, pages[slug] = pack_title(game, common, own)
            site["games"][slug] = {**about, "cover": output.hashed("files", f"{slug}.svg", game.cover.read_bytes())}
            output.files.update(own.files)
            owned[slug] = own.files
        site["avatars"] = media.avatar_files(output)
        templates = templates_for(games, site, output)
        templates.globals["touch_icon"] = offline.icon(180, 0.8, output)
        offline.write_manifest(find_games(), output)
        guide = school.guide(teacher)
        output.files.update(teacher.files)
        site["inventory"] = offline.write_inventory(owned, output)
        write_pages(templates, games, pages, output)
        school.write_pages(templates, guide, output)
        for url in (url for url in output.files if url.endswith(".html")):
            output.files[url] = with_policy(output.files[url].decode(), chosen.values()).encode()
        school.write_packages(games, owned, output)
        offline.write_worker(site["inventory"], output)
        output.files[".nojekyll"] = b""
        output.write(out)
