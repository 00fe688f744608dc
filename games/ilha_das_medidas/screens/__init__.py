"""The screens of Ilha das Medidas."""

from games.ilha_das_medidas.rules.progress import SEEN
from games.ilha_das_medidas.screens.expedition import Expedition
from games.ilha_das_medidas.screens.map import Map
from games.ilha_das_medidas.screens.story import Opening
from shared.app.stage import Stage


async def start(stage: Stage) -> None:
    trip = Expedition(stage, Map)
    await stage.run(Map(trip) if "opening" in SEEN.read(trip.progress.save) else Opening(trip))
