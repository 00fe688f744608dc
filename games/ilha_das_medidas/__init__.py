"""Ilha das Medidas: an expedition about unit fractions. model.md gives the rules."""

from typing import Final

from shared.app.manifest import Manifest, Quota

MANIFEST: Final = Manifest(
    slug="ilha-das-medidas",
    title="Ilha das Medidas",
    summary="Reparta, meça e compare para consertar quatro ilhas e a Pedra da Unidade.",
    goal="Entender as frações unitárias como medida e na reta numérica (BNCC EF04MA09).",
    ages="8 a 11 anos",
    position=2,
    background="#0b2545",
    typeface="nunito",
    entry="games.ilha_das_medidas.screens:start",
    quota=Quota("Perguntas", 24, 30, "shared.maths.learner:tally", questions=True),
)
