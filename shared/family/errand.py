"""A family screen that waits for the browser, and says how things went."""

from collections.abc import Awaitable, Callable

from shared.app.stage import Stage
from shared.family.look import ALERT, INK
from shared.family.page import Page
from shared.platform.services import Services
from shared.saves.bundle import Refused
from shared.saves.profiles import current_profile
from shared.ui.text import Text
from shared.ui.widget import Widget

NO_CAMERA = "Não deu para abrir a câmera. Permita o uso dela, ou digite ou cole o código."
NO_CLIPBOARD = "Não deu para copiar. Selecione o código e copie."


class Errand(Page):
    def __init__(self, stage: Stage, services: Services, back: Callable[[], None]) -> None:
        super().__init__(stage, back)
        self.services, self.store = services, stage.profile.store
        self.message, self.failed = "", False

    def tell(self, message: str, failed: bool = False) -> None:
        self.message, self.failed = message, failed
        self.stage.profile = current_profile(self.store)
        self.stage.platform.announce(message)
        self.stage.refresh()

    def run(self, work: Awaitable[str | None], failure: str) -> None:
        """`work` gives the message, if any. `failure` is for when the browser refuses."""

        async def report() -> None:
            try:
                self.tell(await work or "")
            except Refused as refusal:
                self.tell(f"{refusal} Nada foi alterado.", failed=True)
            except OSError:
                self.tell(failure, failed=True)

        self.services.spawn(report())

    def copy(self, text: str) -> None:
        copying = self.services.copy(text)

        async def copied() -> str:
            await copying
            return "Copiado."

        self.run(copied(), NO_CLIPBOARD)

    def note(self, otherwise: str = "") -> Widget:
        return Text(self.message or otherwise, 14, ALERT if self.failed else INK, bold=bool(self.message), stack=False)
