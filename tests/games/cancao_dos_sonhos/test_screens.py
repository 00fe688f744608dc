import subprocess
import sys

import pytest

from games.cancao_dos_sonhos import MANIFEST
from games.cancao_dos_sonhos.rules.hero import STEP_S
from games.cancao_dos_sonhos.rules.kept import RUN
from games.cancao_dos_sonhos.rules.level import CREATURES
from games.cancao_dos_sonhos.rules.world import World
from games.cancao_dos_sonhos.screens.camera import Camera, zoom_for
from games.cancao_dos_sonhos.screens.journey import Journey
from shared.draw.geometry import Box
from shared.input import events
from tests.games.cancao_dos_sonhos import routes
from tests.support.layout import SIZES, assert_sound_layout
from tests.support.runner import LEVELS, perform, playthrough
from web.builder.project import ROOT


def press(player, *names):
    for name in names:
        player.activate(name)
        assert_sound_layout(player)


@pytest.fixture
def in_forest(play):
    def start(**options):
        player = play(MANIFEST, **options)
        press(player, "Começar a aventura", *["Continuar"] * 3)
        player.wait(0)
        return player

    return start


def win(player):
    world = player.stage.scene.world
    world.rescued = CREATURES[: len(world.level.things["cage"])]
    world.come_back((4050, world.level.portal.y + 210))
    player.wait(1.5)
    assert_sound_layout(player)


def test_the_forest_is_played_to_the_reunion_and_each_rescue_adds_an_instrument(in_forest):
    player, heard = in_forest(size=(480, 320)), set()
    assert {"🌿 Floresta dos Sonhos", "♡ 3", "✨ 0/4", "Poder: nenhum", "🎩 Chapéu: nenhum"} <= {*player.texts}

    def advance(steps):
        player.wait(steps * STEP_S, 5 * STEP_S)
        heard.add((len(player.platform.speaker.stems), next(text for text in player.texts if "Poder:" in text)))

    advance(0.5)
    perform(playthrough(World(LEVELS["forest"]))[0], player.hold, player.release, advance)
    powers = "nenhum", "Pulo duplo", "Planar", "Supersoco", "Velocidade"
    assert heard == {(stems, f"Poder: {power}") for stems, power in enumerate(powers, 1)}
    assert {"TÉ ✦", "🎩 Chapéu: coração", "Novo poder: Velocidade! Continue pela trilha."} <= {*player.texts}
    player.wait(1.5)
    assert player.shows("Reencontro") and not player.shows("Poder")
    press(player, "Jogar novamente")
    assert {"♡ 3", "✨ 0/4", "Poder: nenhum"} <= {*player.texts}


@pytest.mark.parametrize("size", SIZES[:6])
def test_every_screen_fits_and_progress_survives(in_forest, play, size):
    player = in_forest(size=size)
    win(player)
    for dream in ("clouds", "dunes", "cave", "fair"):
        press(player, "Outros sonhos", dream, "Pausa", "Continuar")
        win(player)
    press(player, "Jogar novamente")
    later = play(MANIFEST, size=size, storage=player.storage)
    press(later, "Outros sonhos")
    assert sum("0:00," in text for text in later.texts) == 5
    press(later, "Voltar", "Continuar de onde parei")
    assert later.shows("Arraial das Estrelas")


def test_an_ending_leads_to_the_next_dream_until_the_last(in_forest):
    player = in_forest(size=(320, 568), touch=False)
    for title in ("Céu de Algodão", "Dunas do Vento", "Gruta de Cristal", "Arraial das Estrelas"):
        win(player)
        press(player, "Próximo sonho", "Pausa", "Continuar")
        assert player.shows(title)
    win(player)
    assert player.shows("A canção voltou!") and not player.has("Próximo sonho")


@pytest.mark.parametrize("name", ["clouds", "dunes", "cave", "fair"])
def test_each_note_adds_an_instrument_and_the_ending_plays_the_reunion(play, name):
    player = play(MANIFEST, size=(320, 320))
    Journey(player.stage).begin(LEVELS[name])
    speaker, world = player.platform.speaker, player.stage.scene.world
    for layers, note in enumerate(LEVELS[name].things["note"], 2):
        world.come_back((note.x, note.y + 30))
        player.skip(0.1)
        assert speaker.stems == [f"{name}-{layer + 1}" for layer in range(layers)]
    win(player)
    assert speaker.cues.count("note") == 3 and speaker.cues[-1] == "portal" and speaker.stems == ["reunion-1"]


