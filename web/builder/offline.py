"""What makes the site installable and lets it work offline."""

import base64
import hashlib
import io
import json
from collections.abc import Collection, Mapping

from shared import family
from web.builder import cache
from web.builder.output import Output
from web.builder.pages import bundle_script
from web.builder.project import ART, Game

SKY, CREAM = "#bfe8f7", "#fff4dc"
MASKABLE_SHARE = 0.66
"""A launcher may cut away all but the middle 80%, as a circle."""


def icon(side: int, share: float, output: Output) -> str:
    def make() -> bytes:
        from PIL import Image

        from assets import pictures  # numpy is slow to import, and a warm build never needs it.

        drawing, file = pictures.load(ART / "icon.svg", round(side * share)), io.BytesIO()
        sheet = Image.new("RGBA", (side, side), (0, 0, 0, 0) if share == 1 else SKY)
        sheet.alpha_composite(drawing, ((side - drawing.width) // 2, (side - drawing.height) // 2))
        sheet.save(file, "PNG", optimize=True)
        return file.getvalue()

    return output.hashed(
        "files", f"icon-{side}.png", cache.cached_bytes("icons", cache.digest(ART / "icon.svg", side, share), make)
    )


def write_manifest(games: list[Game], output: Output) -> None:
    icons = [
        {"src": icon(side, share, output), "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for purpose, share in (("any", 1), ("maskable", MASKABLE_SHARE))
        for side in (192, 512)
    ]
    manifest = {
        "name": "Quintal",
        "description": "Jogos para brincar e aprender",
        "lang": "pt-BR",
        "start_url": "./",
        "scope": "./",
        "theme_color": SKY,
        "background_color": CREAM,
        "display": "standalone",
        "display_override": ["window-controls-overlay"],
        "icons": icons,
        "shortcuts": [
            {"name": game.manifest.title, "url": f"{game.manifest.slug}/", "icons": icons[:1]} for game in games
        ],
    }
    output.files["manifest.webmanifest"] = json.dumps(manifest, ensure_ascii=False).encode()


def write_inventory(titles: Mapping[str, Collection[str]], output: Output) -> str:
    """Lists each title's files, code first, and under "" all other hashed ones.

    The family's screens go with any game."""
    own = {url for urls in titles.values() for url in urls}
    rest = [url for url in output.files if url not in own and url.startswith(("files/", "code/", "runtime/"))]
    listed = {
        slug: [[url, output.wire(url)] for url in sorted(urls, key=lambda url: (url.startswith("files/"), url))]
        for slug, urls in {**titles, "": [*rest, *titles[family.MANIFEST.slug]]}.items()
    }
    return output.hashed("files", "inventory.json", json.dumps(listed, separators=(",", ":")).encode())


def write_worker(inventory: str, output: Output) -> None:
    hashes = {
        url: hashlib.sha256(content).digest()
        for url, content in output.files.items()
        if url.endswith((".html", ".webmanifest"))
    }
    pages = [
        {"url": url, "revision": each.hex()[:12], "integrity": f"sha256-{base64.b64encode(each).decode()}"}
        for url, each in hashes.items()
    ]
    script = bundle_script("worker.js", "--format=iife", '--define:process.env.NODE_ENV="production"')
    output.files["sw.js"] = f"self.BUILD={json.dumps({'pages': pages, 'inventory': inventory})};\n{script}".encode()
