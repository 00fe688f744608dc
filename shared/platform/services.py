"""What only a browser offers, and takes time: the network, the camera, files and the clipboard."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Protocol

from shared.saves.sync import Network


class Services(Network, Protocol):
    """What is awaited raises `OSError` when the browser refuses or fails."""

    def setting(self, name: str) -> str | None:
        """An address that the site's owner gave to the build. No link can change it."""

    def online(self) -> bool: ...

    def spawn(self, work: Coroutine[Any, Any, object]) -> None: ...

    def pick_file(self, most_bytes: int) -> Awaitable[bytes | None]:
        """A longer file comes cut to one byte more."""

    def copy(self, text: str) -> Awaitable[None]: ...

    def qr(self, text: str) -> Awaitable[str]:
        """Rows of 0 and 1, with spaces between."""

    def scan(self, heard: Callable[[str], str]) -> Awaitable[None]:
        """Reads QR codes until `heard` answers with no text. Any other answer is shown as the progress."""

    def changed(self) -> None:
        """Tells the running game that saves have changed under it."""

    def lms_state(self) -> str:
        """What the LMS had stored for this pupil, where the `lms` option is set."""

    def lms_report(self, report: str) -> None: ...
