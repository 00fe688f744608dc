"""The page's `localStorage`. Its other half is web/shell/storage.js."""

from typing import Any

from pyodide.ffi import JsException


class LocalStorage:
    def __init__(self, storage: Any) -> None:
        self._storage = storage

    def _call(self, method: str, *arguments: str) -> Any:
        try:
            return getattr(self._storage, method)(*arguments)
        except JsException as error:
            raise OSError(str(error)) from None

    def get(self, key: str) -> str | None:
        text: str | None = self._call("read", key)
        return text

    def set(self, key: str, text: str) -> None:
        self._call("write", key, text)

    def names(self) -> list[str]:
        return list(self._call("names"))
