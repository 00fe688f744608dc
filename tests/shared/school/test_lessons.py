"""A lesson's screens, with no window."""

import importlib
from random import Random

import pytest

from games.cancao_dos_sonhos.rules import progress as dreams
from games.cancao_dos_sonhos.rules.world import World
from shared.classroom import MANIFEST
from shared.classroom.roll_call import Shelf
from shared.input import events
from shared.maths.skills import SKILLS
from shared.saves.fields import Latest
from shared.saves.profiles import NAME
from shared.school.course import MOST_CHARACTERS, Course
from shared.school.plan import Plan, subject_for, subject_of
from shared.school.questions import questions
from shared.school.result import Result, find_codes
from tests.support.finished import NUMBERINGS, finish_everything
from tests.support.layout import SIZES, assert_sound_layout
from tests.support.lessons import all_steps, option_of, steps
from tests.support.runner import LEVELS
from tests.support.services import InstantServices
from web.builder.project import find_games

PLAN = Plan(subject_for(["H2", "naming", "line"]), 6, False, 9)
GAMES = {game.manifest.slug: game.manifest for game in find_games() if game.manifest.quota}


def press(player, *names):
    for name in names:
        if isinstance(name, int):
            player.send(events.EDIT, control="Marcador", value=str(name))
        else:
            player.activate(name)
        assert_sound_layout(player)


def sit(player, roll, marks, plan=PLAN, attempt=1, start=0):
    for task, mark in zip(questions(plan, roll, attempt)[start:], marks, strict=False):
        press(player, *all_steps(task, mark == "1"))


def shown_result(player):
    (result,) = find_codes("\n".join(player.texts))
    return result


def test_two_pupils_share_a_tablet_and_one_reloads(play):
    player = play(MANIFEST, a=option_of(PLAN), services=InstantServices())
    press(player, "6", "4", "Começar")
    assert player.shows("O número vai de 1 a 63")
    press(player, "7", "Começar")
    sit(player, 7, "10")
    assert not player.has("hint")
    press(player, *steps(questions(PLAN, 7)[2], False))
    player = play(MANIFEST, a=option_of(PLAN), storage=player.storage, services=InstantServices())
    assert player.shows("Nº 7 · Pergunta 4 de 6")
    sit(player, 7, "111", start=3)
    assert (first := shown_result(player))[1:5] == (7, 1, 6, (2, 1, 1))
    press(player, "Próximo aluno", "8", "Começar")
    sit(player, 8, "11")
    press(player, "Pausar a tarefa", "Entregar assim", "Sim, entregar")
    assert shown_result(player)[1:5] == (8, 1, 2, (1, 1, 0))
    assert player.shows("Acertos de primeira: 2 de 2")
    press(player, "Fazer de novo")
    sit(player, 8, "111111", attempt=2)
    press(player, "Próximo aluno", "Entregues: 3")
    listed = list(find_codes("\n".join(player.texts)))
    assert [each[1:3] for each in listed] == [(7, 1), (8, 1), (8, 2)] and listed[0] == first


@pytest.mark.parametrize("size", SIZES[:5])
def test_every_screen_of_every_skill_fits(play, size):
    for skills in (list(SKILLS)[:6], list(SKILLS)[6:]):
        plan = Plan(subject_for(skills), 12, seed=size[0])
        player = play(MANIFEST, a=option_of(plan), size=size, services=InstantServices())
        press(player, "1", "Começar")
        sit(player, 1, "011" * 4, plan)
        assert sum(shown_result(player).rights) == 8
        press(player, "Próximo aluno", "Entregues: 1")


@pytest.mark.parametrize("size", [SIZES[0], SIZES[4]])
def test_a_full_shelf_of_codes_fits_and_turns(play, size):
    player = play(MANIFEST, a=option_of(PLAN), size=size, services=InstantServices())
    player.stage.go(Shelf(player.stage, [Result(PLAN, roll, 1, 6, (1, 1, 1)) for roll in range(50, 59)], print))
    player.wait(1)
    assert_sound_layout(player)
    press(player, "Outros")
    assert shown_result(player).roll == 58


