"""Packages that only a test or the benchmark needs, and whose own dependencies they do not."""

import tarfile

from web.builder import cache, toolchain
from web.builder.steps import NETWORK_ADVICE, run


def file_of(package, path):
    def fetch(entry):
        npm = toolchain.node("npm")
        run(npm, "pack", package, cwd=entry, env=toolchain.path_with(npm), advice=NETWORK_ADVICE)

    with tarfile.open(next(cache.cached("packs", cache.digest(package), fetch).glob("*.tgz"))) as archive:
        return archive.extractfile(f"package/{path}").read()
