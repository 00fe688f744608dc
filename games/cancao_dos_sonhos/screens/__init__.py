"""The screens of A Canção dos Sonhos."""

from games.cancao_dos_sonhos.screens.journey import Journey
from shared.app.stage import Stage


async def start(stage: Stage) -> None:
    await stage.run(Journey(stage).title())
