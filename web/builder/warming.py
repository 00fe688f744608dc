"""A first build's slow parts, side by side: the compiler leaves cores idle, and pictures and sound can use them."""

import signal
import subprocess
import sys

from web.builder import cache, media, runtime, sources, toolchain
from web.builder.output import Output
from web.builder.project import find_games
from web.builder.steps import step


def prepare() -> None:
    if not any(cache.folder().glob(f"runtime/*/{cache.COMPLETE}")):
        sources.debian_mirror()  # On any other host, say so before anything starts.
        toolchain.npm_packages()
        # It only fills the cache. If it fails, the build meets the same fault and reports it.
        helper = subprocess.Popen(
            [sys.executable, "-m", __name__], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        try:
            runtime.compiled()
            with step("Preparing pictures, sound and models (once)"):
                helper.wait()
        finally:
            helper.send_signal(signal.SIGINT)
    runtime.compiled()
    toolchain.npm_packages()
    toolchain.python()


if __name__ == "__main__":
    for game in find_games():
        media.game_files(game, Output())
