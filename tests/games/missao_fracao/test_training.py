from random import Random

import pytest

from games.missao_fracao import MANIFEST
from games.missao_fracao.rules.path import PATH, stars_for
from games.missao_fracao.rules.questions import Dealer, record
from shared.maths.forms.catalogue import FORMS
from tests.support.layout import SIZES, assert_sound_layout
from tests.support.pupils import new_learner
from tests.support.solver import solve, struggle


def test_the_path_has_24_stages_that_use_every_form():
    assert len({step.name for step in PATH}) == len(PATH) >= 24
    assert {form for step in PATH[:-1] for form in step.forms} == set(FORMS)
    assert [stars_for(right, 5) for right in range(6)] == [1, 1, 1, 2, 2, 3]


@pytest.mark.parametrize("size", [*SIZES[:2], *SIZES[4:6]])
def test_a_bot_walks_the_whole_path_and_every_screen_fits(play, size):
    player = play(MANIFEST, size=size, seed=size[0])
    player.activate("Treinar")
    assert [player.has(step.name) for step in PATH[:3]] == [True, False, False]
    player.activate(PATH[0].name)
    for step in PATH:
        for question in range(5):
            if question < 2:
                struggle(player, assert_sound_layout)
            else:
                solve(player, True, assert_sound_layout)
            player.activate("Próxima")
        assert_sound_layout(player)
        assert {"3 de 5 de primeira", "2 de 3 estrelas"} <= set(player.texts)
        player.activate("Voltar à trilha" if step is PATH[-1] else "Próxima fase")
    assert player.shows("48 de 72")
    for name in ("Mundo anterior", "Mundo anterior", "Mundo anterior", "Habilidades", "Voltar"):
        assert_sound_layout(player)
        player.activate(name)


def test_the_trail_returns_to_the_world_that_was_left_unless_a_new_one_opens(play):
    player = play(MANIFEST)
    for step in PATH[:5]:
        step.stars.offer(player.stage.profile.save(MANIFEST.slug), 1)
    for name in ("Treinar", PATH[5].name):
        player.activate(name)
    for _ in range(5):
        solve(player)
        player.activate("Próxima")
    player.activate("Voltar à trilha")
    assert player.shows("2. Desenhos e retas")
    for name in ("Mundo anterior", PATH[0].name, "Voltar à trilha"):
        player.activate(name)
    assert player.shows("1. Partes do inteiro")


def test_a_diagnosed_idea_is_shown_with_the_skills(play):
    player = play(MANIFEST, size=(568, 320))
    player.activate("Jogar")
    while player.stage.scene.match.answered < 19:
        options = player.stage.scene.question.options
        player.activate(max(options, key=lambda option: ("one_term" in option.ideas, option.right)).text)
        player.activate("Próxima")
    for name in ("Menu", "Treinar", "Habilidades"):
        player.activate(name)
    assert_sound_layout(player)
    assert player.shows("Faça a mesma conta")


@pytest.mark.parametrize("seed", range(30))
def test_in_the_quiz_too_a_mistakes_idea_comes_back(seed):
    dealer = Dealer(Random(seed))
    question = next(each for each in iter(lambda: dealer.deal(4), None) if each.offers)
    chosen = next(option for option in question.options if option.ideas)
    dealer.missed(question, chosen)
    assert any(chosen.ideas[0] in each.offers for each in [dealer.deal(4) for _ in range(6)][1:])


def test_a_question_whose_caption_gives_it_away_counts_for_no_mastery():
    learner, dealer = new_learner(), Dealer(Random(0))
    for question in (dealer.deal(1) for _ in range(150)):
        record(learner, question, next(option for option in question.options if option.right))
    assert [learner.standing(skill) for skill in ("H1", "equivalence")] == ["em desenvolvimento", "dominou"]
