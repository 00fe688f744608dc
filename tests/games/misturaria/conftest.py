import pytest

from games.misturaria import bake
from games.misturaria.rules.catalogue import Catalogue
from web.builder.project import ROOT


@pytest.fixture(scope="session")
def catalogue():
    return Catalogue(bake.catalogue_rows(bake.read_items(ROOT / "games/misturaria/content")))
