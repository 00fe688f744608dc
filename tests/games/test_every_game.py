"""What holds for any game, found by its manifest."""

from random import Random

import pytest
from fontTools.ttLib import TTFont

from shared.draw.markup import EMOJI, SIGNS
from shared.input import events
from tests.support.layout import SIZES, assert_sound_layout
from web.builder import media
from web.builder.project import SHELL, find_games

every_game = pytest.mark.parametrize("game", find_games(), ids=lambda game: game.manifest.slug)
KEYS = ["Enter", " ", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "a"]


def without_glyph(text, font):
    return set(EMOJI.sub("", text)) - set(map(chr, TTFont(font).getBestCmap())) - {"\n", *SIGNS}


@every_game
@pytest.mark.parametrize("weight", ["regular", "bold"])
def test_all_player_text_has_glyphs(game, game_files, weight):
    font = game_files / game.manifest.slug / f"{weight}.ttf"
    assert without_glyph(media.player_text(game, game.baked()), font) == set()
    assert without_glyph("ação ♞", font) == {"♞"}


def test_all_hub_text_has_glyphs(built):
    text = (SHELL / "page.html").read_text() + (SHELL / "views.js").read_text()
    text += "".join(str(game.manifest) for game in find_games())
    fonts = list(built.glob("files/*.woff2"))
    assert [without_glyph(text, font) for font in fonts] == [set(), set()]


@every_game
def test_it_has_its_rules_written_down_and_a_goal(game):
    assert (game.folder / "model.md").read_text().startswith(f"# {game.manifest.title}")
    assert game.manifest.goal and "anos" in game.manifest.ages


@every_game
def test_a_still_screen_asks_for_no_frames(game, play):
    player = play(game.manifest, reduced_motion=False)
    player.wait(6)
    assert player.platform.marks == 1
    assert player.stage.frame(100) is False


@every_game
@pytest.mark.parametrize("seed", range(3))
def test_random_input_breaks_nothing(game, play, seed):
    random, player = Random(seed), play(game.manifest, seed=seed, reduced_motion=seed > 0)
    screens = set()
    for _ in range(700):
        view, roll, finger = player.platform.view, random.random(), random.randrange(3)
        point = random.uniform(0, view.width), random.uniform(0, view.height)
        if player.controls and random.random() < 0.7:
            point = player.centre(random.choice(player.controls)["key"])
        if roll < 0.35:
            player.touch(point, finger)
        elif roll < 0.65:
            kind = random.choice([events.DOWN, events.MOVE, events.UP, events.CANCEL])
            player.send(kind, finger_id=finger, pos=point)
        elif roll < 0.75 and player.controls:
            player.send(events.ACTIVATE, control=random.choice(player.controls)["key"])
        elif roll < 0.79:
            player.key(random.choice(KEYS))
        elif roll < 0.81:
            player.send(random.choice([events.INTERRUPT, events.STORAGE, events.GRAPHICS_RESET]))
        elif roll < 0.83:
            player.resize(random.choice(SIZES[:5]))
        else:
            player.wait(random.choice([0, 0.1, 0.4]))
        assert_sound_layout(player)
        screens.add(tuple(player.texts))
    assert len(screens) > 6
    assert player.platform.notices == []
