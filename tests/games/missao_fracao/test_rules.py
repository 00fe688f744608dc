from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.missao_fracao.rules.match import Match
from games.missao_fracao.rules.questions import Dealer, explain, truth

seeds, levels = st.integers(0, 2**32), st.integers(1, 5)


def dealt(seed, level, count, kind=None):
    dealer = Dealer(Random(seed))
    questions = [dealer.deal(level) for _ in range(count)]
    return [question for question in questions if kind in (None, question.kind)]


def sign(number):
    return (number > 0) - (number < 0)


def verdict(question):
    a, b = (Fraction(*fraction) for fraction in question.given)
    return sign(a - b)


@given(seeds, levels)
def test_exactly_the_true_option_is_right(seed, level):
    for question in dealt(seed, level, 30):
        top, bottom = question.given[0]
        if question.kind == "compare":
            expected = ["São iguais", "A é maior", "B é maior"][verdict(question)]
        else:
            expected = f"{top}/{bottom}" if question.kind == "name" else str(Fraction(top, bottom))
        assert [option.text for option in question.options if option.right] == [expected]
        assert len(question.options) == 3


@given(seeds, levels)
def test_fractions_stay_in_the_ranges(seed, level):
    for question in dealt(seed, level, 30):
        for top, bottom in question.given:
            assert 1 <= top < bottom <= {"compare": 10, "name": 8, "simplify": 9}[question.kind]
            assert question.kind != "simplify" or Fraction(top, bottom).denominator < bottom
        assert len(set(question.given)) == len(question.given)


@given(seeds, levels)
def test_distractors_are_real_mistakes_of_other_values(seed, level):
    for question in dealt(seed, level, 30):
        if question.kind == "compare":
            continue
        n, d = question.given[0]
        p, q = Fraction(n, d).as_integer_ratio()
        mistakes = {
            "name": {(d, n), (n, d - n), (d - n, d), (n + 1, d), (n - 1, d), (n, d + 1), (n, d - 1)},
            "simplify": {(p, d), (n, q), (q, p), *((n - k, d - k) for k in range(1, n))},
        }[question.kind]
        assert all(option.right or option.fraction in mistakes for option in question.options)
        values = {Fraction(option.text) for option in question.options}
        assert len(values) == 3
        assert sum(not 0 < value < 1 for value in values) <= 1


@given(seeds, st.lists(levels, min_size=60, max_size=60))
def test_no_question_repeats_within_eight(seed, wandering):
    for schedule in (wandering, [wandering[0]] * 60, [Match(answered=count).level for count in range(60)]):
        dealer = Dealer(Random(seed))
        asked = [(question.kind, frozenset(question.given)) for question in map(dealer.deal, schedule)]
        assert all(each not in asked[max(0, at - 8) : at] for at, each in enumerate(asked))


@given(seeds, levels)
def test_every_wrong_option_is_explained_with_a_picture(seed, level):
    for question in dealt(seed, level, 9):
        for option in question.options:
            if not option.right:
                why = explain(question, option)
                assert why.sentence and why.figure.shapes and why.figure.alt and truth(question)


@pytest.mark.parametrize("level", [3, 4, 5])
def test_comparisons_are_balanced_and_no_shortcut_pays(level):
    questions = dealt(level, level, 9000, "compare")
    shares = Counter(map(verdict, questions))
    assert all(0.30 < shares[answer] / len(questions) < 0.37 for answer in (-1, 0, 1))
    shortcuts = [lambda n, d: n, lambda n, d: d, lambda n, d: -d, lambda n, d: n - d]
    for shortcut in shortcuts:
        said = [(sign(shortcut(*q.given[0]) - shortcut(*q.given[1])), verdict(q)) for q in questions]
        # On a tie, the shortcut's user may as well toss a coin between A and B.
        wins = sum(guess == truth if guess else 0.5 for guess, truth in said)
        assert wins / len(questions) <= 0.45


@pytest.mark.parametrize("level", [1, 2])
def test_early_equal_pairs_are_halves(level):
    equal = [question for question in dealt(0, level, 900, "compare") if verdict(question) == 0]
    assert len(equal) > 30
    assert all((1, 2) in question.given for question in equal)


def test_higher_levels_compare_closer_fractions():
    def mean_distance(level):
        distances = [abs(q.given[0].value - q.given[1].value) for q in dealt(0, level, 3000, "compare") if verdict(q)]
        return sum(distances) / len(distances)

    assert mean_distance(1) > mean_distance(3) > mean_distance(4) > mean_distance(5)


@pytest.mark.parametrize("kind", ["name", "simplify"])
def test_the_answer_is_in_each_position_as_often(kind):
    questions = dealt(0, 3, 3000, kind)
    positions = Counter([option.right for option in question.options].index(True) for question in questions)
    assert all(0.28 < positions[at] / len(questions) < 0.39 for at in range(3))


def test_score_streak_and_level():
    match, scores = Match(), []
    for right in (True, True, False, True):
        match = match.after(right)
        scores.append((match.score, match.streak, match.level))
    assert scores == [(110, 1, 1), (230, 2, 1), (230, 0, 1), (340, 1, 2)]
    assert (match.right, match.answered, match.longest_streak) == (3, 4, 2)
    assert [Match(answered=count).level for count in (15, 16, 99)] == [4, 5, 5]
