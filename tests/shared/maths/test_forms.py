"""Every generator, checked against what its question shows rather than against its own labels."""

import re
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shared.maths.explanations import SENTENCES
from shared.maths.figures import Label, Slab
from shared.maths.forms import catalogue, comparing, equivalence, naming, placing, units
from shared.maths.ideas import IDEAS
from shared.maths.pictures import KINDS, picture
from shared.maths.skills import SKILLS
from shared.maths.speech import in_words
from shared.maths.tasks import Choice, Ordering, Painting, Placing
from shared.maths.written import Written
from tests.support.pupils import answer, wrong_answers

seeds, sizes = st.integers(0, 2**32), st.integers(5, 12)


def inside(figure):
    boxes = [(*shape.at, 0, 0) if isinstance(shape, Label) else shape.box for shape in figure.shapes]
    return all(x > -5 and y > -5 and x + w < figure.width + 5 and y + h < figure.height + 5 for x, y, w, h in boxes)


def in_picture(alt):
    """The value that a picture's description gives."""
    bottom, top = re.search(r"(\d+) (?:partes iguais|estrelas|espaços iguais)\D+(\d+)", alt).groups()
    return Fraction(int(top), int(bottom))


@pytest.mark.parametrize("form", catalogue.FORMS, ids=lambda form: form.make.__name__)
@given(seeds, sizes)
@settings(max_examples=25)
def test_a_question_is_sound(form, seed, largest):
    task = form.make(Random(seed), largest)
    assert task.skill == form.skill and set(form.offers) <= task.offers
    assert task.guess <= 1 / 3 + 1e-9
    assert answer(task, None).right
    assert task.hints.nudge != task.hints.step and inside(task.hints.figure())
    for verdict in wrong_answers(task):
        assert not verdict.right and inside(verdict.why.figure)
        assert not verdict.ideas or verdict.why.sentence == SENTENCES[verdict.ideas[0]]
    if isinstance(task, Choice):
        assert sum(option.right for option in task.options) == 1
        assert len({option.text for option in task.options}) == len(task.options) >= 3


NAMES_A_PICTURE = [
    *(naming.name_unit, naming.name_picture, naming.name_share, naming.name_hundredths, naming.name_above_one),
    *(naming.match_pictures, placing.name_point, placing.name_unit_point, equivalence.equal_pictures),
]


@given(st.sampled_from(NAMES_A_PICTURE), seeds, sizes)
def test_only_the_right_option_has_the_pictures_value(form, seed, largest):
    task = form.make(Random(seed), largest)
    for option in task.options:
        value = in_picture(option.text) if option.figure else Fraction(option.text)
        assert option.right == (value == in_picture(task.shown.alt))


@given(st.sampled_from([equivalence.equivalent, equivalence.simplify]), seeds, sizes)
def test_only_the_right_option_is_equivalent(form, seed, largest):
    task = form.make(Random(seed), largest)
    assert all(option.right == (Fraction(option.text) == Fraction(task.shown)) for option in task.options)


@given(st.sampled_from([comparing.against_gaps, comparing.against_bigger_numbers, comparing.equal_in_disguise]), seeds)
def test_an_idea_marks_the_answer_that_its_holder_would_give(form, seed):
    task = form.make(Random(seed), 12)
    n, d, m, e = map(int, re.findall(r"\d+", task.shown))
    holders = {"bigger_numbers": ((n, d), (m, e)), "smaller_denominator": ((-d, n), (-e, m)), "gaps": (n - d, m - e)}

    def says(a, b):
        return "A é maior" if a > b else "B é maior" if b > a else "São iguais"

    for option in task.options:
        assert option.right == (option.text == says(Fraction(n, d), Fraction(m, e)))
        assert set(option.ideas) == {
            idea for idea in holders if says(*holders[idea]) == option.text and not option.right
        }


def test_every_skill_idea_and_kind_of_task_is_covered():
    assert {form.skill for form in catalogue.FORMS} == set(SKILLS)
    assert {idea for form in catalogue.FORMS for idea in form.offers} == set(IDEAS) == set(SENTENCES)
    assert {type(form.make(Random(0), 12)) for form in catalogue.FORMS} == {Choice, Painting, Placing, Ordering}
    assert {about.bncc for about in SKILLS.values()} == {"EF04MA09", "EF05MA03", "EF05MA04", "EF05MA05"}
    assert all(len(sentence.split()) <= 14 for sentence in SENTENCES.values())


@pytest.mark.parametrize("kind", KINDS)
def test_each_picture_fits_its_frame_and_says_its_value(kind):
    for bottom in range(2, 13):
        for top in range(1, bottom + 1):
            figure = picture(kind, Written(top, bottom))
            assert inside(figure) and in_picture(figure.alt) == Fraction(top, bottom)
            assert all([part.holds(each.box.centre) for part in figure.parts].count(True) == 1 for each in figure.parts)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("3/4", "três quartos"),
        ("Pinte 5/12.", "Pinte cinco doze avos."),
        ("1/2 > 1/10", "um meio é maior que um décimo"),
        ("37/100 e 1/100", "trinta e sete centésimos e um centésimo"),
        ("2/3 = ?/6", "dois terços é igual a quantos sextos"),
        ("🧪 4 x 1/4 = 1", "4 vezes um quarto é igual a 1"),
        ("4/1, 1/11, 7/20", "quatro inteiros, um onze avos, sete vinte avos"),
    ],
)
def test_fractions_are_said_properly(text, words):
    assert in_words(text) == words


def test_a_hint_to_walk_three_marks_draws_the_marks_of_the_childs_line():
    hints = Placing("H4", "", Written(1, 4), 12).hints
    ticks = [shape for shape in hints.figure().shapes if isinstance(shape, Slab) and shape.box.w <= 3]
    assert "ande 3 marcas" in hints.step and len(ticks) == 13


@given(seeds, sizes)
def test_a_fair_share_draws_each_child(seed, largest):
    task = units.fair_share.make(Random(seed), largest)
    heads = [shape for shape in task.shown.shapes if shape.tone == "second" and shape.box.w == shape.box.h]
    assert f"entre {len(heads)} crianças" in task.prompt


@given(seeds, sizes)
def test_the_hint_for_missing_pieces_draws_those_already_there(seed, largest):
    task = units.pieces_missing.make(Random(seed), largest)
    assert task.hints.figure().alt == task.shown.alt
