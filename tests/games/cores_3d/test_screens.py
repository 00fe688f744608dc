from collections import Counter

import pytest

from games.cores_3d import MANIFEST
from games.cores_3d.rules.records import PAINTED
from shared.input import events
from tests.support.layout import SIZES, assert_sound_layout


def press(player, *names):
    for name in names:
        player.activate(name)
        player.wait(0)
        assert_sound_layout(player)


@pytest.mark.parametrize("size", SIZES)
def test_the_keyboard_finishes_a_model_and_free_painting_is_kept(play, size):
    player = play(MANIFEST, size=size)
    press(player, "model-1", "Dica", *["Pintar a parte marcada"] * 12)
    assert player.shows("Você pintou tudo!")
    press(player, "Pintura livre", "colour-1", "colour-3", "Outra parte", *["Pintar a parte marcada"] * 2, "Desfazer")
    later = play(MANIFEST, size=size, storage=player.storage)
    press(later, "Cogumelo: 12 de 12")
    painting = later.stage.scene.painting
    assert [painting.free_colour(at).read(painting.save) for at in (0, 1)] == [0xFB8C00, -1]
    press(later, "Recomeçar")
    later.tap("Não apagar")
    assert painting.done
    press(later, "Recomeçar", "Apagar")
    assert later.shows("0 de 12")
    press(player, "Voltar", "Próximo")
    assert player.shows("Sorvete") and player.has("Dica")


@pytest.mark.parametrize("size", [(320, 568), (480, 320), (390, 844)])
def test_every_model_fits_blank_and_finished(play, size):
    player = play(MANIFEST, size=size)
    gallery = player.stage.scene
    press(player, "model-1")
    for _ in gallery.models:
        painting = player.stage.scene.painting
        for key in painting.model.keys:
            PAINTED.add(painting.save, key)
        player.stage.refresh()
        player.wait(0.2)
        assert player.shows("Você pintou tudo!")
        assert_sound_layout(player)
        press(player, "Próximo")


def test_every_region_is_heard_and_every_number_but_the_last_chimes(play):
    player = play(MANIFEST)
    press(player, "model-1", "colour-2", "Dica", *["Pintar a parte marcada"] * 12)
    speaker = player.platform.speaker
    assert Counter(speaker.cues) == {"pop": 2, "paint": 12, "chime": 4, "fanfare": 1}
    assert speaker.stems == ["lofi-1"]


@pytest.mark.parametrize("name", ["Salvar imagem", "Pintura livre"])
def test_a_replay_cut_short_leaves_the_model_facing_the_child(play, name):
    player = play(MANIFEST, size=(320, 568), reduced_motion=False)
    press(player, "model-1", "Dica", *["Pintar a parte marcada"] * 12)
    player.skip(3)
    easel = player.stage.scene.easel
    assert easel.turning
    player.activate(name)
    assert easel.orbit == easel.page.view and not easel.turning


@pytest.mark.parametrize("size", [(320, 568), (844, 390)])
def test_the_mixer_gives_the_colour_under_the_finger(play, size):
    player = play(MANIFEST, size=size)
    press(player, "model-1", "Dica", *["Pintar a parte marcada"] * 12, "Pintura livre", "colour-1")
    x, y, w, h = next(node["box"] for node in player.nodes if node["text"] == "Todas as cores")
    player.touch((x + w * 0.3, y + h / 2))
    press(player, "Outra parte", "Pintar a parte marcada")
    painting = player.stage.scene.painting
    red, green, blue = painting.free_colour(0).read(painting.save).to_bytes(3)
    assert green > 200 and max(red, blue) < 60


def test_only_a_short_lone_touch_paints(play):
    player = play(MANIFEST)
    press(player, "model-1", "Dica")
    (x, y), easel = player.centre("Pintar a parte marcada"), player.stage.scene.easel
    start = easel.orbit
    for kind, finger, across in (
        *((events.DOWN, 1, 0), (events.MOVE, 1, 11), (events.MOVE, 1, 0), (events.UP, 1, 0)),
        *((events.DOWN, 1, 0), (events.DOWN, 2, 40), (events.UP, 2, 40), (events.UP, 1, 0)),
        *((events.DOWN, 1, 0), (events.CANCEL, 1, 0)),
    ):
        player.send(kind, finger_id=finger, pos=(x + across, y))
    assert player.shows("0 de 12")
    player.send(events.DOWN, finger_id=1, pos=(x, y))
    player.send(events.UP, finger_id=1, pos=(x + 9, y))
    assert player.shows("1 de 12") and player.find("colour-2")["text"].endswith("escolhida")
    player.send(events.WHEEL, amount=-380, pos=(x, y))
    assert easel.orbit.zoom == pytest.approx(2 * start.zoom)


@pytest.mark.parametrize("size", [(568, 320), (480, 320), (667, 375), (1024, 768)])
def test_the_title_clears_the_model_on_a_narrow_sideways_screen(play, size):
    player = play(MANIFEST, size=size)
    press(player, "model-1")
    x, _, width, _ = next(node["box"] for node in player.nodes if node["text"] == "0 de 12")
    assert x + width < player.stage.scene.easel.frame.fitted(1, 1).x * player.stage.fitted.ui.zoom
