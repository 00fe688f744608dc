from itertools import combinations_with_replacement

import pytest

from games.misturaria import bake
from games.misturaria.rules.catalogue import ERAS
from games.misturaria.rules.helping import riddle
from shared.saves.profiles import folded
from web.builder.steps import BuildError


def test_it_is_large_and_most_items_have_several_routes(catalogue):
    items = catalogue.items.values()
    assert len(items) >= 750 and sum(len(item.recipes) for item in items) >= 2500
    assert sum(len(item.recipes) > 1 for item in items) > 0.9 * len(items)
    assert [catalogue.items[name].name for name in catalogue.starters] == ["Água", "Fogo", "Terra", "Ar"]
    assert all(catalogue.eras[era] for era in ERAS) and {item.rarity for item in items} == {0, 1, 2, 3}


@pytest.mark.parametrize(("shallowest", "share"), [(4, 1), (20, 0.6), (50, 0.3)])
def test_what_a_child_tries_first_works(catalogue, shallowest, share):
    first = sorted(catalogue.items, key=lambda name: catalogue.items[name].depth)[:shallowest]
    pairs = list(combinations_with_replacement(first, 2))
    assert sum(b in catalogue.uses[a] for a, b in pairs) >= share * len(pairs)


def test_no_riddle_names_its_answer(catalogue):
    for item in catalogue.items.values():
        sentence = folded(riddle(item).rpartition("É da era")[0]).replace(",", " ").replace(".", " ")
        assert f" {folded(item.name)} " not in f" {sentence} ", item.name


def table(name, number, art, *recipes):
    return f'[{name}]\nnumber = {number}\nname = "{name}"\nart = "{art}"\nfact = "."\nfrom = {list(recipes)}\n'


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (table("lama", 6, "🌋", ["fogo", "agua"]), r"\[lama\]: the recipe agua \+ fogo already belongs to vapor"),
        (table("lama", 6, "🌋", ["agua", "tera"]), r"\[lama\]: there is no item tera"),
        (table("lama", 6, "🌋", ["agua", "lama"]), r"\[lama\]: no chain of recipes reaches it"),
        (table("lama", 6, "lama", ["agua", "agua"]), r"\[lama\]: the picture lama.svg is missing"),
        (table("lama", 6, "🔥", ["agua", "agua"]), r"\[lama\]: the picture .* already belongs to fogo"),
        (table("lama", 5, "🌋", ["agua", "agua"]), r"\[lama\]: the number 5 already belongs to vapor"),
        (table("lama", 6, "🌋", ["agua"]), r"\[lama\]: each recipe must be two ids"),
        ("[lama]\nnumber = 6", r"\[lama\]: it needs a name"),
        ("[lama", "Expected"),
    ],
)
def test_the_build_names_the_file_and_item_at_fault(tmp_path, more, message):
    (tmp_path / "eras").mkdir()
    good = table("agua", 1, "💧") + table("fogo", 2, "🔥") + table("vapor", 5, "💨", ["agua", "fogo"])
    (tmp_path / "eras/1-elementos.toml").write_text(good + more, "utf-8")
    with pytest.raises(BuildError, match=f"1-elementos.toml.*{message}"):
        bake.catalogue_rows(bake.read_items(tmp_path))
