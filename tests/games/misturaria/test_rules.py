from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import pytest

from games.misturaria.rules.board import MOST_ORBS, Board
from games.misturaria.rules.catalogue import ERAS
from games.misturaria.rules.helping import Guide, request_of
from games.misturaria.rules.inventions import Invention
from games.misturaria.rules.lab import Lab
from games.misturaria.rules.lineage import grow
from shared.saves.store import Store
from tests.support.memory import MemoryStorage


@pytest.fixture
def lab(catalogue):
    return Lab(catalogue, Store(MemoryStorage(), print).open("game"))


def test_trying_every_pair_discovers_everything_and_a_reload_keeps_it(lab):
    before = 0
    while before < len(lab.known):
        before = len(lab.known)
        for a, b in combinations_with_replacement(list(lab.known), 2):
            lab.mix(a, b)
    again = Lab(lab.catalogue, lab.save)
    assert again.known.keys() == lab.catalogue.items.keys() and again.origins == lab.origins
    assert all(map(again.completed, ERAS)) and not any(map(again.left_to_make, again.known))


def test_an_unknown_ingredient_makes_nothing(lab):
    assert lab.catalogue.uses["vapor"]["ar"] and lab.mix("vapor", "ar").made is None


def test_following_only_the_hints_discovers_everything(lab):
    guide = Guide(lab, Random(0))
    while guide.next_hint():
        assert [len(hint.shown) for hint in (guide.hint, guide.next_hint(), guide.next_hint())] == [0, 1, 2]
        guide.tried(*guide.hint.shown, mix := lab.mix(*guide.hint.shown))
        assert mix.new
    assert len(lab.known) == len(lab.catalogue.items)


@pytest.mark.parametrize("seed", range(3))
def test_random_tries_that_follow_the_glow_find_something_once_in_five_in_every_era(lab, seed):
    random, tries, since = Random(seed), Counter(), 0
    guide = Guide(lab, random)
    while lab.open:
        assert (guide.glow is not None) == (since >= 3)
        glow = guide.glow
        a, b = (glow.anchor, random.choice(glow.partners)) if glow else random.choices(list(lab.known), k=2)
        guide.tried(a, b, mix := lab.mix(a, b))
        since += 1
        if mix.new:
            tries[lab.known[mix.made].era] += since
            since = 0
    assert all(tries[era] <= 5 * len(lab.catalogue.eras[era]) for era in ERAS) and len(tries) == 6


def test_the_tree_holds_each_discovery_once_by_its_own_recipe_and_spoils_nothing(lab):
    random = Random(1)
    for _ in range(300):
        lab.mix(*random.choice(lab.open[random.choice(sorted(lab.open))]))
    branches = [branch for row in grow(lab) for branch in row]
    assert sorted(branch.item for branch in branches) == sorted(lab.known)
    assert len({(branch.row, branch.column) for branch in branches}) == len(branches)
    for branch in branches:
        assert branch.parent is None or {branch.parent.item, branch.partner} == {*lab.origins[branch.item]}
        kin = [*lab.children(branch.item), *(each for recipe in lab.parents(branch.item) for each in recipe)]
        assert {*kin} <= lab.known.keys()


def test_the_request_can_be_made_and_stays_all_day(lab):
    item = request_of(lab, "2030-05-01")
    assert lab.mix(*lab.open[item.id][0]).new and request_of(lab, "2030-05-01") == item
    assert request_of(lab, "2030-06-09").id in lab.open


def test_two_tabs_discover_together(catalogue):
    storage = MemoryStorage()
    one, other = (Lab(catalogue, Store(storage, print).open("game")) for _ in range(2))
    for lab, recipe in ((one, ("agua", "fogo")), (other, ("agua", "terra"))):
        lab.mix(*recipe)
        lab.save.store.flush()
    for lab in (one, other):
        lab.save.store.synchronise()
        lab.catch_up()
        assert {"vapor", "lama"} <= lab.known.keys()


def test_the_board_is_kept_bounded_and_a_clear_is_undone(lab):
    board = Board(lab.save, lab.known)
    for _ in range(MOST_ORBS + 5):
        board.add("agua", board.free_place(8, 8))
    board.clear()
    board.undo()
    board.keep()
    assert len(Board(lab.save, lab.known).orbs) == MOST_ORBS and not Board(lab.save, ()).orbs


def test_an_official_recipe_added_later_wins_and_the_invention_stays(lab):
    name = lab.invent(Invention("agua", "fogo", "Sopa", "agua", "Quentinha."))
    again = Lab(lab.catalogue, lab.save)
    assert again.mix("fogo", "agua") == ("vapor", True) and name in again.known and again.counts.total() == 5
