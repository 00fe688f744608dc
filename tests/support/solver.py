"""Answers any of the tutor's exercises on a real screen. It looks up the answer, but gives it as a player does."""

from shared.maths.pictures import equal_cut
from shared.tutor.choosing import Choosing
from shared.tutor.ordering import Sorting
from shared.tutor.painting import Building
from shared.tutor.placing import Sliding


def moves(exercise, right):
    """Yields ("option", index), ("press", name) and ("slide", steps from zero), one at a time."""
    if isinstance(exercise, Choosing):
        untried = [at for at, each in enumerate(exercise.task.options) if each not in exercise.tried]
        yield "option", next(at for at in untried if exercise.task.options[at].right == right)
    elif isinstance(exercise, Building):
        task = exercise.task
        yield "option", next(at for at, cut in enumerate(task.cuts) if (cut == equal_cut(task.target.bottom)) == right)
        for _ in range(task.target.top):
            yield "press", exercise.add_one
        yield "press", "Conferir"
    elif isinstance(exercise, Sliding):
        steps = round(exercise.task.target.value * exercise.stops)
        yield "slide", steps if right else steps + (exercise.stops // 5 or 1)
        yield "press", "Testar posição"
    elif isinstance(exercise, Sorting):
        task = exercise.task
        for card in task.answer[len(exercise.placed) :] if right else task.answer[-1:]:
            yield "option", task.cards.index(card)
    else:
        if not exercise.bottom:
            yield "press", f"1/{exercise.untested[0]}"
        yield "option", next(at for at, each in enumerate(exercise.task.options) if each.right == right)
        for _ in range(exercise.bottom):
            yield "press", "Adicionar peça"


def solve(player, right=True, look=lambda player: None):
    """`look` is called on each state of the screen."""
    for kind, detail in moves(player.stage.scene.exercise, right):
        look(player)
        if kind == "slide":
            for key in ["ArrowLeft"] * player.find("Marcador")["value"] + ["ArrowRight"] * detail:
                player.key(key)
        else:
            player.activate(player.options[detail]["key"] if kind == "option" else detail)
    look(player)


def struggle(player, look):
    """Goes through a task the long way: a wrong answer, every hint, then the right answer."""
    solve(player, False, look)
    player.activate("Tentar de novo")
    for _ in range(3):
        player.activate("hint")
        look(player)
    player.activate("Entendi")
    solve(player, True, look)
