"""What holds for any game, found by its manifest."""

import pytest
from fontTools.ttLib import TTFont

from shared.draw.markup import EMOJI, SIGNS
from tests.support.contrast import faint_texts
from tests.support.layout import assert_sound_layout
from tests.support.monkey import rampage
from web.builder import media
from web.builder.project import SHELL, find_games

every_game = pytest.mark.parametrize("game", find_games(), ids=lambda game: game.manifest.slug)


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
def test_random_input_breaks_nothing_and_every_screen_fits_and_reads(game, play, seed):
    screens, faint = set(), {}
    for player in rampage(play, game.manifest, seed, 900):
        assert_sound_layout(player)
        if (screen := (type(player.stage.scene), len(player.nodes), player.platform.view[:2])) not in screens:
            screens.add(screen)
            faint |= faint_texts(player)
    assert len(screens) > 2 and faint == {}


@pytest.mark.endurance
@every_game
def test_a_hundred_thousand_events_break_nothing(game, play):
    assert sum(1 for _ in rampage(play, game.manifest, 12, 100_000)) == 100_000


@every_game
def test_an_idle_hour_earns_nothing_and_starts_no_round(game, play):
    player = play(game.manifest)
    player.wait(6)
    before = dict(player.storage.data), player.texts
    player.skip(3600)
    assert (player.storage.data, player.texts) == before
