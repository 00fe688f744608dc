"""Missão Fração: a quiz on comparing, naming and simplifying fractions. model.md gives the rules."""

from typing import Final

from shared.app.manifest import Manifest, Quota

MANIFEST: Final = Manifest(
    slug="missao-fracao",
    title="Missão Fração",
    summary="Compare, represente e simplifique frações, com desenhos que explicam.",
    goal="Reconhecer, comparar e simplificar frações, no 4º e no 5º ano.",
    ages="9 a 11 anos",
    position=1,
    background="#10182f",
    typeface="arimo",
    entry="games.missao_fracao.screens:start",
    quota=Quota("Perguntas", 20, 30, "shared.maths.learner:tally", questions=True),
)
