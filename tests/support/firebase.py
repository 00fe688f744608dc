"""A Realtime Database as its REST documentation describes it, under our rules. It has not met the real one."""

import hashlib
import json
import re

from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response

from shared.saves.sync import Reply


class Database:
    def __init__(self):
        self.data, self.fault = {}, None
        self.app = CORSMiddleware(
            self._app, allow_origins=["*"], allow_methods=["*"], allow_headers=["*"], expose_headers=["ETag"]
        )

    def _tag(self, path):
        return hashlib.sha1(self.data[path].encode()).hexdigest() if path in self.data else "null_etag"

    def answer(self, method, path, headers, body):
        headers = {name.lower(): value for name, value in headers.items()}
        if self.fault:
            return self.fault
        if not re.search(r"/families/[0-9a-f]{64}\.json$", path) or (body and not isinstance(json.loads(body), str)):
            return Reply(401, '{"error": "Permission denied"}', "")
        if headers.get("if-match", self._tag(path)) != self._tag(path):
            return Reply(412, self.data.get(path, "null"), self._tag(path))
        if method == "PUT":
            self.data[path] = body
        elif method == "DELETE":
            self.data.pop(path, None)
        return Reply(
            200, self.data.get(path, "null"), self._tag(path) if headers.get("x-firebase-etag") == "true" else ""
        )

    async def _app(self, scope, receive, send):
        request = Request(scope, receive)
        status, text, tag = self.answer(request.method, scope["path"], request.headers, (await request.body()).decode())
        await Response(text, status, {"ETag": tag} if tag else {})(scope, receive, send)
