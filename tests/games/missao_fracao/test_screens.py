import re

import pytest

from games.missao_fracao import MANIFEST
from shared.input import events
from tests.support.layout import SIZES, assert_sound_layout
from tests.support.missao import right_answer

CAPTION = re.compile(r"\d partes? de \d")


def option(player, right=True):
    answer = right_answer(player.texts)
    return answer if right else next(node["text"] for node in player.options if node["text"] != answer)


@pytest.fixture
def quiz(play):
    player = play(MANIFEST)
    player.tap("Jogar")
    return player


def test_the_menu_and_how_to_play_say_their_words(play):
    player = play(MANIFEST)
    menu = {
        "MISSÃO FRAÇÃO",
        "4º e 5º ano",
        "Aprenda brincando",
        "Compare, represente e simplifique frações.",
        "Barra dividida em 8 partes iguais, 5 coloridas",
        "5/8",
        "partes coloridas",
        "Você pode jogar com toque ou mouse.",
    }
    assert menu <= set(player.texts)
    player.tap("Como jogar")
    assert {
        *("COMO JOGAR", "Aprenda frações", "1. Numerador", "2. Denominador", "3. Dica"),
        "Quantas partes foram escolhidas.",
        "Ex.: 3/4 → o 3 é o numerador.",
        "Em quantas partes iguais o todo foi dividido.",
        "Ex.: 3/4 → o 4 é o denominador.",
        "Para comparar, transforme em partes do mesmo tamanho ou use desenhos.",
    } <= set(player.texts)
    player.tap("Voltar")
    assert menu <= set(player.texts)


@pytest.mark.parametrize("key", ["Enter", " "])
def test_a_key_starts_from_the_menu(play, key):
    player = play(MANIFEST)
    player.key(key)
    assert {"Pontos 0 • Nível 1", "Sequência 0", "0/0 acertos"} <= set(player.texts)


def test_a_right_answer_shows_for_1_7_s(quiz):
    quiz.tap(option(quiz), settle=False)
    quiz.wait(1.65)
    assert {"Muito bem!", "Pontos 110 • Nível 1", "Sequência 1", "1/1 acertos"} <= set(quiz.texts)
    quiz.wait(0.1)
    assert not quiz.shows("Muito bem!")


def test_skipping_the_wait_does_not_skip_the_next_question_too(quiz):
    quiz.tap(option(quiz))
    quiz.tap("Próxima")
    asked = quiz.texts
    quiz.wait(3)
    assert quiz.texts == asked and not quiz.has("Próxima")


def test_a_wrong_answer_stays_and_takes_no_second_one(quiz):
    right = option(quiz)
    quiz.tap(option(quiz, right=False))
    quiz.touch(quiz.centre(right))
    quiz.wait(5)
    assert {"Quase! Vamos entender juntos.", "0/1 acertos"} <= set(quiz.texts)
    assert any(node["role"] == "picture" for node in quiz.nodes)
    assert quiz.platform.said[-1].startswith("Quase!")


def test_without_a_pointer_it_always_waits(quiz):
    quiz.activate(option(quiz))
    quiz.wait(5)
    assert quiz.shows("Muito bem!") and quiz.platform.focus.key == "Próxima"


def test_a_late_tap_never_answers_the_next_question(quiz):
    spot = quiz.centre(option(quiz))
    quiz.touch(spot)
    quiz.wait(1.6)
    quiz.send(events.DOWN, finger_id=2, pos=spot)
    quiz.wait(0.2)
    quiz.touch(spot)
    quiz.wait(1)
    quiz.send(events.UP, finger_id=2, pos=spot)
    assert quiz.shows("1/1 acertos") and not quiz.has("Próxima")


def test_a_double_tap_on_play_answers_nothing(play):
    player = play(MANIFEST)
    player.tap("Jogar", settle=False)
    player.wait(0.2)
    player.touch(player.centre(player.options[0]["key"]))
    assert player.shows("0/0 acertos")


def test_the_caption_is_given_away_only_on_level_1(quiz):
    seen = set()
    for answered in range(15):
        naming = quiz.shows("Que fração está colorida?")
        assert any(map(CAPTION.fullmatch, quiz.texts)) == (naming and answered < 4)
        quiz.activate(option(quiz, right=answered % 2))
        assert any(map(CAPTION.fullmatch, quiz.texts)) == naming
        seen.add((naming, answered < 4))
        quiz.activate("Próxima")
    assert len(seen) == 4


@pytest.mark.parametrize("size", SIZES)
def test_a_bot_plays_two_rounds_and_every_screen_fits(play, size):
    player = play(MANIFEST, size=size, seed=size[0])
    for name in ("Como jogar", "Voltar", "Jogar"):
        assert_sound_layout(player)
        player.activate(name)
    for answered in range(1, 41):
        assert_sound_layout(player)
        bars = [node["box"][2] for node in player.nodes if node["role"] == "picture"]
        assert len(set(bars)) <= 1, "compared bars are the same length"
        player.activate(option(player, right=answered <= 20))
        assert_sound_layout(player)
        player.activate("Próxima")
        assert player.shows("Missão cumprida!") == (answered % 20 == 0)
        if answered == 20:
            assert_sound_layout(player)
            assert {"4100", "20/20", "Novo recorde!", "3 de 3 estrelas"} <= set(player.texts)
            player.activate("Continuar")
    player.activate("Parar")
    assert_sound_layout(player)
    assert player.shows("Recorde: 4100 pontos")


def test_the_best_score_outlasts_a_worse_match(quiz, play):
    quiz.tap(option(quiz))
    again = play(MANIFEST, storage=quiz.storage)
    again.tap("Jogar")
    again.tap(option(again, right=False))
    again.tap("Menu")
    assert again.shows("Recorde: 110 pontos")


def test_only_the_answer_that_raises_the_level_says_so(quiz):
    for answered in range(1, 6):
        quiz.activate(option(quiz))
        assert quiz.shows("Você chegou ao nível 2!") == (answered == 4)
        quiz.activate("Próxima")
