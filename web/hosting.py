"""Serves a built site as GitHub Pages does: gzip only, ten minutes of caching, no special headers."""

import errno
import gzip
import os
import socket
from functools import lru_cache
from pathlib import Path

import ifaddr
import uvicorn
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import NotModifiedResponse, StaticFiles
from starlette.types import ASGIApp, Scope

from web.builder.steps import BuildError

# Pages takes a file's type, and whether to compress it, from the mime-db package.
COMPRESSED_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "application/javascript; charset=utf-8",
    ".json": "application/json; charset=utf-8",
    ".webmanifest": "application/manifest+json; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".bin": "application/octet-stream",
}
OTHER_TYPES = {
    ".mp3": "audio/mpeg",
    ".png": "image/png",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


@lru_cache(maxsize=64)
def _gzipped(path: Path, version: str) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Pages(StaticFiles):
    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, html=True)

    async def get_response(self, path: str, scope: Scope) -> Response:
        try:
            return await super().get_response(path, scope)
        except HTTPException as refusal:
            return PlainTextResponse(refusal.detail, refusal.status_code)

    def file_response(
        self, full_path: "str | os.PathLike[str]", stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        path, request = Path(full_path), Headers(scope=scope)
        version = f'W/"{stat_result.st_mtime_ns:x}-{stat_result.st_size:x}"'
        headers = {
            "content-type": {**COMPRESSED_TYPES, **OTHER_TYPES}.get(path.suffix, "application/octet-stream"),
            "cache-control": "max-age=600",
            "access-control-allow-origin": "*",
            "vary": "Accept-Encoding",
            "etag": version,
        }
        if request.get("if-none-match") == version:
            return NotModifiedResponse(Headers(headers))
        if path.suffix in COMPRESSED_TYPES and "gzip" in request.get("accept-encoding", ""):
            return Response(_gzipped(path, version), status_code, {**headers, "content-encoding": "gzip"})
        return Response(path.read_bytes(), status_code, headers)


def listen(port: int, *, lan: bool) -> socket.socket:
    try:
        return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        cause = "another program is using it" if error.errno == errno.EADDRINUSE else os.strerror(error.errno or 0)
        raise BuildError(f"Could not listen on port {port}: {cause}.", "Choose another with --port.") from error


def lan_address() -> str:
    """This machine's address on its network. Homes and schools use 192.168 and 10; containers, mostly 172."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    reachable = [address for address in found if not address.startswith(("127.", "169.254."))]
    if not reachable:
        raise BuildError("This machine is on no network.", "Connect it, or leave out --lan.")
    return min(reachable, key=lambda address: (not address.startswith("192.168."), not address.startswith("10.")))


def server(app: ASGIApp) -> uvicorn.Server:
    return uvicorn.Server(
        uvicorn.Config(app, proxy_headers=False, log_level="warning", lifespan="off", timeout_graceful_shutdown=1)
    )