def test_a_resumed_run_says_only_the_last_hint_passed(play):
    player, world = play(MANIFEST), World(LEVELS["cave"])
    world.come_back((2820, 940))
    Journey(player.stage).play(world)
    assert player.platform.said == ["A saída da gruta está perto!"]


def test_the_title_imports_no_level_and_no_later_screen():
    code = "import sys, games.cancao_dos_sonhos.screens; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT).split()
    ours = {name.rpartition(".")[2] for name in loaded if name.startswith("games.cancao_dos_sonhos.")}
    assert ours == {"rules", "kept", "screens", "journey", "title", "look", "scenery", "wardrobe"}


def test_a_run_in_a_level_that_is_gone_starts_the_story(play):
    player = play(MANIFEST)
    RUN.write(player.stage.scene.save, {"level": "gone"})
    player.send(events.REDRAW)
    press(player, "Continuar de onde parei")
    assert player.shows("Té foi levada")


def test_it_plays_the_same_at_30_60_and_144_hz(in_forest):
    places = set()
    for hz in (30, 60, 144):
        player = in_forest(size=(320, 320))
        player.wait(STEP_S / 2)
        player.hold("d")
        player.hold(" ")
        player.wait(2 / 3, 1 / hz)
        places.add((player.stage.scene.world.hero.x, player.stage.scene.world.hero.y))
    assert len(places) == 1 and places != {(160, 520)}


def test_thumbs_slide_hold_together_and_never_stick(in_forest):
    player = in_forest()
    hands = player.stage.scene.hands
    for finger, name in enumerate(("Esquerda", "Pular", "Soco mágico")):
        player.send(events.DOWN, finger_id=finger, pos=player.centre(name))
    player.send(events.MOVE, finger_id=0, pos=player.centre("Direita"))
    assert [hands.held(action) for action in ("left", "right", "jump", "punch")] == [False, True, True, True]
    player.send(events.MOVE, finger_id=1, pos=(200, 200))
    player.send(events.CANCEL, finger_id=2, pos=(0, 0))
    assert not hands.held("jump") and not hands.held("punch")
    player.hold("a")
    player.send(events.INTERRUPT)
    paused_at = player.stage.scene.world.time_s
    player.wait(1)
    assert player.shows("Pausa") and player.stage.scene.world.time_s == paused_at
    press(player, "Continuar")
    assert not hands.held("left") and not hands.held("right")


def test_the_pad_shows_only_with_touch_and_lies_under_the_ground(in_forest):
    assert not in_forest(touch=False).has("Pular")
    player = in_forest(size=(320, 568))
    view = player.stage.scene.camera.view(player.stage.fitted.screen)
    deepest_fall = (LEVELS["forest"].bottom - view.y) / view.h * 568
    assert deepest_fall < player.find("Pular")["box"][1]


def test_the_camera_keeps_him_at_35_percent(in_forest):
    player = in_forest(size=(480, 320))
    player.stage.scene.world.come_back((1000, 470))
    player.wait(1)
    view = player.stage.scene.camera.view(player.stage.fitted.screen)
    assert (1000 - view.x) / view.w == pytest.approx(0.35, abs=0.01)


def test_the_camera_keeps_his_hat_clear_of_the_badges_in_the_highest_jumps():
    world, screen = World(LEVELS["fair"]), Box(0, 0, 844, 390)
    camera = Camera(world)
    camera.view(screen)
    for intent in routes.recorded("fair"):
        world.step(intent)
        camera.follow(world.hero.x, world.hero.y, STEP_S)
        assert (world.hero.y - 96 - camera.view(screen).y) * zoom_for(screen) > 40


def test_a_gamepad_works_the_menus_and_the_hero(play):
    player = play(MANIFEST)
    for _ in range(4):
        player.key("PadA")
        player.wait(0.5)
    player.send(events.STICKS, axes=(1, 0, 0, 0))
    player.hold("PadA")
    player.wait(0.3)
    hero = player.stage.scene.world.hero
    assert hero.x > 180 and hero.y < 420
    player.key("PadStart")
    assert player.has("Recomeçar")


def test_the_mute_is_saved(play):
    player = play(MANIFEST)
    assert player.platform.speaker.stems == ["forest-1"]
    press(player, "Som ligado")
    later = play(MANIFEST, storage=player.storage)
    press(later, "Começar a aventura", "Continuar")
    assert later.platform.speaker.stems == later.platform.speaker.cues == player.platform.speaker.stems == []
