"""What a pupil sees of a lesson. Its own questions are a title, which only a lesson link opens."""

from typing import Final

from shared.app.manifest import Manifest

MANIFEST: Final = Manifest(
    slug="aula",
    title="Aula de frações",
    summary="Uma tarefa preparada para a sua turma.",
    goal="",
    ages="",
    position=0,
    background="#173a2e",
    typeface="nunito",
    entry="shared.classroom.asking:start",
)
