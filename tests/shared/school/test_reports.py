from random import Random

from shared.maths.attempt import Attempt
from shared.maths.learner import learner_of
from shared.saves.profiles import all_profiles
from shared.saves.store import Store
from shared.school.notebook import Notebook
from shared.school.plan import Plan, subject_for
from shared.school.questions import questions
from shared.school.result import Result, find_codes
from shared.school.sitting import Pupil, Sitting
from tests.support import pupils
from tests.support.memory import MemoryStorage

PLAN = Plan(subject_for(["H6", "naming", "equivalence"]), 15, False, 77)


def new_notebook(storage=None):
    notebook = Notebook(Store(storage or MemoryStorage(), print))
    notebook.add(PLAN, "Frações", ["5º A", "5º B"])
    return notebook


def test_thirty_pupils_on_twelve_tablets_give_exactly_their_grid():
    random, tablets = Random(4), [Store(MemoryStorage(), print) for _ in range(12)]
    chat, grid, ideas = [], {}, {roll: (None, "bigger_numbers", "same_number")[roll % 3] for roll in range(1, 31)}
    for roll, idea in ideas.items():
        sitting = Sitting(PLAN, Pupil(tablets[roll % 12], PLAN, roll), roll)
        grid[roll] = dict.fromkeys(PLAN.skills, 0)
        for number, task in enumerate(questions(PLAN, roll)):
            Attempt(learner_of(sitting.profile)).answer(task, verdict := pupils.answer(task, idea))
            sitting.mark(number, verdict.right)
            grid[roll][task.skill] += verdict.right
        code = random.choice([sitting.result.code, sitting.result.spaced.lower()])
        chat += [f"04/01/2027 10:{roll} - +55 11 9876-54{roll}: prof {code} q tal? 😀"] * random.randint(1, 2)
        chat.append(f"04/01/2027 10:{roll} - Mãe: Qual é a página? Que horas sai 15 ou 16")
    notebook = new_notebook()
    intake = notebook.take(find_codes("\n".join(random.sample(chat, len(chat)))))
    report = notebook.reports(PLAN)[0]
    assert (len(intake.new), len(intake.repeated), intake.broken) == (30, len(chat) - 60, [])
    assert {each.result.roll: dict(zip(PLAN.skills, each.result.rights, strict=True)) for each in report.lines} == grid
    for idea in ("bigger_numbers", "same_number"):
        assert [each.result.roll for each in report.ideas[idea]] == [roll for roll in ideas if ideas[roll] == idea]
    assert {each.skill: {ideas[line.result.roll] for line in each.lines} for each in report.groups} == {
        "H6": {"bigger_numbers"},
        "equivalence": {"same_number"},
        None: {None},
    }
    assert all_profiles(tablets[0]) == []


def test_retries_clashes_and_other_lessons_are_told_apart():
    notebook, other = new_notebook(storage := MemoryStorage()), Plan(subject_for(["H1"]), 5, group=1)
    first, retry = Result(PLAN, 1, 1, 15, (1, 1, 1)), Result(PLAN, 1, 2, 15, (5, 5, 4))
    twins = [Result(PLAN, 2, 1, 15, rights) for rights in ((0, 1, 2), (3, 3, 3))]
    notebook.keep_roster("5a", {1: "Ana", 2: "Bia", 3: "Caio"})
    notebook.take(
        [retry, first, *twins, Result(PLAN._replace(group=1), 1, 1, 2, (1, 1, 0)), Result(other, 9, 1, 5, (5,))]
    )
    notebook.store.flush()
    a, b = (reopened := Notebook(Store(storage, print))).reports(PLAN)
    assert a.lines == [(retry, "Ana", [first], False), *((each, "Bia", [], True) for each in twins)]
    assert (a.missing, b.lines[0].name, b.groups) == ({3: "Caio"}, "", [])
    assert set(reopened.lessons()) == {PLAN, other.lesson}
    reopened.remove(twins[0])
    assert not any(line.contested for line in reopened.reports(PLAN)[0].lines)


def test_a_follow_up_belongs_to_the_same_class():
    notebook = new_notebook()
    notebook.take([Result(PLAN._replace(group=1), 1, 1, 15, (5, 0, 5))])
    (group,) = notebook.reports(PLAN)[1].groups
    notebook.take([Result(group.follow_up, 1, 1, 8, (7,))])
    assert (group.follow_up.skills, notebook.class_name(group.follow_up)) == (["naming"], "5º B")


def test_erasing_leaves_no_name_or_code_behind():
    notebook = new_notebook(storage := MemoryStorage())
    notebook.keep_roster("5º A", {1: "Conceição Zuleide"})
    notebook.take([result := Result(PLAN, 1, 1, 15, (1, 1, 1))])
    notebook.store.flush()
    assert "Zuleide" in str(storage.data) and result.code in str(storage.data)
    notebook.forget(PLAN)
    notebook.forget_roster("5A")
    notebook.store.flush()
    assert "Zuleide" not in str(storage.data) and result.code not in str(storage.data)
