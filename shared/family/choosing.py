"""Choosing who plays."""

from collections.abc import Callable
from functools import partial
from math import ceil

from shared.app.stage import Stage
from shared.draw import icons
from shared.family.editing import Editing
from shared.family.look import CHOSEN, INK, MAIN, PLAIN, SOFT_INK, avatar, name_lines
from shared.family.page import Page
from shared.platform.services import Services
from shared.saves.profiles import MOST_PROFILES, Profile, all_profiles, current_profile
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Group, Limited, Padded, Row, Space, Stack, grid
from shared.ui.panels import icon
from shared.ui.text import Text
from shared.ui.typed import Name
from shared.ui.widget import Widget

CARD_SIDE, LEAST_CARD = 170, 58
FEW = 6
"""Up to this many profiles get two large cards to a row."""


class Choosing(Page):
    title = "Quem vai jogar?"
    first: int | None = None
    """The place of a profile on the page that shows."""

    def enter(self) -> None:
        self.first = None

    def choose(self, profile: Profile) -> None:
        profile.choose()
        self.stage.profile = profile
        self.back()

    def listed(self) -> list[Profile]:
        return all_profiles(self.stage.profile.store)

    def keep(self, services: Services) -> None:
        from shared.family.keeping import Keeping

        self.stage.go(Keeping(self.stage, services, self.come_back))

    def edit(self, profile: Profile | None) -> None:
        self.stage.go(Editing(self.stage, profile, self.come_back))

    def card(self, profile: Profile, caption_height: float) -> Widget:
        chosen = profile.id == self.stage.profile.id
        look, face = CHOSEN if chosen else PLAIN, avatar(profile, 40)
        button = Button(profile.name, partial(self.choose, profile), look, key=profile.id, face=face, chosen=chosen)
        lines = name_lines(profile.name)
        name = Column(*(Name(line, 15 if len(lines) == 1 else 13, INK) for line in lines), gap=-3, justify=0)
        caption = Stack(Space(0, caption_height), Padded(name, 3, 0))
        return Limited(Column(button.grown(), caption, gap=1), CARD_SIDE, CARD_SIDE)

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
        self.stage.profile = current_profile(self.stage.profile.store)  # Sync may have changed it.
        profiles, current = self.listed(), self.stage.profile
        columns, rows = (5, 2 if room.height < 520 else 3) if room.wide else (3, 4)
        size, here = columns * rows, next((at for at, each in enumerate(profiles) if each.id == current.id), 0)
        page = min(max(0, len(profiles) - 1), here if self.first is None else self.first) // size
        pages = ceil(len(profiles) / size)
        shown = profiles[page * size : (page + 1) * size]
        caption_height = 31 if any(len(name_lines(each.name)) > 1 for each in shown) else 20
        cards = [self.card(profile, caption_height) for profile in shown]
        cards += [Space(0, LEAST_CARD + caption_height) for _ in range(size - len(cards)) if pages > 1]
        pager = self.pager(page, pages, size) if pages > 1 else None
        foot = Row(pager if room.wide else None, *self.actions(len(profiles)), gap=5)
        across = max(1, min(len(cards), 2 if len(cards) <= FEW and not room.wide else columns))
        people = Group("Perfis", grid(*cards, columns=across, gap=6, grow=1))
        close = Limited(people, across * (CARD_SIDE + 14), ceil(len(cards) / across) * (CARD_SIDE + 14))
        return self.page(room, self.title, Column(close.grown(), None if room.wide else pager, foot, gap=6))

    def actions(self, count: int) -> list[Widget]:
        services, full = self.stage.platform.services, count >= MOST_PROFILES
        button = partial(Button, size=14, pad=6)
        buttons = (
            button("Editar perfil", partial(self.edit, self.stage.profile), PLAIN),
            button("Guardar e levar", partial(self.keep, services), PLAIN) if services else None,
            button(
                f"O limite é {MOST_PROFILES}" if full else "Novo perfil",
                partial(self.edit, None),
                MAIN,
                enabled=not full,
            ),
        )
        return [each.grown() for each in buttons if each]


class ChoosingAnother(Choosing):
    title = "Juntar com quem?"

    def __init__(self, stage: Stage, chosen: Callable[[Profile], None], back: Callable[[], None]) -> None:
        super().__init__(stage, back)
        self.chosen = chosen

    def listed(self) -> list[Profile]:
        return [each for each in super().listed() if each.id != self.stage.profile.id]

    def choose(self, profile: Profile) -> None:
        self.chosen(profile)

    def actions(self, count: int) -> list[Widget]:
        return []


async def start(stage: Stage) -> None:
    await stage.run(Choosing(stage, stage.platform.leave))