@pytest.mark.parametrize("options", [{}, {"a": option_of(PLAN)[:-1]}])
def test_a_damaged_link_says_so(play, options):
    assert play(MANIFEST, **options).shows("Este link está com defeito")


def test_a_preview_stores_nothing(play):
    player = play(MANIFEST, a=option_of(plan := PLAN._replace(same=True)), ver="")
    sit(player, 0, "111111", plan)
    assert player.shows("nada foi guardado") and player.storage.data == {}


def test_a_game_as_a_lesson_hides_the_hub_and_ends_at_its_quota(play):
    plan = Plan(subject_of("misturaria"), 2)
    player = play(GAMES["misturaria"], a=option_of(plan), services=InstantServices())
    assert player.shows("Meta de descobertas: 2")
    press(player, "3", "Começar", "Brincar")
    player.stage.scene.lab.mix("agua", "fogo")
    press(player, "Ajustes")
    assert not player.has("Perfis e família")
    press(player, "Voltar", "Voltar à Tarefa")
    assert player.shows("Descobertas: 1 de 2")
    press(player, "Continuar", "Brincar")
    player.stage.scene.lab.mix("agua", "terra")
    player.wait(0)
    player.platform.notice_button[1]()
    player.next_stage()
    assert shown_result(player)[:5] == (plan, 3, 1, 2, (2,))
    press(player, "Próximo aluno", "4", "Começar", "Brincar")
    assert len(player.stage.scene.lab.known) == 4


@pytest.mark.parametrize("slug", GAMES)
def test_all_of_a_game_fits_the_lms_and_meets_any_quota(slug):
    plan, (module, _, name) = Plan(subject_of(slug), 1), GAMES[slug].quota.tally.partition(":")
    tally = getattr(importlib.import_module(module), name)
    for share in (0.5, 1):  # Half of a collection is the hardest to compress.
        course = Course(plan, "", NUMBERINGS, print)
        assert tally(course.profile) == (0, 0)
        for name, save in finish_everything(course.profile, share).saves().items():
            if not name.startswith((slug, "fractions" if GAMES[slug].quota.questions else slug)):
                save.reset()
        state = course.state()
        assert 0 < len(state) <= MOST_CHARACTERS and state.isascii()
        resumed = Course(plan, state, NUMBERINGS, print).profile
        assert (
            tally(resumed) == tally(course.profile)
            and NAME.read(course.profile.details) != NAME.read(resumed.details) == ""
        )
    assert tally(resumed)[0] >= GAMES[slug].quota.most


def test_the_lms_keeps_a_run_under_way_and_gives_up_only_what_does_not_fit():
    course = Course(plan := Plan(subject_of("cancao-dos-sonhos"), 1), "", {}, print)
    (world := World(LEVELS["forest"])).checkpoint = 2
    dreams.keep(save := course.profile.save("cancao-dos-sonhos"), world)
    Latest("origins", "").write(save, Random(1).randbytes(4000).hex())
    resumed = Course(plan, course.state(), {}, print).profile.save("cancao-dos-sonhos")
    assert dreams.resumed(resumed, [*LEVELS.values()]).checkpoint == 2 and not resumed.names("origins")


@pytest.mark.parametrize(("stored", "kept"), [("QP2.abc.", True), ("QP1.abc", False)])
def test_a_newer_record_is_left_alone_and_a_damaged_one_starts_again(play, stored, kept):
    (services := InstantServices()).stored = stored
    player = play(MANIFEST, a=option_of(plan := PLAN._replace(same=True)), lms="https://lms", services=services)
    sit(player, 0, "1", plan)
    assert (services.stored == stored, services.reports[-1]["score"], len(player.platform.notices)) == (kept, 17, 1)
