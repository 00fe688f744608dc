"""How the build reports its progress, runs other programs and fails."""

import os
import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.markup import escape
from rich.status import Status

console = Console(highlight=False, soft_wrap=True)

NETWORK_ADVICE = "Check the network connection and run the command again. Finished steps are kept."
OUTPUT_TAIL_LINES = 25


class BuildError(Exception):
    """A failure that the user can act on: what went wrong, and what to do about it."""

    def __init__(self, problem: str, advice: str) -> None:
        super().__init__(f"{problem}\n{advice}")


@contextmanager
def step(title: str) -> Iterator[Status]:
    """Shows a spinner on a terminal, and a line at each end in a log."""
    started = time.monotonic()
    if not console.is_terminal:
        console.print(f"{escape(title)}...")
    with console.status(escape(title)) as status:
        yield status
    console.print(f"[green]done[/] {escape(title)} [dim]({time.monotonic() - started:.0f} s)[/]")


def run(
    *command: str | Path,
    advice: str,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    stdin: str = "",
) -> str:
    """Runs a program and returns what it printed. `env` is added to our own environment."""
    name = Path(command[0]).name
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise BuildError(f"Could not start {name}: {error.strerror}.", advice) from error
    if done.returncode:
        tail = "\n".join(line[:400] for line in (done.stdout + done.stderr).strip().splitlines()[-OUTPUT_TAIL_LINES:])
        raise BuildError(f"{name} failed with status {done.returncode}:\n{tail}", advice)
    return done.stdout
