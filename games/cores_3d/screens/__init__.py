"""The screens of Qualquer Cor por Números."""

from games.cores_3d.screens.gallery import Gallery
from shared.app.stage import Stage


async def start(stage: Stage) -> None:
    stage.sound.music("lofi")
    await stage.run(Gallery(stage))
