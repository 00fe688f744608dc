from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shared import classroom
from shared.maths.ideas import IDEAS
from shared.maths.skills import SKILLS
from shared.saves.spelling import ALPHABET
from shared.school.plan import Plan, read_link, subject_for, subject_of
from shared.school.questions import questions
from shared.school.result import Result, find_codes, read_code
from tests.support.lessons import option_of
from web.builder.project import find_games

GAMES = [game.manifest for game in find_games()]
PLAN = Plan(subject_for(["H1", "line", "comparing"]), 10, True, 1234, 2)
RESULT = Result(PLAN, 17, 1, 10, (4, 1, 0), frozenset({"gaps"}))


@st.composite
def results(draw):
    skills = draw(st.lists(st.sampled_from(list(SKILLS)), unique=True, max_size=6))
    subject = subject_for(skills) or subject_of(draw(st.sampled_from(GAMES)).slug)
    numbers = [draw(st.integers(*limits)) for limits in ((len(skills) or 1, 30), (0, 4095), (0, 15), (1, 63), (1, 31))]
    plan = Plan(subject, numbers[0], draw(st.booleans()), *numbers[1:3])
    answered = draw(st.integers(0, plan.length))
    rights = tuple(draw(st.integers(0, asked)) for asked in plan.asked(answered))
    return Result(plan, *numbers[3:], answered, rights, draw(st.frozensets(st.sampled_from(IDEAS))))


@given(results())
def test_any_result_fits_twenty_characters_and_comes_back(result):
    assert len(result.code) == 22 and read_code(result.code) == result


def test_the_largest_result_fits():
    plan = Plan(subject_for(list(SKILLS)[5:]), 30, True, 4095, 15)
    result = Result(plan, 63, 31, 30, (5,) * 6, frozenset(IDEAS))
    assert read_code(result.code) == result


def test_every_slip_of_one_character_and_every_swap_is_caught():
    code = RESULT.code[2:]
    slips = {code[:at] + other + code[at + 1 :] for at in range(20) for other in [*ALPHABET, ""]}
    slips |= {code[:at] + other + code[at:] for at in range(21) for other in ALPHABET if at or other != "Q"}
    slips |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(19)}
    assert len(slips) > 1200 and [slip for slip in slips - {code} if read_code(f"Q-{slip}")] == []


@pytest.mark.parametrize(
    "written",
    [
        RESULT.spaced.lower(),
        RESULT.code.replace("0", "O").replace("1", "l"),
        RESULT.spaced.replace(" ", "\u00a0").replace("-", " \u2013 "),
        f"*{RESULT.code}*\u200e",
        f"{RESULT.code[:12]}\r\n{RESULT.code[12:]}",
        RESULT.code.replace("-", ""),
    ],
)
def test_a_code_is_found_however_it_is_written(written):
    assert list(find_codes(f"prof o q faço?? {written} que horas acaba")) == [RESULT]


def test_prose_is_no_code_and_a_slip_is_named():
    chat = "q que quando Q- - 12 3 prova de amanhã 2027 kkk quarta aula 5A q-"
    random, words = Random(1), chat.split()
    assert not any(isinstance(each, Result) for each in find_codes(" ".join(random.choices(words, k=60_000))))
    slip = RESULT.code[:-1] + "ZY"[RESULT.code[-1] == "Z"]
    assert list(find_codes(f"o q - acho que vai ser amanha\n{slip}\nQuando que a gente volta")) == [slip]


def test_a_damaged_link_is_refused():
    option = option_of(PLAN)
    assert read_link(option.lower() + ".", classroom.MANIFEST) == PLAN
    damaged = {option[:at] + other + option[at + 1 :] for at in range(10) for other in [*ALPHABET, ""]} - {option}
    assert not any(read_link(each, classroom.MANIFEST) for each in (*damaged, "", "é" * 10))
    assert read_link(option, GAMES[0]) is None


def test_no_two_games_share_a_subject():
    assert len({subject_of(game.slug) for game in GAMES}) == len(GAMES)


def test_what_was_handed_out_keeps_its_meaning():
    assert (PLAN.path("aula"), RESULT.code) == ("aula/?a=9MJ82N2D0Y", "Q-9MJ82N20012W8C2HW93P")


def test_pupils_get_the_same_questions_or_their_own():
    def prompts(plan, roll, attempt=1):
        return [(task.skill, task.prompt, task.fact) for task in questions(plan, roll, attempt)]

    assert prompts(PLAN, 1) == prompts(PLAN._replace(group=0), 2) != prompts(PLAN, 1, 2)
    assert prompts(own := PLAN._replace(same=False), 1) != prompts(own, 2)
    assert [skill for skill, *_ in prompts(own, 5)] == (PLAN.skills * 4)[:10]
