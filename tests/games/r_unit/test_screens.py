from itertools import pairwise

import pytest

from games.r_unit import MANIFEST
from games.r_unit.rules.factory import middle_of
from games.r_unit.rules.robot import Robot
from games.r_unit.screens.staging import flicker
from tests.support.layout import SIZES, assert_sound_layout


def press(player, *names):
    for name in names:
        player.activate(name)
        player.wait(0)
        assert_sound_layout(player)


@pytest.mark.parametrize("size", SIZES[:6])
def test_every_screen_fits_and_a_win_opens_the_next_factory(play, size):
    player = play(MANIFEST, size=size)
    assert not player.has("second")
    press(player, "first")
    assert {"🔋 Armadura: 100%", "⚙ Geradores ativados: 0/3"} <= {*player.texts} and player.shows("cantos escuros")
    press(player, "Caminho", "Mapa", "Continuar", "Pausa", "sound", "sound", "Continuar")
    world = player.stage.scene.world
    assert player.stage.scene.picture.staging.way
    world.keys, world.running = ["circle", "triangle", "square"], [0, 1, 2]
    world.armour = 0.01
    world.factory.radiation.add((int(world.robot.place.real), int(world.robot.place.imag)))
    player.wait(0.2)
    assert_sound_layout(player)
    player.wait(1.5)
    assert player.shows("Fim de jogo")
    press(player, "Voltar ao último gerador")
    world = player.stage.scene.world
    world.robot = Robot(middle_of(world.things["exit"][0]))
    player.wait(1.8)
    assert player.shows("Medalha: ninguém viu você!")
    press(player, "Próxima fábrica", "Pausa")
    assert player.shows("Depósito")
    press(player, "Fábricas", "second")
    later = play(MANIFEST, size=size, storage=player.storage)
    assert later.shows("🏅")
    press(later, "Continuar de onde parei", "Mapa")
    assert later.shows("Depósito")


def test_lamps_flicker_under_three_times_a_second():
    for room in range(8):
        levels = [flicker(step / 120, room) for step in range(120 * 30)]
        dips = [at for at, (a, b) in enumerate(pairwise(levels)) if a > 0.9 >= b]
        assert dips and all(later - first > 120 for first, later in zip(dips, dips[3:], strict=False))
