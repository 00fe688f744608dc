"""The C sources of the browser runtime, pinned by version and sha256."""

import os
import shutil
import tarfile
from pathlib import Path
from typing import NamedTuple

from web.builder import cache
from web.builder.steps import NETWORK_ADVICE, BuildError, run

APT_HELPER = Path("/usr/lib/apt/apt-helper")
NEEDS_DEBIAN = (
    "Compiling the browser runtime needs a Debian host. Elsewhere, open the project in its dev container "
    "(.devcontainer/), or let GitHub build it (docs/hosting.md). `quintal play` needs no compiling."
)


class Source(NamedTuple):
    name: str
    version: str
    sha256: str
    licence: str
    licence_file: str
    debian_file: str | None = None
    """Its path under Debian 13's pool/main. The sources without one are sdists on PyPI."""


SOURCES = (
    Source(
        "pygame-ce",
        "2.5.9",
        "3c5fc2def54d7efa57cdbfb8ab00db8f36625d3fc24240aa25798bdaab04b1d0",
        "LGPL-2.1-or-later",
        "docs/LGPL.txt",
    ),
    Source("zengl", "2.7.3", "1c748c90989e9989dc256b0c3a70e53d271a4aba7546f42221c0f21227e17d9c", "MIT", "LICENSE"),
    Source(
        "SDL2",
        "2.32.4",
        "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
        "Zlib",
        "LICENSE.txt",
        "libs/libsdl2/libsdl2_2.32.4+dfsg.orig.tar.gz",
    ),
    Source(
        "SDL2_image",
        "2.8.8",
        "3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759",
        "Zlib",
        "LICENSE.txt",
        "libs/libsdl2-image/libsdl2-image_2.8.8+dfsg.orig.tar.gz",
    ),
    Source(
        "SDL2_mixer",
        "2.8.1",
        "8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4",
        "Zlib",
        "LICENSE.txt",
        "libs/libsdl2-mixer/libsdl2-mixer_2.8.1+dfsg.orig.tar.gz",
    ),
    Source(
        "SDL2_ttf",
        "2.24.0",
        "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8",
        "Zlib",
        "LICENSE.txt",
        "libs/libsdl2-ttf/libsdl2-ttf_2.24.0+dfsg.orig.tar.gz",
    ),
    Source(
        "FreeType",
        "2.13.3",
        "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de",
        "FTL",
        "docs/FTL.TXT",
        "f/freetype/freetype_2.13.3+dfsg.orig.tar.xz",
    ),
    Source(
        "libwebp",
        "1.5.0",
        "7d6fab70cf844bf6769077bd5d7a74893f8ffd4dfb42861745750c63c2a5c92c",
        "BSD-3-Clause",
        "COPYING",
        "libw/libwebp/libwebp_1.5.0.orig.tar.gz",
    ),
)


def debian_mirror() -> str:
    """The archive that this machine's apt uses for Debian itself."""
    if not (shutil.which("apt-get") and APT_HELPER.exists()):
        raise BuildError("This machine has no apt.", NEEDS_DEBIAN)
    listed = run("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)", advice=NEEDS_DEBIAN)
    for uri in listed.split():
        if uri.endswith(("/debian/", "/debian.list/")):  # The second is the mirror list of cloud images.
            return uri
    raise BuildError("This machine's apt lists no Debian archive.", NEEDS_DEBIAN)


def download_sdist(source: Source, target: Path) -> None:
    """`pip download` would configure a native build just to read the sdist's metadata."""
    from unearth import PackageFinder

    index = os.environ.get("PIP_INDEX_URL")
    finder = PackageFinder(index_urls=[index] if index else [], no_binary=[source.name])
    try:
        found = finder.find_best_match(f"{source.name}=={source.version}").best
        if found is None:
            raise LookupError("the package index does not list it")
        finder.download(found.link, target.parent, hashes={"sha256": [source.sha256]}).rename(target)
    except Exception as error:  # Network, index and hash errors share no base class.
        raise BuildError(f"Could not download {source.name} {source.version}: {error}", NETWORK_ADVICE) from error


def download(source: Source) -> Path:
    """The source's archive, checked against its sha256."""

    def make(entry: Path) -> None:
        if source.debian_file is None:
            download_sdist(source, entry / "archive")
            return
        url = f"{debian_mirror()}pool/main/{source.debian_file}"
        options = ["-o", "APT::Sandbox::User=root", "-o", "Acquire::Retries=3"]
        advice = f"That was the download of {source.name} {source.version}. {NETWORK_ADVICE}"
        run(APT_HELPER, *options, "download-file", url, entry / "archive", f"SHA256:{source.sha256}", advice=advice)

    return cache.cached("sources", source.sha256[:12], make) / "archive"


def unpack(source: Source, into: Path) -> Path:
    """Returns the top folder of the unpacked source."""
    folder = into / source.name
    with tarfile.open(download(source)) as archive:
        archive.extraction_filter = getattr(tarfile, "tar_filter", None)  # Debian 12's Python has no filters.
        archive.extractall(folder)
    (top,) = folder.iterdir()
    return top
