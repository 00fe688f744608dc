import pytest

from games.missao_fracao import MANIFEST
from games.missao_fracao.rules.path import Step
from games.missao_fracao.screens.training import Training
from shared.app.stage import SETTLE_S
from shared.maths.forms import comparing, equivalence, naming
from tests.support.layout import SIZES
from tests.support.solver import solve


@pytest.fixture
def asked(play):
    def ask(form, size=(390, 844)):
        player = play(MANIFEST, size=size)
        player.stage.go(Training(player.stage, Step("test", "Teste", 8, (form,)), lambda: None))
        player.wait(SETTLE_S + 0.01)
        return player

    return ask


@pytest.mark.parametrize("size", SIZES)
def test_the_first_hint_leaves_the_picture_that_it_asks_about(asked, size):
    player = asked(naming.name_share, size)
    player.activate("Pista 1/3")
    assert player.shows("Em quantas partes iguais") and player.shows(player.stage.scene.exercise.task.shown.alt)


@pytest.mark.parametrize(("size", "stays"), [((390, 844), True), ((1920, 1080), True), ((320, 568), False)])
def test_a_mistake_is_explained_beside_the_board_where_there_is_room(asked, size, stays):
    player = asked(naming.name_share, size)
    solve(player, right=False)
    assert player.has("Tentar de novo") and player.shows(player.stage.scene.exercise.task.shown.alt) == stays


def drawn(widget):
    yield from [widget] * hasattr(widget, "figure")
    for child in widget.children:
        yield from drawn(child)


@pytest.mark.parametrize("size", SIZES)
def test_bars_to_be_compared_have_one_length(asked, size):
    lengths = [view.box.w for view in drawn(asked(equivalence.equal_pictures, size).stage.fitted.tree)]
    assert lengths == pytest.approx([lengths[0]] * 4, abs=1)


def test_a_row_to_order_names_its_ends(asked):
    player = asked(comparing.order)
    ends = [text for text in player.texts if text in ("maior", "menor")]
    assert player.shows("da {} para a {}".format(*ends))
