"""An OpenAI-compatible endpoint on loopback, which says what a test tells it to."""

import asyncio
import json

from starlette.requests import Request
from starlette.responses import JSONResponse

from web.server import settings
from web.server.app import create_app

GOOD = {"name": "Peixe de sabão", "art": "🐟", "fact": "Ele nada no ar e solta bolhas quando ri."}
KEY = "sk-very-secret"


class Model:
    def __init__(self, host):
        self.reply, self.verdict, self.delay_s, self.asked = GOOD, {"adequado": True}, 0, []
        self.url, host.mounts["/v1"] = f"http://127.0.0.1:{host.port}/v1", self.app

    def server(self, **env):
        return create_app(
            settings.read(
                {"AI_BASE_URL": self.url, "AI_MODEL": "m", "AI_API_KEY": KEY, "AI_CLIENT_LIMIT": "999/hour", **env}
            )
        )

    async def app(self, scope, receive, send):
        """A number stands for an HTTP failure."""
        system, user = (await Request(scope, receive).json())["messages"]
        self.asked.append(user["content"])
        answer = self.verdict if "revisa" in system["content"] else self.reply
        await asyncio.sleep(self.delay_s)
        content = json.dumps(answer) if isinstance(answer, dict) else answer
        good = JSONResponse({"choices": [{"message": {"content": content}}]})
        await (JSONResponse({"error": KEY}, answer) if isinstance(answer, int) else good)(scope, receive, send)
