"""A profile's name, avatar and mode."""

from collections.abc import Callable
from functools import partial

from shared.app.stage import Stage
from shared.draw.markup import emoji_picture
from shared.family.avatars import AVATARS
from shared.family.gate import Gate
from shared.family.look import CHOSEN, MAIN, MODES, PLAIN, SOFT_INK, WARY
from shared.family.page import Page
from shared.saves.profiles import (
    AVATAR,
    MODE,
    NAME,
    NAME_LIMIT,
    Profile,
    all_profiles,
    clean_name,
    current_profile,
    new_profile,
)
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Group, Limited, Row, grid
from shared.ui.panels import picture
from shared.ui.text import Text
from shared.ui.typed import TextField
from shared.ui.widget import Widget


class Editing(Page):
    """With no profile, it makes one on saving."""

    def __init__(self, stage: Stage, profile: Profile | None, back: Callable[[], None]) -> None:
        super().__init__(stage, back)
        self.profile = profile
        self.name = NAME.read(profile.details) if profile else ""
        self.avatar = AVATAR.read(profile.details) if profile else self.spare_avatar()
        self.mode = MODE.read(profile.details) if profile else MODE.default

    def spare_avatar(self) -> str:
        """A child who cannot read finds their profile by its animal."""
        taken = [AVATAR.read(each.details) for each in all_profiles(self.stage.profile.store)]
        fewest = min(map(taken.count, AVATARS))
        return self.stage.random.choice([each for each in AVATARS if taken.count(each) == fewest])

    def keep(self) -> None:
        profile = self.profile or new_profile(self.stage.profile.store)
        for field, value in ((NAME, clean_name(self.name)), (AVATAR, self.avatar), (MODE, self.mode)):
            if field.read(profile.details) != value:
                field.write(profile.details, value)
        profile.choose()
        self.stage.profile = profile
        self.back()

    def delete(self, profile: Profile) -> None:
        profile.delete()
        self.stage.profile = current_profile(profile.store)
        self.back()

    def confirm(self, profile: Profile) -> None:
        words = "Apagar este perfil apaga o progresso dele nos seis jogos. Não dá para desfazer."
        delete = partial(self.delete, profile)
        self.stage.go(
            Gate(self.stage, words, "Apagar para sempre", delete, self.come_back, destroys=True, profiles=[profile])
        )

    def key(self, name: str) -> None:
        super().key(name)
        if name == "Enter":
            self.keep()

    def option(self, attribute: str, value: str, name: str, face: Widget | None = None) -> Widget:
        chosen, choose = getattr(self, attribute) == value, partial(setattr, self, attribute, value)
        return Button(name, choose, CHOSEN if chosen else PLAIN, size=15, face=face, chosen=chosen, pad=2)

    def view(self, room: Room) -> Widget:
        label = "Nome ou apelido"
        name = Row(
            Text(label.replace(" ou", " ou\n"), 14, SOFT_INK),
            TextField(label, self.name, NAME_LIMIT, partial(setattr, self, "name")).grown(),
        )
        faces = (
            self.option("avatar", emoji, text, picture(emoji_picture(emoji), (34, 34)))
            for emoji, text in AVATARS.items()
        )
        avatars = Group("Avatar", grid(*faces, columns=4, gap=5, grow=1)).grown()
        modes = Group("Modo", grid(*(self.option("mode", mode, MODES[mode][0]) for mode in MODES), columns=3, gap=5))
        about = Text(MODES.get(self.mode, MODES[MODE.default])[1], 13, SOFT_INK)
        erase = (
            None
            if self.profile is None
            else Button("Apagar perfil", partial(self.confirm, self.profile), WARY, size=15)
        )
        actions = Row(erase, Button("Salvar", self.keep, MAIN).grown())
        if room.wide:
            body = Limited(Row(Column(name, modes, about, actions, gap=8).grown(6), avatars.grown(5)), height=290)
        else:
            body = Limited(Column(name, avatars, modes, about, actions), height=580)
        return self.page(room, "Editar perfil" if self.profile else "Novo perfil", body)
