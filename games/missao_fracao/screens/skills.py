"""How the child stands in each skill, and the wrong ideas to watch for."""

from games.missao_fracao.screens import look
from games.missao_fracao.screens.look import PLAIN, THEME, YELLOW, Aside
from shared.maths.explanations import SENTENCES
from shared.maths.learner import Learner, learner_of
from shared.maths.skills import SKILLS, Skill
from shared.tutor.standings import SIGNS, standings
from shared.ui.buttons import Button
from shared.ui.fitting import Room
from shared.ui.layout import Column, Limited, grid
from shared.ui.panels import meter
from shared.ui.text import TITLE, Text
from shared.ui.widget import Widget


class Skills(Aside):
    def card(self, learner: Learner, skill: Skill) -> Widget:
        standing = learner.standing(skill)
        gauge = meter(list(SIGNS).index(standing) / (len(SIGNS) - 1), look.TONES[SIGNS[standing][1]], look.NIGHT, 7)
        return THEME.panel(Column(standings(learner, [skill], THEME, 1).grown(), gauge, gap=2), (10, 9))

    def tally(self, learner: Learner) -> Widget:
        mastered = sum(learner.standing(skill) == "dominou" for skill in SKILLS)
        return Text(f"⭐ {mastered} de {len(SKILLS)}", 22, YELLOW, bold=True)

    def view(self, room: Room) -> Widget:
        learner = learner_of(self.stage.profile)
        columns = 3 if room.wide else 2
        listed: Widget = THEME.panel(standings(learner, SKILLS, THEME, columns), (10, 8))
        if room.height >= (540 if room.wide else 800):
            cards = (self.card(learner, skill) for skill in SKILLS)
            listed = grid(*cards, self.tally(learner), columns=columns, gap=7, grow=1)
        reminders = [Text(f"💡 {SENTENCES[idea]}", 15) for idea in learner.ideas()[: 1 if room.wide else 3]]
        reminder = THEME.card(Column(*reminders, gap=4), YELLOW) if reminders else None
        back = Limited(Button("Voltar", self.back, PLAIN, height=46), 560)
        return self.page(room, "HABILIDADES", "Treinar", listed.grown(), reminder, back, title_key=TITLE)
