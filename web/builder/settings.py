"""The outside services that a site's owner may turn on. With none set, the site contacts no other origin."""

import os
from urllib.parse import urlsplit

from web.builder.steps import BuildError

VARIABLES = {"sync": "QUINTAL_SYNC_URL", "ai": "QUINTAL_AI_URL"}
LOOPBACK = "localhost", "127.0.0.1"


def read() -> dict[str, str]:
    found = {name: os.environ.get(variable, "").strip().rstrip("/") for name, variable in VARIABLES.items()}
    for name, address in found.items():
        parts = urlsplit(address)
        secure = (parts.scheme == "https" and parts.hostname) or (parts.scheme == "http" and parts.hostname in LOOPBACK)
        beside = name == "ai" and not parts.scheme and not parts.netloc
        if address and (not (secure or beside) or parts.query or parts.username):
            raise BuildError(
                f"{VARIABLES[name]} must be an https:// address with no query or password.", "Correct it, or unset it."
            )
    return {name: address for name, address in found.items() if address}
