"""The screens of Misturária."""

from games.misturaria.rules.catalogue import Catalogue
from games.misturaria.screens.splash import Splash
from shared.app.stage import Stage


async def start(stage: Stage) -> None:
    def play() -> None:
        from games.misturaria.screens.mixing import Mixing  # Imported behind the splash, not before it.
        from games.misturaria.screens.visit import Visit

        stage.go(Mixing(Visit(stage, Catalogue(stage.library.data("catalogue")), play)))

    await stage.run(Splash(stage, play))
