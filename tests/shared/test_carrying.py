from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from shared.saves import bundle, compact, document
from shared.saves.fields import Max
from shared.saves.profiles import all_profiles, current_profile
from shared.saves.store import Store
from tests.support.finished import NUMBERINGS, finish_everything
from tests.support.memory import MemoryStorage
from web.builder.project import find_games

SAMPLES = Path(__file__).parent / "samples"
BEST = Max("best")


def device(storage=None):
    return current_profile(Store(storage or MemoryStorage(), lambda trouble: None))


@pytest.fixture(scope="module")
def everything():
    return bundle.gather([finish_everything(device())])


def test_a_file_restores_everything_and_twice_is_once(everything):
    store = device().store
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        bundle.restore(store, bundle.parse(bundle.dump(everything).encode(encoding)))
    assert bundle.gather(all_profiles(store)) == everything and len(all_profiles(store)) == 1


def test_a_profile_deleted_by_mistake_comes_back_from_its_file(everything):
    store = device().store
    bundle.restore(store, everything)[0].delete()
    (back,) = bundle.restore(store, everything)
    assert back.name == "Conceição 🦜" and len(bundle.gather([back])) == len(everything)


def test_the_compact_form_carries_all_but_what_it_says_in_a_few_qr_codes(everything):
    frames, collector = compact.frames(code := compact.encode(everything, NUMBERINGS)), compact.Collector()
    assert 1 < len(frames) <= 8 and all(len(frame.encode()) <= 600 for frame in frames)
    heard = [collector.add(each) for each in ["other text", "QF1/2.abcd.x", *reversed(frames)]]
    assert heard == [None] * (len(frames) + 1) + [code]
    arrived, skipped = compact.decode(f"Oi! Segue:\n{code[:99]}\r\n{code[99:]} Beijos", NUMBERINGS)
    for name, each in everything.items():
        kept = {
            field: entry for field, entry in each["fields"].items() if not field.startswith(("free:", "origins", "run"))
        }
        assert arrived[name] == {**each, "fields": kept} and not skipped


def test_bits_never_paint_a_model_that_has_changed(everything):
    path = next(iter(NUMBERINGS))
    arrived, skipped = compact.decode(
        compact.encode(everything, NUMBERINGS), {**NUMBERINGS, path: NUMBERINGS[path][1:]}
    )
    assert (
        skipped == 1 and sum("painted" not in each["fields"] for name, each in arrived.items() if "cores" in name) == 1
    )


def test_a_cut_or_mistyped_code_is_refused(everything):
    code, random = compact.encode(everything, NUMBERINGS), Random(1)
    for at in random.sample(range(len(code) - 3), 150):
        for bad in (code[:at], code[:at] + ("A" if code[at] != "A" else "B") + code[at + 1 :]):
            with pytest.raises(bundle.Refused):
                compact.decode(bad, NUMBERINGS)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:-9], "incompleto"),
        (lambda text: "[1]", "não é um progresso"),
        (lambda text: b"\x89PNG\xff", "não é um progresso"),
        (lambda text: "[" * 100_000, "não é um progresso"),
        (lambda text: text + " " * bundle.MOST_BYTES, "grande demais"),
        (lambda text: text.replace('"format":1', '"format":2', 1), "mais nova"),
        (lambda text: text.replace('"life":0', '"life":-1'), "danificado"),
        (lambda text: text.replace("profile:", "device:"), "danificado"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(everything, spoil, message):
    with pytest.raises(bundle.Refused, match=message):
        bundle.parse(spoil(bundle.dump(everything)))


def test_merging_every_games_save_is_commutative_associative_and_idempotent():
    for seed in range(0, 18, 3):
        copies = [finish_everything(device(), 0.25, seed + each).saves() for each in range(3)]
        for name in copies[0].keys() & copies[1].keys() & copies[2].keys():
            merged = [
                document.merge(document.merge(a, b), c)
                for a, b, c in permutations(each[name].document for each in copies)
            ]
            assert all(each == merged[0] == document.merge(each, copies[1][name].document) for each in merged)


def test_a_damaged_save_gives_way_to_its_last_good_copy():
    profile = device()
    BEST.offer(profile.save("game"), 9)
    profile.store.flush()
    data = profile.store.storage.data
    data[f"quintal:save:{profile.id}:game"] = '{"format":1,"ep'
    assert BEST.read(device(profile.store.storage).save("game")) == 9 and '{"format":1,"ep' in data.values()


def test_copies_make_room_for_progress():
    class Tight(MemoryStorage):
        def set(self, key, text):
            if sum(map(len, {**self.data, key: text}.values())) > 1500:
                raise OSError("full")
            self.data[key] = text

    profile = device(Tight())
    for game in range(12):
        BEST.offer(profile.save(f"g{game}"), 1)
        profile.store.flush()
    assert sum(BEST.read(save) for save in device(profile.store.storage).saves().values()) == 12


def test_the_sample_of_format_1_opens_whole_in_every_game(play):
    sample, store = bundle.parse((SAMPLES / "format-1.json").read_bytes()), device().store
    bundle.restore(store, sample)
    shown = {
        "missao-fracao": "Recorde: 4100 pontos",
        "ilha-das-medidas": "Conceição 🦜",
        "misturaria": "80 de ",
        "cancao-dos-sonhos": "Outros sonhos",
        "cores-3d": "Cogumelo: 2 de 12",
        "r-unit": "🏅",
    }
    for game in (game for game in find_games() if game.manifest.slug in shown):
        player = play(game.manifest, storage=store.storage)
        player.wait(4)
        assert player.shows(shown[game.manifest.slug]) and player.platform.notices == []
    assert bundle.gather([device(store.storage)]) == sample
