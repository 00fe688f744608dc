"""R-Unit: a robot in a dark factory. model.md gives the rules."""

from typing import Final

from shared.app.manifest import Manifest, Quota

MANIFEST: Final = Manifest(
    slug="r-unit",
    title="R-Unit",
    summary="Leve um robozinho pela fábrica escura, fuja dos drones e religue os três geradores.",
    goal="Planejar caminhos, ler um mapa e observar padrões antes de agir.",
    ages="8 anos ou mais",
    position=6,
    background="#0d1526",
    typeface="nunito",
    entry="games.r_unit.screens:start",
    solid=True,
    quota=Quota("Geradores ativados", 3, 9, "games.r_unit.rules.tally:tally"),
)
