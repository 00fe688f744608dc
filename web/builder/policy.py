"""Each page's Content-Security-Policy: its own origin, and the services that the site's owner has turned on."""

import base64
import hashlib
import re
from collections.abc import Iterable
from urllib.parse import urlsplit

INLINE_SCRIPT = re.compile(r'<script(?: type="module")?>(.*?)</script>', re.DOTALL)
PLACE = '<meta charset="utf-8">'


def with_policy(page: str, services: Iterable[str]) -> str:
    hashes = (
        base64.b64encode(hashlib.sha256(script.encode()).digest()).decode() for script in INLINE_SCRIPT.findall(page)
    )
    origins = sorted({f"{parts.scheme}://{parts.netloc}" for parts in map(urlsplit, services) if parts.netloc})
    sources = {
        "default-src": ["'self'"],
        # Emscripten links SDL's and zengl's own JavaScript with `eval`.
        "script-src": ["'self'", "'unsafe-eval'", *(f"'sha256-{each}'" for each in hashes)],
        "style-src": ["'self'", "'unsafe-inline'"],
        "connect-src": ["'self'", *origins],
        "base-uri": ["'self'"],
        "form-action": ["'none'"],
        "object-src": ["'none'"],
    }
    policy = "; ".join(" ".join([name, *allowed]) for name, allowed in sources.items())
    return page.replace(PLACE, f'{PLACE}\n<meta http-equiv="Content-Security-Policy" content="{policy}">', 1)
