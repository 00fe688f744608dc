"""All the ways of keeping and moving progress."""

from collections.abc import Awaitable
from functools import partial

from shared.draw import icons
from shared.family.carrying import Receiving, Sending
from shared.family.errand import Errand
from shared.family.gate import Gate
from shared.family.look import EDGE, INK, MAIN, PAPER, PLAIN, is_roomy, name_tag
from shared.family.syncing import ABOUT, Syncing
from shared.saves import bundle
from shared.saves.profiles import Profile, all_profiles
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Row, grid
from shared.ui.panels import Panel, icon
from shared.ui.text import LEFT, Text
from shared.ui.widget import Widget

ADVICE = (
    "O progresso fica só neste navegador, que pode apagá-lo. Antes das férias, salve um arquivo ou instale o Quintal."
)
DEVICES = icons.stroked("M9 17H2.5V4.5h16V8M13 11.5h8.5v10H13z", 2.2)


def titled(sign: str, title: str) -> Widget:
    return Row(icon(sign, 26, MAIN.fill), Text(title, 17, INK, bold=True, align=LEFT).grown(), gap=8)


class Keeping(Errand):
    def export(self, profiles: list[Profile], name: str) -> None:
        if not (gathered := bundle.gather(profiles)):
            return self.tell("Ainda não há progresso para salvar.")
        with open(path := f"{self.stage.platform.scratch}/shared.json", "w", encoding="utf-8") as file:
            file.write(bundle.dump(gathered))
        self.stage.platform.share(path, f"{name}.json", "application/json")
        return self.tell("Guarde o arquivo. Se ele não apareceu, use Levar este perfil.")

    async def restore(self, picking: Awaitable[bytes | None]) -> str:
        if (content := await picking) is None:
            return ""
        count = len(bundle.restore(self.store, bundle.parse(content)))
        return "Pronto! Chegou 1 perfil." if count == 1 else f"Pronto! Chegaram {count} perfis."

    def open(self, screen: type[Errand]) -> None:
        self.message = ""
        self.stage.go(screen(self.stage, self.services, self.come_back))

    def join(self, other: Profile) -> None:
        def passed() -> None:
            bundle.join(self.stage.profile, other).choose()
            self.come_back()
            self.tell("Os dois perfis agora são um só.")

        words = "O progresso dos dois perfis vira um só, com o nome do primeiro. Não dá para desfazer."
        self.stage.go(
            Gate(self.stage, words, "Juntar os dois", passed, self.come_back, profiles=[self.stage.profile, other])
        )

    def choose_twin(self) -> None:
        from shared.family.choosing import ChoosingAnother

        self.stage.go(ChoosingAnother(self.stage, self.join, self.come_back))

    def pick_file(self) -> None:
        self.run(self.restore(self.services.pick_file(bundle.MOST_BYTES)), "Não deu para ler o arquivo.")

    def view(self, room: Room) -> Widget:
        stage, profiles = self.stage, all_profiles(self.store)
        button = partial(Button, look=PLAIN, size=15, pad=6)
        this_profile = [
            button("Levar este perfil", partial(self.open, Sending)),
            button("Salvar este em arquivo", partial(self.export, [stage.profile], "quintal-perfil")),
        ]
        arriving = [
            button("Receber um perfil", partial(self.open, Receiving)),
            button("Abrir um arquivo", self.pick_file),
        ]
        everyone = [
            button("Salvar todos em arquivo", partial(self.export, profiles, "quintal-todos")),
            button("Juntar dois perfis", self.choose_twin, enabled=len(profiles) > 1),
        ]
        sections = (
            (name_tag(stage.profile), this_profile),
            (titled(DEVICES, "De outro aparelho"), arriving),
            (titled(icons.HOME, "Todos os perfis"), everyone),
        )
        gate = Gate(stage, ABOUT, "Continuar", partial(self.open, Syncing), self.come_back)
        sync = (
            button("Sincronizar a família", partial(stage.go, gate), look=MAIN)
            if self.services.setting("sync")
            else None
        )
        panels = (
            Panel(
                Column(title, grid(*buttons, columns=1 if room.wide else 2, gap=6), gap=4, justify=1),
                PAPER,
                edge=EDGE,
                pad=(10, 8),
            )
            if is_roomy(room) or room.width > 720
            else Column(*buttons, gap=6)
            for title, buttons in sections
        )
        ways = grid(*panels, columns=3 if room.wide else 1, gap=8)
        return self.page(room, "Guardar e levar", Column(ways, sync, self.note(ADVICE), gap=8, justify=0))
