"""The screens of R-Unit."""

from games.r_unit.screens.title import Title
from shared.app.stage import Stage


async def start(stage: Stage) -> None:
    await stage.run(Title(stage))
