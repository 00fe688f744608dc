"""All the ways of keeping and moving progress."""

from collections.abc import Awaitable, Callable
from functools import partial

from shared.family.carrying import Receiving, Sending
from shared.family.errand import Errand
from shared.family.gate import Gate
from shared.family.look import MAIN, PLAIN
from shared.family.syncing import ABOUT, Syncing
from shared.saves import bundle
from shared.saves.profiles import Profile, all_profiles
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, grid
from shared.ui.widget import Widget

ADVICE = (
    "O progresso fica só neste navegador, que pode apagá-lo. Antes das férias, salve um arquivo ou instale o Quintal."
)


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

        words = "O progresso dos dois perfis vira um só, com o nome do perfil atual. Não dá para desfazer."
        self.stage.go(Gate(self.stage, words, "Juntar os dois", passed, self.come_back))

    def choose_twin(self) -> None:
        from shared.family.choosing import ChoosingAnother

        self.stage.go(ChoosingAnother(self.stage, self.join, self.come_back))

    def view(self, room: Room) -> Widget:
        stage, profiles = self.stage, all_profiles(self.store)
        actions: dict[str, Callable[[], object]] = {
            "Levar este perfil": partial(self.open, Sending),
            "Receber um perfil": partial(self.open, Receiving),
            "Salvar este em arquivo": partial(self.export, [stage.profile], "quintal-perfil"),
            "Salvar todos em arquivo": partial(self.export, profiles, "quintal-todos"),
            "Abrir um arquivo": lambda: self.run(
                self.restore(self.services.pick_file(bundle.MOST_BYTES)), "Não deu para ler o arquivo."
            ),
        }
        buttons = [Button(name, action, PLAIN, size=15, pad=6) for name, action in actions.items()]
        buttons.append(Button("Juntar dois perfis", self.choose_twin, PLAIN, size=15, pad=6, enabled=len(profiles) > 1))
        gate = Gate(stage, ABOUT, "Continuar", partial(self.open, Syncing), self.come_back)
        sync = (
            Button("Sincronizar a família", partial(stage.go, gate), MAIN, size=16)
            if self.services.setting("sync")
            else None
        )
        body = Column(grid(*buttons, columns=3 if room.wide else 2, gap=6), sync, self.note(ADVICE), gap=8, justify=0)
        return self.page(room, "Guardar e levar", Limited(body, 640))
