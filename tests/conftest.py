import pytest
from hypothesis import settings

from web.builder import site
from web.builder.project import find_titles

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support.layout", "tests.support.headless")


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The site's folder."""
    folder = tmp_path_factory.mktemp("site")
    site.build(folder)
    return folder


@pytest.fixture(scope="session")
def game_files(tmp_path_factory):
    from web import playing

    folder = tmp_path_factory.mktemp("files")
    playing.prepare(find_titles(), folder)
    return folder


@pytest.fixture
def play(game_files):
    """Starts a game with no window."""
    from tests.support.headless import Player

    players = []

    def start(manifest, **options):
        players[:] = [each for each in players if not each.closed]
        players.append(Player(game_files, manifest, **options))
        return players[-1]

    yield start
    for player in players:
        player.close()
