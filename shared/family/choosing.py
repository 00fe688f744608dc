"""Choosing who plays."""

from functools import partial

from shared.app.stage import Stage
from shared.draw import icons
from shared.family.editing import Editing
from shared.family.look import CHOSEN, INK, MAIN, PLAIN, SOFT_INK, Page, avatar
from shared.saves.profiles import MOST_PROFILES, Profile, all_profiles
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Group, Limited, Row, Space, grid
from shared.ui.panels import icon
from shared.ui.text import Text
from shared.ui.typed import Name
from shared.ui.widget import Widget


class Choosing(Page):
    first: int | None = None
    """The place of a profile on the page that shows."""

    def enter(self) -> None:
        self.first = None

    def choose(self, profile: Profile) -> None:
        profile.choose()
        self.stage.profile = profile
        self.back()

    def edit(self, profile: Profile | None) -> None:
        self.stage.go(Editing(self.stage, profile, self.come_back))

    def card(self, profile: Profile) -> Widget:
        chosen = profile.id == self.stage.profile.id
        look, face = CHOSEN if chosen else PLAIN, avatar(profile, 40)
        button = Button(profile.name, partial(self.choose, profile), look, key=profile.id, face=face, chosen=chosen)
        return Limited(Column(button.grown(), Name(profile.name, 15, INK), gap=1), 170, 150)

    def pager(self, page: int, pages: int, size: int) -> Widget:
        def turn(name: str, sign: str, by: int) -> Widget:
            move = partial(setattr, self, "first", (page + by) % pages * size)
            return Button(name, move, PLAIN, face=icon(sign, 20, INK))

        return Row(
            turn("Anteriores", icons.BACK, -1),
            Text(f"{page + 1} de {pages}", 15, SOFT_INK),
            turn("Seguintes", icons.ONWARD, 1),
        )

    def view(self, room: Room) -> Widget:
        profiles, current = all_profiles(self.stage.profile.store), self.stage.profile
        columns, rows = (5, 2 if room.height < 520 else 3) if room.wide else (3, 4)
        size, here = columns * rows, next((at for at, each in enumerate(profiles) if each.id == current.id), 0)
        page, pages = (
            min(len(profiles) - 1, here if self.first is None else self.first) // size,
            -(-len(profiles) // size),
        )
        cards = [self.card(profile) for profile in profiles[page * size : (page + 1) * size]]
        cards += [Space() for _ in range(size - len(cards)) if pages > 1]
        full = len(profiles) >= MOST_PROFILES
        pager = self.pager(page, pages, size) if pages > 1 else None
        actions = Row(
            pager if room.wide else None,
            Button("Editar perfil", partial(self.edit, current), PLAIN, size=16).grown(),
            Button(
                f"O limite é {MOST_PROFILES}" if full else "Novo perfil",
                partial(self.edit, None),
                MAIN,
                size=16,
                enabled=not full,
            ).grown(),
        )
        people = Group("Perfis", grid(*cards, columns=max(1, min(columns, len(cards))), gap=6, grow=1))
        return self.page(room, "Quem vai jogar?", Column(people.grown(), None if room.wide else pager, actions, gap=6))


async def start(stage: Stage) -> None:
    await stage.run(Choosing(stage, stage.platform.leave))
