"""Qualquer Cor por Números: colouring 3D models. model.md gives the rules."""

from typing import Final

from shared.app.manifest import Manifest, Quota

MANIFEST: Final = Manifest(
    slug="cores-3d",
    title="Qualquer Cor por Números: Edição 3D",
    summary="Gire, aproxime e pinte araras, capivaras e castelos, número por número.",
    goal="Reconhecer números e cores, e treinar a atenção e a visão espacial.",
    ages="4 anos ou mais",
    position=5,
    background="#8a4b2a",
    typeface="nunito",
    entry="games.cores_3d.screens:start",
    solid=True,
    quota=Quota("Modelos pintados", 1, 30, "games.cores_3d.rules.tally:tally"),
)
