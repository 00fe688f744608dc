"""Renders the HTML pages. Each carries the whole shell inline, which saves a round trip at start."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jinja2

from web.builder import cache, media, toolchain
from web.builder.credits import credits
from web.builder.output import Output
from web.builder.project import ART, SHELL, Game
from web.builder.steps import run

BROWSERS = "chrome96,firefox100,safari15.4"
"""The oldest that pass check.js. They must at least parse the shell."""


def bundle(entry: str, *options: str) -> str:
    def make() -> bytes:
        esbuild = toolchain.npm_packages() / "esbuild/bin/esbuild"
        advice = "Correct the file named above and build again."
        return run(
            toolchain.node(),
            esbuild,
            SHELL / entry,
            "--minify",
            *options,
            env={"NODE_PATH": str(toolchain.npm_packages())},
            advice=advice,
        ).encode()

    key = cache.digest(entry, options, *toolchain.NPM_FILES, *sorted(SHELL.glob(f"*{Path(entry).suffix}")))
    return cache.cached_bytes("shell", key, make).decode().strip()


def bundle_script(entry: str, *options: str) -> str:
    return bundle(entry, "--bundle", f"--target={BROWSERS}", *(options or ["--format=esm"]))


def templates_for(games: list[Game], site: dict[str, Any], output: Output) -> jinja2.Environment:
    """It adds the files that pages refer to. `site` may still be filled in until a page is rendered."""
    manifests = [game.manifest for game in games]
    text = "".join([*(file.read_text("utf-8") for file in SHELL.iterdir()), *map(str, manifests)])
    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(SHELL), autoescape=True)
    templates.globals.update(
        site=site,
        games=[manifest for manifest in manifests if manifest.ages],
        covers={slug: game["cover"] for slug, game in site["games"].items()},
        art={path.stem: output.hashed("files", path.name, path.read_bytes()) for path in ART.glob("*.svg")},
        fonts={
            weight: output.hashed("files", f"nunito-{weight}.woff2", media.font("nunito", bold, text, woff2=True))
            for weight, bold in ((600, False), (900, True))
        },
        check=bundle("check.js", "--target=es5"),
        script=bundle_script("shell.js"),
        style=bundle("shell.css", "--bundle"),
    )
    return templates


def write_pages(
    templates: jinja2.Environment, games: list[Game], title_pages: Mapping[str, str], output: Output
) -> None:
    pages = {
        "index.html": templates.get_template("page.html").render(base="./"),
        "creditos/index.html": templates.get_template("credits.html").render(base="../", credits=credits()),
    }
    for manifest in (game.manifest for game in games):
        page = templates.from_string(title_pages[manifest.slug])
        pages[f"{manifest.slug}/index.html"] = page.render(base="../", game=manifest)
    output.files.update({url: page.strip().encode() for url, page in pages.items()})
