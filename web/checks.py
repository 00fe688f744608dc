"""`quintal test` and `quintal bench`: install what they need, then run it. Both need a checkout."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from web.builder import toolchain, warming
from web.builder.project import ROOT, WEB
from web.builder.steps import BuildError, console, run, step

ALL_BROWSERS = "--all-browsers"
OTHER_BROWSERS = {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
"""Programs, and their Debian packages."""


def chromium() -> str | None:
    return os.environ.get("QUINTAL_CHROMIUM") or shutil.which("chromium")


def install(packages: list[str], advice: str) -> None:
    sudo, names = [] if os.geteuid() == 0 else ["sudo"], ", ".join(packages)
    console.print(f"The browser tests need Debian's {names}, which apt will now install.")
    with step(f"Installing {names}"):
        run(*sudo, "apt-get", "update", advice=advice)
        run(*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", *packages, advice=advice)


def prepare() -> None:
    if not (ROOT / "tests").is_dir() or find_spec("pytest") is None:
        raise BuildError("The checks are not part of an installed Quintal.", "Use ./build.sh in a checkout.")
    if chromium() is None:
        install(["chromium"], "Install Chromium yourself, or name a Chrome in QUINTAL_CHROMIUM.")
    warming.prepare()


def linters() -> dict[str, tuple[Path, list[str | Path]]]:
    """Each one's working folder and command."""
    python, node, packages = sys.executable, toolchain.node(), toolchain.npm_packages(dev=True)
    actionlint = toolchain.program(toolchain.conda("actionlint", "actionlint"), "actionlint")
    return {
        "ruff": (ROOT, [python, "-m", "ruff", "check"]),
        "ruff format": (ROOT, [python, "-m", "ruff", "format", "--check"]),
        "mypy": (ROOT, [python, "-m", "mypy"]),
        "import-linter": (ROOT, [Path(python).with_name("lint-imports")]),
        "Biome": (WEB, [node, packages / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"]),
        "tsc": (WEB, [node, packages / "typescript/bin/tsc"]),
        "actionlint": (ROOT, [actionlint, *ROOT.glob(".github/workflows/*.yml")]),
    }


def test(given: list[str]) -> int:
    """With arguments for pytest, runs only that."""
    prepare()
    pytest_arguments, left_out = [each for each in given if each != ALL_BROWSERS], "not long and not endurance"
    if ALL_BROWSERS not in given:
        left_out += " and not other_browsers"
    elif missing := [package for program, package in OTHER_BROWSERS.items() if not shutil.which(program)]:
        install(missing, "Install those packages yourself.")
    failed = []
    for name, (folder, command) in ({} if pytest_arguments else linters()).items():
        console.print(f"[bold]{name}[/]")
        if subprocess.call(command, cwd=folder):
            failed.append(name)
    arguments = ["-m", left_out, *(pytest_arguments or ["--numprocesses=2", "--dist=worksteal"])]  # A later -m wins.
    status = subprocess.call([sys.executable, "-m", "pytest", *arguments], cwd=ROOT)
    if failed:
        console.print(f"[red]Failed:[/] {', '.join(failed)}")
    return status or len(failed)


def bench(arguments: list[str]) -> int:
    prepare()
    return subprocess.call([sys.executable, "-m", "tests.bench", *arguments], cwd=ROOT)
