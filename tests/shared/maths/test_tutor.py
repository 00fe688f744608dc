"""Simulations of the tutor's rules. They are no evidence that children learn."""

from random import Random

import pytest

from shared.maths.attempt import Attempt
from shared.maths.forms import units
from shared.maths.forms.catalogue import FORMS
from shared.maths.ideas import IDEAS
from shared.maths.practice import Practice
from shared.maths.skills import SKILLS
from tests.support.pupils import answer, new_learner, right_answer, take_turn, wrong_answers

SLIPS = 0.1


def pupil(random, idea=None, slips=SLIPS):
    return lambda task: random.choice(wrong_answers(task)) if random.random() < slips else answer(task, idea)


def share_of_runs(runs, forms, questions, respond_with, happened):
    """The share of seeded runs in which something is true of the learner after any question."""

    def run(seed):
        random, learner = Random(seed), new_learner()
        practice, respond = Practice(forms, 12, learner, random), respond_with(random)
        return any(take_turn(practice, learner, respond) and happened(learner) for _ in range(questions))

    share = sum(map(run, range(runs))) / runs
    print(f"{share:.1%} of {runs} runs")
    return share


def forms_of(skill):
    return [form for form in FORMS if form.skill == skill]


@pytest.mark.parametrize("idea", IDEAS)
def test_a_wrong_idea_is_diagnosed_within_20_questions(idea):
    assert share_of_runs(100, FORMS, 20, lambda random: pupil(random, idea), lambda it: idea in it.ideas()) >= 0.9


def test_a_pupil_who_only_slips_is_seldom_labelled():
    assert share_of_runs(120, FORMS, 100, pupil, lambda learner: learner.ideas()) < 0.05


@pytest.mark.parametrize("skill", ["H3", "H6", "equivalence"])
def test_guessing_does_not_master_a_skill(skill):
    """All of these skills' questions are multiple choice, where a guess does best."""

    def guesser(random):
        return lambda task: task.judge(random.choice(task.options))

    assert share_of_runs(100, forms_of(skill), 100, guesser, lambda it: it.standing(skill) == "dominou") < 0.02


def test_nine_right_in_ten_masters_a_skill_within_30():
    shares = [
        share_of_runs(50, forms_of(skill), 30, pupil, lambda it, skill=skill: it.standing(skill) == "dominou")
        for skill in SKILLS
    ]
    assert sum(shares) / len(shares) >= 0.9


def test_an_idea_is_recorded_at_three_choices_and_dropped_under_60_percent():
    learner, held = new_learner(), []
    for chosen in (True, True, False, False, True, False, True, True):
        learner.first_try("H6", not chosen, 1 / 3, ["gaps"], ["gaps"] * chosen)
        held.append(learner.ideas() == ["gaps"])
    assert held == [False, False, False, False, True, False, False, True]


def test_mastery_counts_only_unaided_first_tries_that_a_guess_seldom_wins():
    learner, task = new_learner(), units.fair_share.make(Random(0), 8)
    assert learner.standing("H3") == "ainda não praticou"
    for _ in range(12):
        learner.first_try("H3", True, 0.5, (), ())
        hinted, second_try = Attempt(learner), Attempt(learner)
        hinted.hint()
        hinted.answer(task, right_answer(task))
        second_try.answer(task, wrong_answers(task)[0])
        second_try.answer(task, right_answer(task))
    standings = [learner.standing("H3")]
    for _ in range(11):
        Attempt(learner).answer(task, right_answer(task))
        standings.append(learner.standing("H3"))
    assert standings == ["pratique mais"] * 8 + ["em desenvolvimento"] * 3 + ["dominou"]


def test_the_weakest_skill_comes_first():
    learner = new_learner()
    for skill in SKILLS:
        for _ in range(6):
            learner.first_try(skill, skill != "line", 1 / 3, (), ())
    practice = Practice(FORMS, 12, learner, Random(0))
    assert [practice.next().skill == "line" for _ in range(4)] == [True, True, False, True]


@pytest.mark.parametrize("seed", range(20))
def test_a_mistakes_idea_is_offered_again_three_turns_later(seed):
    learner = new_learner()
    practice = Practice(FORMS, 12, learner, Random(seed))
    first = practice.next()
    idea = min(first.offers)
    practice.missed([idea])
    assert idea in [take_turn(practice, learner, right_answer) for _ in range(3)][-1].offers
