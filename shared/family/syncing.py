"""Turning family sync on and off."""

from collections.abc import Awaitable
from functools import partial

from shared.family.errand import NO_CAMERA, Errand
from shared.family.gate import Gate
from shared.family.look import INK, MAIN, PLAIN, WARY, form, is_roomy
from shared.saves import spelling
from shared.saves.bundle import Refused
from shared.saves.sync import CODE_LENGTH, Family, Outcome, read_code
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Row, grid
from shared.ui.qr import qr_code
from shared.ui.text import LEFT, Text
from shared.ui.typed import TextField
from shared.ui.widget import Widget

ABOUT = (
    "Perfis e progresso vão, cifrados, para o banco de dados de quem mantém este site. "
    "Só quem tem o código consegue ler."
)
WAIT = "Um momento…"
TROUBLES: dict[Outcome, str] = {
    "unreachable": "Não deu para falar com o serviço. Confira a internet.",
    "refused": "O serviço recusou o pedido. Avise quem mantém este site.",
    "absent": "Não existe família com esse código. Confira, ou crie uma nova.",
    "unreadable": "A cópia da família está ilegível ou é de uma versão mais nova. Recarregue a página.",
    "too_large": "O progresso passou do tamanho que o serviço aceita.",
}


class Syncing(Errand):
    typed = drawn = ""

    def enter(self) -> None:
        self.family = Family(self.store, self.services, self.services.setting("sync") or "")
        if self.family.code and not self.drawn:
            self.attempt(self.family.synchronise())

    def attempt(self, work: Awaitable[Outcome], hoped: Outcome = "synced") -> None:
        async def report() -> str:
            outcome = await work
            self.drawn = await self.services.qr(self.family.code) if self.family.code else ""
            if outcome != hoped:
                raise Refused(TROUBLES[outcome])
            return "Tudo sincronizado." if self.family.code else "A cópia da internet foi apagada."

        self.tell(WAIT)
        self.run(report(), TROUBLES["unreachable"])

    def create(self) -> None:
        self.attempt(self.family.enter(None))

    def join(self) -> None:
        if code := read_code(self.typed):
            self.attempt(self.family.enter(code))
        else:
            self.tell(f"O código tem {CODE_LENGTH} letras e números. Confira o que foi digitado.", failed=True)

    def scan(self) -> None:
        def heard(text: str) -> str:
            self.typed = spelling.grouped(read_code(text) or "")
            return "" if self.typed else "Esse QR não é um código de família."

        async def read() -> str:
            await self.services.scan(heard)
            return "Código lido. Toque em Entrar." if self.typed else ""

        self.run(read(), NO_CAMERA)

    def leave(self) -> None:
        self.family.leave()
        self.tell("Este aparelho saiu da família. O progresso continua aqui.")

    def erase(self) -> None:
        self.come_back()
        self.attempt(self.family.erase(), "absent")

    def outside(self, room: Room) -> Widget:
        label = "Código da família"
        field = TextField(label, self.typed, 2 * CODE_LENGTH + 9, partial(setattr, self, "typed"), label)
        button = partial(Button, size=16)
        create = button("Criar um código", self.create, MAIN, enabled=self.message != WAIT)
        enter, scan = button("Entrar", self.join, MAIN), button("Ler o QR", self.scan, PLAIN)
        first, others = (
            Text(words, 15, INK, bold=True, align=LEFT)
            for words in ("No primeiro aparelho:", "Nos outros, use o código dele:")
        )
        if not is_roomy(room):
            return form(room, Row(first, create.grown()), others, Row(field.grown(), enter, scan, gap=6), self.note())
        return form(room, first, create, others, field, grid(scan, enter, columns=2), self.note(ABOUT))

    def inside(self, room: Room, code: str) -> Widget:
        words = "A sincronização para em todos os aparelhos. O progresso continua em cada um."
        gate = Gate(self.stage, words, "Apagar a cópia", self.erase, self.come_back, destroys=True)
        button = partial(Button, size=15, pad=4)
        actions = (
            button("Sair da família", self.leave, PLAIN),
            button("Apagar a cópia", partial(self.stage.go, gate), WARY),
        )
        about = Column(
            Text(spelling.grouped(code), 19, INK, bold=True),
            self.note(),
            Text("Use este código nos outros aparelhos, e guarde em segredo.", 14, INK),
            grid(*actions, columns=2, gap=5),
            gap=8,
        )
        picture = qr_code(self.drawn, "Código QR da família").grown(2)
        return Row(picture, about.grown(3)) if room.wide else Limited(Column(picture, about), height=520)

    def view(self, room: Room) -> Widget:
        code = self.family.code
        return self.page(room, "Sincronizar", self.inside(room, code) if code else self.outside(room))
