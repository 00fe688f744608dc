"""A question with nothing to touch, for paper and for the projector."""

from typing import NamedTuple

from shared.maths.choices import Option
from shared.maths.figures import Figure, figure
from shared.maths.pictures import bar, cut_bar, dot, equal_cut, line_shapes
from shared.maths.tasks import Choice, Ordering, Painting, Placing, Task

LETTERS = "abcdefgh"
"""Small, since questions name their own fractions and points A, B and C."""


class Printed(NamedTuple):
    task: Task
    prompt: str
    shown: Figure | str
    answer: Figure | str
    options: dict[str, Option]
    blanks: int = 0

    @property
    def pitfalls(self) -> dict[str, str]:
        """What a child who chose each wrong letter may be thinking."""
        task, found = self.task, dict[str, str]()
        for letter, option in self.options.items():
            if isinstance(task, Choice) and option.ideas and (why := task.judge(option).why):
                found[letter] = why.sentence
        return found


def printed(task: Task) -> Printed:
    if isinstance(task, Painting):
        prompt = f"Divida a barra em partes iguais e pinte {task.target}."
        return Printed(task, prompt, cut_bar(equal_cut(1), ()), bar(task.target), {})
    if isinstance(task, Placing):
        line, length = line_shapes(12, 288, 18, task.length, task.marks), task.length
        alt, spot = (
            f"Reta de 0 a {length}, com {task.marks} espaços em cada inteiro",
            12 + 276 * task.target.value / length,
        )
        marked = figure(300, 56, [*line, dot(spot, 18, "first")], f"{alt}, e um ponto em {task.target}")
        return Printed(task, f"Marque {task.target} na reta.", figure(300, 56, line, alt), marked, {})
    if isinstance(task, Ordering):
        prompt = f"Escreva em ordem, {'da maior para a menor' if task.descending else 'da menor para a maior'}."
        return Printed(task, prompt, "   ".join(map(str, task.cards)), task.fact, {}, len(task.cards))
    assert isinstance(task, Choice)
    options = dict(zip(LETTERS, task.options, strict=False))
    letter, right = next(each for each in options.items() if each[1].right)
    return Printed(task, task.prompt, task.shown, f"{letter})" if right.figure else f"{letter}) {right.text}", options)
