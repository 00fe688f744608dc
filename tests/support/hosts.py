"""Loopback servers for the browser tests and the benchmark: Pages under a sub-path, with faults and a slow line."""

import asyncio
import json
import re
import threading
import time
from functools import partial
from pathlib import Path

from starlette.responses import HTMLResponse, Response

from web import hosting
from web.builder.policy import with_policy

SUB_PATH = "/escola/jogos/"


class Host:
    """`faults` maps a pattern of paths to "404", "429", "html", "cut", "stall" or "mistyped"."""

    def __init__(self, folder, bits_per_s=None, latency_s=0):
        self.pages = hosting.Pages(folder)
        self.bits_per_s, self.latency_s = bits_per_s, latency_s
        self.faults, self.extra_pages, self.requests, self.bytes_sent = {}, {}, [], 0
        self._line_free_at, self.mounts = 0, {}
        listener = hosting.listen(0, lan=False)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"
        self._server = hosting.server(self.app)
        self._server.config.interface, self._server.config.log_level = "asgi3", "critical"
        self._server.config.configure_logging()
        threading.Thread(target=self._server.run, args=([listener],), daemon=True).start()

    def close(self):
        self._server.should_exit = True

    def turn_on(self, **settings):
        """Gives the pages the settings that an owner would give to the build."""
        for page in Path(self.pages.directory).glob("*/index.html"):
            text = page.read_text().replace('"settings": {}', f'"settings": {json.dumps(settings)}')
            text = re.sub("<meta http-equiv[^>]*>", "", text)
            self.extra_pages[f"{SUB_PATH}{page.parent.name}/"] = with_policy(text, settings.values())

    def other_site(self, html):
        """Serves a page at `localhost`, which a browser takes for another site than 127.0.0.1."""
        self.extra_pages["/lms"] = html
        return f"http://localhost:{self.port}/lms"

    async def app(self, scope, receive, send):
        path = scope["path"]
        self.requests.append(path)
        await asyncio.sleep(self.latency_s)
        fault = next((fault for pattern, fault in self.faults.items() if re.search(pattern, path)), None)
        if mounted := next((app for start, app in self.mounts.items() if path.startswith(start)), None):
            return await mounted(scope, receive, partial(self._send_slowly, send) if self.bits_per_s else send)
        if path in self.extra_pages:
            app = HTMLResponse(self.extra_pages[path])
        elif fault in ("404", "429") or not path.startswith(SUB_PATH):
            app = HTMLResponse("<h1>Not here</h1>", 429 if fault == "429" else 404)
        elif fault == "html":
            app = Response("<h1>Wi-Fi login</h1>", headers={"cache-control": "max-age=600"}, media_type="text/html")
        else:
            app = self.pages

        async def relay(message):
            if message["type"] == "http.response.start":
                if fault == "mistyped":
                    kept = [header for header in message["headers"] if header[0] != b"content-type"]
                    added = [(b"content-type", b"application/octet-stream"), (b"x-content-type-options", b"nosniff")]
                    message = {**message, "headers": kept + added}
                await send(message)
            elif fault in ("cut", "stall"):
                await send({**message, "body": message["body"][: len(message["body"]) // 2], "more_body": True})
                while fault == "stall" and (await receive())["type"] != "http.disconnect":
                    pass
            else:
                await self._transmit(message["body"], send)

        return await app({**scope, "root_path": SUB_PATH.rstrip("/")}, receive, relay)

    async def _send_slowly(self, send, message):
        await (self._transmit(message["body"], send) if "body" in message else send(message))

    async def _transmit(self, body, send):
        """All connections share one line."""
        size = 16384 if self.bits_per_s else max(1, len(body))
        for start in range(0, len(body), size):
            chunk = body[start : start + size]
            if self.bits_per_s:
                # A late wake-up must not leave the line idle, so it may catch up a little.
                self._line_free_at = max(self._line_free_at, time.monotonic() - 0.02) + len(chunk) * 8 / self.bits_per_s
                await asyncio.sleep(self._line_free_at - time.monotonic())
            self.bytes_sent += len(chunk)
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
        await send({"type": "http.response.body", "body": b""})
