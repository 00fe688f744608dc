from itertools import pairwise, product
from random import Random

import pytest

from games.r_unit import MANIFEST
from games.r_unit.rules.factory import centre_of, middle_of
from games.r_unit.rules.robot import Robot
from games.r_unit.screens.building import fixed_instances
from games.r_unit.screens.staging import flicker
from shared.scene3d.view import floats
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


@pytest.mark.parametrize("size", [(390, 844), (844, 390), (1024, 768)])
def test_nothing_in_view_is_left_out(play, size):
    player = play(MANIFEST, size=size)
    press(player, "first")
    world, picture = player.stage.scene.world, player.stage.scene.picture
    fixed, shown = fixed_instances(world.factory), 0
    for cell in Random(1).sample(sorted(world.factory.room_at), 10):
        picture.follow(centre_of(cell), 9)
        picture.paint(player.stage.fitted.ui.painter, picture.screen, centre_of(cell), 0, 1)
        for mesh, instances in fixed.items():
            for (x, y, w, h, *_), instance in instances:
                corners = (complex(*corner) for corner in product((x, x + w), (y, y + h)))
                ahead = [corner for corner in corners if corner.imag < picture.camera.eye[2]]
                if any(picture.screen.holds(picture.on_screen(*each)) for each in product(ahead, (0, 2))):
                    shown += 1
                    assert floats(instance) in picture.staging.nearby.fixed[mesh]
    assert shown > 100


def test_lamps_flicker_under_three_times_a_second():
    for room in range(8):
        levels = [flicker(step / 120, room) for step in range(120 * 30)]
        dips = [at for at, (a, b) in enumerate(pairwise(levels)) if a > 0.9 >= b]
        assert dips and all(later - first > 120 for first, later in zip(dips, dips[3:], strict=False))
