"""`Services` in the page. Each call starts at once, while the press that asked for it still counts."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from typing import Any

from pyodide.ffi import JsException, create_proxy

from shared.saves.sync import Reply


async def _settled(promise: Awaitable[Any], convert: Callable[[Any], Any] = lambda value: value) -> Any:
    try:
        return convert(await promise)
    except JsException as error:
        raise OSError(str(error)) from None


class BrowserServices:
    def __init__(self, host: Any) -> None:
        self._host = host
        self._tasks: set[asyncio.Future[object]] = set()

    def setting(self, name: str) -> str | None:
        value: str | None = self._host.setting(name)
        return value

    def online(self) -> bool:
        return bool(self._host.online())

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        self._tasks.add(task := asyncio.ensure_future(work))
        task.add_done_callback(self._tasks.discard)

    def request(self, method: str, url: str, headers: Mapping[str, str], body: str | None) -> Awaitable[Reply]:
        return _settled(self._host.request(method, url, json.dumps(headers), body), lambda reply: Reply(*reply))

    def cipher(self, action: str, code: str, text: str) -> Awaitable[str]:
        return _settled(self._host.cipher(action, code, text))

    def pick_file(self, most_bytes: int) -> Awaitable[bytes | None]:
        return _settled(self._host.pickFile(most_bytes), lambda buffer: None if buffer is None else buffer.to_bytes())

    def copy(self, text: str) -> Awaitable[None]:
        return _settled(self._host.copy(text))

    def qr(self, text: str) -> Awaitable[str]:
        return _settled(self._host.qr(text))

    async def scan(self, heard: Callable[[str], str]) -> None:
        proxy = create_proxy(heard)
        try:
            await _settled(self._host.scan(proxy))
        finally:
            proxy.destroy()

    def changed(self) -> None:
        self._host.changed()

    def lms_state(self) -> str:
        return str(self._host.lmsState())

    def lms_report(self, report: str) -> None:
        self._host.lmsReport(report)
