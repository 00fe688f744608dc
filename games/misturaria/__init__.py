"""Misturária: a discovery game. model.md gives the rules."""

from typing import Final

from shared.app.manifest import Manifest, Quota

MANIFEST: Final = Manifest(
    slug="misturaria",
    title="Misturária",
    summary="Misture água, fogo, terra e ar e descubra um mundo inteiro, do vapor ao saci.",
    goal="Fazer previsões, testar ideias e conhecer a natureza e a cultura do Brasil.",
    ages="4 a 12 anos",
    position=3,
    background="#1a1446",
    typeface="nunito",
    entry="games.misturaria.screens:start",
    quota=Quota("Descobertas", 20, 30, "games.misturaria.rules.tally:tally"),
)
