"""A screen that hands codes over, as a QR code and by the clipboard."""

import contextlib

from shared.app.stage import Stage
from shared.classroom.look import PLAIN, Blackboard
from shared.ui.buttons import Button
from shared.ui.qr import qr_code
from shared.ui.widget import Widget


class Handing(Blackboard):
    def __init__(self, stage: Stage) -> None:
        self.stage, self.services = stage, stage.platform.services
        self._modules, self._copying = "", ""

    def draw(self, text: str) -> None:
        """If that fails, the code is still there to be read."""
        services, self._modules = self.services, ""

        async def drawn() -> None:
            with contextlib.suppress(OSError):
                self._modules = await services.qr(text) if services else ""
            self.stage.refresh()

        if services:
            services.spawn(drawn())

    def picture(self, alt: str) -> Widget:
        return qr_code(self._modules, alt, 110)

    def copy_button(self, name: str, text: str) -> Widget | None:
        if (services := self.services) is None:
            return None

        def copy() -> None:
            copying = services.copy(text)

            async def copied() -> None:
                try:
                    await copying
                    self._copying = "Copiado"
                except OSError:
                    self._copying = "Anote à mão"
                self.stage.platform.announce(self._copying)
                self.stage.refresh()

            services.spawn(copied())

        return Button(self._copying or name, copy, PLAIN, key="copy", size=15, pad=8)
