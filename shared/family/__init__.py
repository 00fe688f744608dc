"""The screens for a whole family: who is playing. The hub opens them as it would a game."""

from typing import Final

from shared.app.manifest import Manifest

MANIFEST: Final = Manifest(
    slug="perfis",
    title="Quem vai jogar?",
    summary="Cada criança tem o seu perfil e o seu progresso.",
    goal="",
    ages="",
    position=0,
    background="#1f7a3d",
    typeface="nunito",
    entry="shared.family.choosing:start",
)
