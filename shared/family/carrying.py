"""Carrying one profile to another device, by QR code or as text."""

from collections.abc import Awaitable
from functools import partial

from shared.family.errand import NO_CAMERA, Errand
from shared.family.look import INK, MAIN, PLAIN, form, name_tag
from shared.saves import bundle, compact
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Row
from shared.ui.qr import qr_code
from shared.ui.text import Text
from shared.ui.typed import TextField
from shared.ui.widget import Widget

FRAME_S = 0.7
LEFT_BEHIND = "Pintura livre, invenções e partidas pela metade só viajam por arquivo ou sincronização."


class Carrying(Errand):
    def numberings(self) -> compact.Numberings | None:
        numberings: compact.Numberings | None = self.stage.library.late_data("numberings")
        return numberings


class Sending(Carrying):
    def enter(self) -> None:
        self.code, self.drawn, self.turn = "", list[str](), 0

    def update(self, seconds: float) -> bool:
        if not self.code and (numberings := self.numberings()) is not None:
            self.code = compact.encode(bundle.gather([self.stage.profile]), numberings)
            self.run(self.draw(), "Não deu para desenhar o código. Copie o texto.")
        return False

    async def draw(self) -> None:
        self.drawn = [await self.services.qr(frame) for frame in compact.frames(self.code)]
        self.cycle()

    def cycle(self) -> None:
        self.turn += 1
        if len(self.drawn) > 1 and self.stage.scene is self:
            self.stage.clock.after(FRAME_S, self.cycle)

    def view(self, room: Room) -> Widget:
        count = len(self.drawn)
        picture = qr_code(self.drawn[self.turn % count] if count else "", "Código QR deste perfil").grown()
        several = f" São {count} partes: segure a câmera até ler todas." if count > 1 else ""
        about = Column(
            name_tag(self.stage.profile),
            self.note(f"No outro aparelho, abra Receber um perfil.{several} {LEFT_BEHIND}"),
            Row(
                TextField("Código", self.code, len(self.code), lambda _: None).grown(),
                Button("Copiar", partial(self.copy, self.code), MAIN, size=16),
            ),
        )
        body = (
            Row(picture, about.grown(), gap=16)
            if room.wide
            else Limited(Column(picture, about), height=room.width + 200)
        )
        return self.page(room, "Levar este perfil", body)


class Receiving(Carrying):
    typed = ""

    def enter(self) -> None:
        self.numberings()

    async def receive(self, reading: Awaitable[None] | None = None) -> str:
        if reading is not None:
            await reading
        if not self.typed.strip():
            return "" if reading else "Cole o código no campo."
        if (numberings := self.numberings()) is None:
            raise bundle.Refused("Uma parte do Quintal ainda não chegou. Confira a internet e tente de novo.")
        arrived, skipped = compact.decode(self.typed, numberings)
        bundle.restore(self.store, arrived)[0].choose()
        self.typed = ""
        return "Pronto! O perfil chegou." + " Algumas pinturas são de outra versão e só vêm por arquivo." * bool(
            skipped
        )

    def scan(self) -> None:
        collector, self.typed = compact.Collector(), ""

        def heard(text: str) -> str:
            self.typed = collector.add(text) or ""
            progress = (
                f"{len(collector.parts)} de {collector.count} partes"
                if collector.count
                else "Esse QR não é de um perfil."
            )
            return "" if self.typed else progress

        self.run(self.receive(self.services.scan(heard)), NO_CAMERA)

    def view(self, room: Room) -> Widget:
        field = TextField(
            "Código", self.typed, compact.MOST_CHARACTERS + 1, partial(setattr, self, "typed"), "Cole o código"
        )
        body = form(
            room,
            Text("No outro aparelho, abra Levar este perfil.", 15, INK, bold=True),
            Row(field.grown(), Button("Receber", lambda: self.run(self.receive(), ""), MAIN, size=16)),
            Button("Ler o QR com a câmera", self.scan, PLAIN, size=16),
            self.note(f"O progresso se soma ao que já está aqui. {LEFT_BEHIND}"),
        )
        return self.page(room, "Receber um perfil", body)
