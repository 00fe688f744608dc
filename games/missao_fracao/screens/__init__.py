"""The screens of Missão Fração."""

from games.missao_fracao.screens.menu import Menu
from shared.app.stage import Stage


async def start(stage: Stage) -> None:
    await stage.run(Menu(stage))
