"""Puts the invention server where it will run: beside `quintal serve`, or in a folder for Vercel."""

import json
import os
import secrets
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_data_path
from starlette.types import ASGIApp, Receive, Scope, Send

from web.builder.output import Output
from web.builder.project import ROOT
from web.builder.steps import BuildError
from web.server import settings

ENDPOINT = "api/inventar"
LIBRARIES = "fastapi", "limits", "openai", "pydantic", "redis"
FUNCTION = """import os

from web.server import settings
from web.server.app import create_app

app = create_app(settings.read(os.environ))
"""


def _lasting_secret() -> str:
    """A local model has no key to sign with, and inventions must still mix after a restart."""
    path = user_data_path("quintal", appauthor=False, ensure_exists=True) / "signing-secret"
    if not path.exists():
        path.touch(0o600)
    if not path.read_text():
        path.write_text(secrets.token_hex())
    return path.read_text()


def inventions() -> ASGIApp | None:
    """The server, if the environment sets one up. The site that is built next will then use it."""
    if not settings.configured(os.environ):
        return None
    from web.server.app import create_app

    try:
        app = create_app(settings.read(os.environ, _lasting_secret()))
    except ValueError as error:
        raise BuildError(f"The AI settings are wrong: {error}.", "docs/inventions.md lists them.") from error
    os.environ.setdefault("QUINTAL_AI_URL", ENDPOINT)
    return app


def beside(site: ASGIApp, server: ASGIApp | None) -> ASGIApp:
    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        await (server if server and scope.get("path") == f"/{ENDPOINT}" else site)(scope, receive, send)

    return route


def write_for_vercel(out: Path, with_site: bool) -> None:
    output, sources = (
        Output(),
        ("web/__init__.py", "web/server/*.py", "web/server/*.txt", "games/misturaria/content/eras/*.toml"),
    )
    output.files = {
        path.relative_to(ROOT).as_posix(): path.read_bytes() for pattern in sources for path in ROOT.glob(pattern)
    }
    project = {
        "framework": None,
        "outputDirectory": "public",
        "functions": {f"{ENDPOINT}.py": {"maxDuration": 30, "excludeFiles": "public/**"}},
    }
    output.files |= {
        f"{ENDPOINT}.py": FUNCTION.encode(),
        "requirements.txt": "".join(f"{name}=={version(name)}\n" for name in LIBRARIES).encode(),
        "vercel.json": json.dumps(project, indent=2).encode(),
        "public/.keep": b"",
    }
    output.write(out)
    if with_site:
        from web.builder import site

        os.environ["QUINTAL_AI_URL"] = ENDPOINT
        site.build(out / "public")
