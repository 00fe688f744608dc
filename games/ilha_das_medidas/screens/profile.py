"""The explorer's Perfil, and changing the name."""

from games.ilha_das_medidas.rules.progress import BEST_STREAK, HISTORY, RIGHT, XP
from games.ilha_das_medidas.screens.expedition import DEFAULT_NAME, Screen
from games.ilha_das_medidas.screens.look import GOLD
from games.ilha_das_medidas.screens.medallion import medallion
from shared.draw import icons
from shared.maths.learner import learner_of
from shared.maths.skills import UNIT_SKILLS
from shared.saves.profiles import NAME, NAME_LIMIT, clean_name
from shared.tutor.spacing import button_height, roomy
from shared.tutor.standings import standings
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, Row, grid
from shared.ui.panels import described, icon, picture
from shared.ui.text import LEFT, Text
from shared.ui.typed import Name, TextField
from shared.ui.widget import Widget


class ProfileScreen(Screen):
    def history(self) -> Widget | None:
        answers, tones = HISTORY.read(self.progress.save), self.theme.tones
        marks = (
            icon(icons.CHECK, 15, tones["good"]) if mark == "1" else icon(icons.CROSS, 15, tones["bad"])
            for mark in answers
        )
        alt = f"Últimas respostas: {answers.count('1')} certas de {len(answers)}"
        return described(Row(Text("Últimas:", 13, self.theme.muted), *marks, gap=2), alt) if answers else None

    def view(self, room: Room) -> Widget:
        theme, save, title = self.theme, self.progress.save, self.progress.worn("title")
        size = 17 if roomy(room) and room.width > 500 else 14
        who = Column(
            Name(self.trip.name, 24, theme.tones["ink"], LEFT),
            Text("Mestre das Frações", 15, GOLD, bold=True, align=LEFT) if title else None,
            gap=0,
        )
        figures = (
            f"Nível {self.progress.level}",
            f"{XP.read(save)} XP",
            f"Acertos: {RIGHT.read(save)}",
            f"Melhor sequência: {BEST_STREAK.read(save)}",
        )
        card = Column(
            picture("explorer-idle", (0, 120)).grown(room.wide) if roomy(room) else None,
            Row(medallion(self.trip.badge, 52), who.grown()),
            grid(*(Text(each, size, bold=True) for each in figures), columns=2, gap=3),
            self.history(),
            Button(
                "Mudar nome",
                lambda: self.stage.go(Renaming(self.trip, self.come_back)),
                theme.plain,
                size=16,
                height=44,
            ),
            gap=8,
        )
        skills = theme.panel(standings(learner_of(self.stage.profile), UNIT_SKILLS, theme, 1, size))
        body = (
            Row(theme.panel(card).grown(), skills.grown()) if room.wide else Column(theme.panel(card), skills.grown())
        )
        return self.page(room, "Perfil", body)


class Renaming(Screen):
    focus = "Seu nome"

    def enter(self) -> None:
        self.typed = NAME.read(self.stage.profile.details)

    def edit(self, value: str) -> None:
        self.typed = value

    def keep(self) -> None:
        NAME.write(self.stage.profile.details, clean_name(self.typed))
        self.back()

    def key(self, name: str) -> None:
        super().key(name)
        if name == "Enter":
            self.keep()

    def view(self, room: Room) -> Widget:
        form = Column(
            TextField(self.focus, self.typed, NAME_LIMIT, self.edit, DEFAULT_NAME),
            Text(f"Vale um apelido. Em branco, fica “{DEFAULT_NAME}”.", 14, self.theme.muted),
            Button("Salvar", self.keep, self.theme.main, height=button_height(room)),
        )
        # At the top, where a phone's keyboard does not cover it.
        explorer = Limited(picture("explorer-think", (0, 0)), height=240).grown()
        return self.page(room, "Seu nome", Column(Limited(self.theme.panel(form), 440), explorer))
