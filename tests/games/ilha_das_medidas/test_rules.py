import re
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.ilha_das_medidas.content.bank import BANK
from games.ilha_das_medidas.rules import modes
from games.ilha_das_medidas.rules.challenge import Challenge, as_task
from games.ilha_das_medidas.rules.progress import XP, Progress
from games.ilha_das_medidas.rules.world import DISCOVERIES, SHOP
from shared.maths.pictures import equal_cut, is_equal
from shared.maths.skills import UNIT_SKILLS
from shared.maths.tasks import Incomplete
from shared.maths.written import unit
from shared.saves.document import merge
from shared.saves.store import Store
from tests.support.memory import MemoryStorage

seeds, rounds = st.integers(0, 2**32), st.integers(0, 6)


def new_progress():
    return Progress(Store(MemoryStorage(), print).open("ilha"))


def verdicts(task):
    return {option.text: task.judge(option) for option in task.options}


@pytest.mark.parametrize("parts", modes.PART_COUNTS)
def test_building_takes_only_one_part_of_the_right_cut(parts):
    task = modes.building(parts)
    right = [(len(cut), painted) for cut in task.cuts for painted in (1, 2) if task.judge(cut, painted).right]
    assert right == [(parts, 1)]
    for cut, painted in ((equal_cut(1), 0), (equal_cut(parts), 0)):
        with pytest.raises(Incomplete):
            task.judge(cut, painted)


@given(st.sampled_from(modes.PIECES), seeds)
def test_a_banquet_offers_an_unfair_cut_with_a_piece_for_everyone(guests, seed):
    task = modes.banquet(guests, Random(seed))
    assert [cut for cut in task.cuts if task.judge(cut, 1).right] == [equal_cut(guests)]
    (unfair,) = [cut for cut in task.cuts if len(cut) == guests and not is_equal(cut)]
    assert task.judge(unfair, 1).ideas == ("unequal_parts",)


@given(rounds, seeds)
def test_no_position_is_right_for_two_targets_or_on_another_mark(done, seed):
    tasks = [modes.line(bottom, done, Random(seed)) for bottom in modes.LINE_TARGETS]
    for a, b in combinations(tasks, 2):
        assert abs(a.target.value - b.target.value) > a.tolerance + b.tolerance
    for task in tasks:
        assert task.judge(task.target.value + task.tolerance * 0.99).right
        assert not task.judge(task.target.value - task.tolerance * 1.01).right
        marks = [Fraction(mark, task.marks) for mark in range(1, task.marks + 1)]
        assert all(task.judge(float(mark)).right == (mark == Fraction(*task.target)) for mark in marks)


def test_marks_start_at_the_target_then_get_finer_then_go():
    first, second, third = (modes.line(5, done, Random(0)) for done in range(3))
    assert (first.marks, second.marks, third.marks) == (5, 10, 1)
    assert first.hints.nudge == "Cada marca representa 1/5."
    assert (modes.line(3, 0, Random(0)).tolerance, round(first.tolerance, 3)) == (0.04, 0.025)


@given(rounds, seeds)
def test_a_train_is_never_dealt_in_order_and_shows_a_wrong_card_beside_the_right_one(done, seed):
    task = modes.train(modes.train_bottoms(done, Random(seed)), Random(seed))
    assert list(task.cards) not in (task.answer, task.answer[::-1])
    assert done or [card.bottom for card in task.answer] == [2, 3, 5, 10]
    verdict = task.judge(1, task.answer[3])
    assert verdict.why.figure.alt == f"Barras alinhadas: {task.answer[1]}, {task.answer[3]}"


def test_the_first_fitting_and_planning_cases():
    fitting, planning = verdicts(modes.fitting_case(0, Random(0))), verdicts(modes.planning_case(0, Random(0)))
    assert [text for text in fitting if fitting[text].right] == ["1/3", "1/4", "1/5"]
    assert "grande demais" in fitting["1/2"].why.sentence and "pequena demais" in fitting["1/10"].why.sentence
    assert [text for text in planning if planning[text].right] == ["1/4", "1/5"]
    assert planning["1/3"].why.sentence == "1/3 é grande demais. Use uma peça menor que 1/3."
    assert planning["1/10"].why.sentence == "Com 1/10 são necessárias 10 peças, e o máximo é 5."


@given(rounds, seeds)
def test_fitting_and_planning_mean_what_their_prompts_say(done, seed):
    fitting, planning = modes.fitting_case(done, Random(seed)), modes.planning_case(done, Random(seed))
    low, high = map(Fraction, re.findall(r"1/\d+", fitting.prompt))
    limit, most = re.search(r"(1/\d+).* (\d+) peças", planning.prompt).groups()
    assert all(option.right == (low < Fraction(option.text) < high) for option in fitting.options)
    assert all(
        option.right == (Fraction(1, int(most)) <= Fraction(option.text) < Fraction(limit))
        for option in planning.options
    )
    assert 0 < fitting.guess < 1 and 0 < planning.guess < 1


@given(st.sampled_from(modes.PIECES), seeds)
def test_a_prediction_can_be_wrong(bottom, seed):
    results = verdicts(modes.lab(unit(bottom), Random(seed)))
    assert [text for text in results if results[text].right] == [str(bottom)] and len(results) == 4


def test_the_bank_covers_every_skill_and_explains_every_option():
    assert len({entry.name for entry in BANK}) == len(BANK) >= 33
    assert all(sum(entry.skill == skill for entry in BANK) >= 5 for skill in UNIT_SKILLS)
    assert tuple(DISCOVERIES) == UNIT_SKILLS
    for entry in BANK:
        results = verdicts(as_task(entry, Random(0)))
        assert len(results) == 4 and all(each.right or each.why.figure.shapes for each in results.values())
    places = {[option.right for option in as_task(BANK[0], Random(seed)).options].index(True) for seed in range(40)}
    assert places == {0, 1, 2, 3}


def test_the_challenge_goes_through_the_whole_bank_with_no_repeat():
    challenge, solved = Challenge(Random(1)), set()
    for _ in BANK:
        challenge.next(solved)
        solved.add(challenge.asked[-1].name)
    assert challenge.asked[:3] == list(BANK[:3]) and len(solved) == len(BANK)


def test_buying_spends_xp_but_never_lowers_the_level():
    progress = new_progress()
    for outcome in ["first_try"] * 12 + ["after_hint", "after_error"]:
        progress.right("H1", outcome, None)
    assert (XP.read(progress.save), progress.level) == (127, 3)
    for ware in (SHOP[2], SHOP[2], SHOP[0]):
        progress.buy(ware)
    assert (progress.spendable, progress.level, progress.worn("theme"), progress.owns(SHOP[0])) == (
        27,
        3,
        SHOP[2],
        False,
    )


def test_the_same_xp_spent_on_two_devices_loses_no_purchase():
    here, there = new_progress(), new_progress()
    XP.add(here.save, 100)
    there.save.document = here.save.document
    here.buy(SHOP[1])
    there.buy(SHOP[2])
    here.save.document = merge(here.save.document, there.save.document)
    assert here.owns(SHOP[1]) and here.owns(SHOP[2]) and here.spendable == 0


def test_an_island_is_marked_after_three_right_answers_in_each_mode():
    progress, opened = new_progress(), []
    for mode in ["building"] * 5 + ["banquet"] * 3:
        progress.right("H1", "first_try", mode)
        opened.append(progress.is_open(1))
    assert opened == [False] * 7 + [True] and progress.pieces == 1 and not progress.is_open(2)
