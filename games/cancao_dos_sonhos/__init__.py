"""Gabriel & Té: a platformer. model.md gives the rules."""

from typing import Final

from shared.app.manifest import Manifest, Quota

MANIFEST: Final = Manifest(
    slug="cancao-dos-sonhos",
    title="Gabriel & Té: A Canção dos Sonhos",
    summary="Corra, pule e liberte os bichinhos para a música voltar ao Reino dos Sonhos.",
    goal="Praticar coordenação, noção de tempo e persistência.",
    ages="5 a 10 anos",
    position=4,
    background="#2c1a54",
    typeface="nunito",
    entry="games.cancao_dos_sonhos.screens:start",
    quota=Quota("Sonhos completos", 1, 5, "games.cancao_dos_sonhos.rules.tally:tally"),
)
