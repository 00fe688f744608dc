import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shared.saves import document
from shared.saves.document import merge
from shared.saves.fields import Counter, Latest, Max, Min, Set
from shared.saves.profiles import current_profile
from shared.saves.store import Store
from tests.support.memory import MemoryStorage

BEST, TIME, XP, FOUND, THEME = Max("best"), Min("time"), Counter("xp"), Set("found"), Latest("theme", "sea")

small, names = st.integers(0, 3), st.sampled_from("abc")
anything = st.recursive(small | names | st.none(), lambda inner: st.lists(inner, max_size=2), max_leaves=3)
values = {
    "max": small,
    "min": small,
    "counter": st.dictionaries(names, small),
    "set": st.dictionaries(names, small),
    "latest": st.tuples(small, names, anything).map(list),
    "of-the-future": anything,
}
entries = st.one_of(
    st.fixed_dictionaries({"kind": st.just(kind), "life": st.integers(0, 1)}, optional={"value": value, "x": anything})
    for kind, value in values.items()
)
documents = st.fixed_dictionaries(
    {"format": st.just(1), "epoch": st.sampled_from([0, 0, 0, 1]), "fields": st.dictionaries(names, entries)},
    optional={"later": anything},
)


class Tab:
    def __init__(self, storage=None):
        self.storage, self.troubles = storage or MemoryStorage(), []
        self.store = Store(self.storage, self.troubles.append)
        self.profile = current_profile(self.store)
        self.save = self.profile.save("game")
        self.key = f"quintal:save:{self.profile.id}:game"

    def take_in(self, other):
        self.save.document = merge(self.save.document, other.save.document)


@given(documents, documents, documents)
def test_merge_is_commutative_associative_and_idempotent(a, b, c):
    before = document.dump([a, b, c])
    assert merge(a, b) == merge(b, a)
    assert merge(merge(a, b), c) == merge(a, merge(b, c))
    assert merge(a, a) == a
    assert document.parse(document.dump(merge(a, b))) == merge(a, b)
    assert document.dump([a, b, c]) == before


def test_each_kind_merges_in_its_own_way():
    a, b = Tab(), Tab()
    for tab, number, name in ((a, 3, "água"), (b, 5, "fogo")):
        BEST.offer(tab.save, number)
        TIME.offer(tab.save, number)
        XP.add(tab.save, number)
        FOUND.add(tab.save, name)
    THEME.write(a.save, "first")
    b.take_in(a)
    THEME.write(b.save, "second")
    a.take_in(b)
    a.take_in(b)
    read = [field.read(a.save) for field in (BEST, TIME, XP, FOUND, THEME)]
    assert read == [5, 3, 8, {"água", "fogo"}, "second"]


def test_an_old_copy_brings_back_nothing_removed_deleted_or_reset():
    tab, old = Tab(), Tab()
    FOUND.add(tab.save, "água")
    BEST.offer(tab.save, 9)
    XP.add(tab.save, 4)
    old.take_in(tab)
    FOUND.remove(tab.save, "água")
    BEST.delete(tab.save)
    BEST.offer(tab.save, 2)
    tab.take_in(old)
    assert (FOUND.read(tab.save), BEST.read(tab.save), XP.read(tab.save)) == (set(), 2, 4)
    FOUND.add(tab.save, "água")
    tab.take_in(old)
    assert FOUND.read(tab.save) == {"água"}
    tab.save.reset()
    tab.take_in(old)
    assert XP.read(tab.save) == 0


def test_two_tabs_both_count():
    first = Tab()
    second = Tab(first.storage)
    for tab in (first, second, first, second):
        XP.add(tab.save, 10)
        tab.store.flush()
    assert XP.read(Tab(first.storage).save) == 40


def test_a_write_that_another_tab_overtook_is_made_again():
    tab = Tab()
    BEST.offer(tab.save, 7)
    tab.store.flush()
    tab.storage.data[tab.key] = document.dump(document.empty())
    tab.store.synchronise()
    assert BEST.read(Tab(tab.storage).save) == 7


def test_fields_of_a_later_build_are_kept():
    tab = Tab()
    unknown = {"kind": "of-the-future", "life": 0, "value": [1, {"a": None}]}
    tab.storage.data[tab.key] = json.dumps({**document.empty(), "fields": {"new": unknown}, "note": "hi"})
    BEST.offer(tab.save, 1)
    tab.store.flush()
    stored = json.loads(tab.storage.data[tab.key])
    assert (stored["fields"]["new"], stored["note"], stored["fields"]["best"]["value"]) == (unknown, "hi", 1)


def field_of(kind, value):
    return f'{{"format":1,"epoch":0,"fields":{{"best":{{"kind":"{kind}","life":0,"value":{value}}}}}}}'


@pytest.mark.parametrize(
    "text",
    [
        *("", "null", "[]", '{"format":1,"epo', '{"format":true}', '{"format":1,"epoch":0,"fields":[]}'),
        *(field_of("max", '"9"'), field_of("max", "NaN"), field_of("max", "1e999"), field_of("set", '{"a":-1}')),
        pytest.param(field_of("latest", f'[1,"a",{"[" * 30}{"]" * 30}]'), id="deep"),
        pytest.param("[" * 100_000, id="very deep"),
        pytest.param(" " * 1_000_001, id="huge"),
    ],
)
def test_a_damaged_save_is_set_aside(text):
    first = Tab()
    first.storage.data[first.key] = text
    tab = Tab(first.storage)
    BEST.offer(tab.save, 5)
    tab.store.flush()
    assert [kept for key, kept in tab.storage.data.items() if key.startswith("quintal:damaged:")] == [text]
    assert tab.troubles == ["damaged"]
    assert BEST.read(Tab(tab.storage).save) == 5


def test_a_damaged_save_stays_if_there_is_no_room_to_set_it_aside():
    tab = Tab()
    tab.storage.data[tab.key], tab.storage.full = "{", True
    BEST.offer(tab.save, 5)
    tab.store.flush()
    assert tab.storage.data[tab.key] == "{" and "unavailable" in tab.troubles


def test_a_newer_save_is_left_untouched():
    tab = Tab()
    tab.storage.data[tab.key] = newer = '{"format":2,"anything":1}'
    BEST.offer(tab.save, 5)
    tab.store.flush()
    assert tab.storage.data[tab.key] == newer and set(tab.troubles) == {"too_new"} and BEST.read(tab.save) == 5


def test_all_that_was_played_is_written_once_there_is_room():
    storage = MemoryStorage()
    storage.full = True
    tab = Tab(storage)
    XP.add(tab.save, 3)
    tab.store.flush()
    assert set(tab.troubles) == {"unavailable"}
    storage.full = False
    XP.add(tab.save, 4)
    tab.store.flush()
    assert XP.read(Tab(storage).save) == 7


def test_blocked_storage_plays_from_memory():
    storage = MemoryStorage()
    storage.blocked = True
    tab = Tab(storage)
    XP.add(tab.save, 3)
    tab.store.flush()
    assert XP.read(current_profile(tab.store).save("game")) == 3


def test_losing_the_device_document_loses_no_progress():
    tab = Tab()
    BEST.offer(tab.save, 5)
    tab.store.flush()
    tab.storage.data["quintal:device"] = "{"
    assert BEST.read(Tab(tab.storage).save) == 5
