import hashlib
import subprocess
import types
from random import Random

import pytest

from games.ilha_das_medidas.rules.progress import XP, Progress
from games.ilha_das_medidas.rules.world import SHOP
from shared.saves import bundle
from shared.saves.fields import Set
from shared.saves.profiles import NAME, all_profiles, current_profile, every_profile, new_profile
from shared.saves.store import Store
from shared.saves.sync import MOST_CHARACTERS, Family, Reply, read_code
from tests.support.firebase import Database
from tests.support.memory import MemoryStorage
from web.builder import toolchain
from web.builder.project import WEB

FOUND = Set("found")


class Device:
    """Its requests wait until a test lets them through."""

    def __init__(self, database):
        self.database, self.store = database, Store(MemoryStorage(), print)
        current_profile(self.store)
        self.family = Family(self.store, self, "https://db.example")

    @types.coroutine
    def request(self, *request):
        return (yield request)

    async def cipher(self, action, code, text):
        return hashlib.sha256(code.encode()).hexdigest() if action == "locate" else text[::-1]

    def run(self, work):
        reply = None
        try:
            while True:
                reply = self.database.answer(*work.send(reply))
        except StopIteration as end:
            return end.value

    def sync(self):
        return self.run(self.family.synchronise())

    @property
    def game(self):
        return current_profile(self.store).save("game")

    def state(self):
        return bundle.gather(all_profiles(self.store))


def family(count):
    database = Database()
    first, *others = devices = [Device(database) for _ in range(count)]
    NAME.write(current_profile(first.store).details, "Ana")
    assert first.run(first.family.enter(None)) == "synced"
    assert [each.run(each.family.enter(first.family.code)) for each in others] == ["synced"] * len(others)
    return devices


def test_three_devices_converge_under_a_thousand_schedules_of_lost_late_and_repeated_replies():
    for seed in range(1000):
        random, devices, flying, old, earned = Random(seed), family(3), [], [], 0
        database = devices[0].database
        for _ in range(22):
            device, roll = random.choice(devices), random.random()
            if roll < 0.25:
                earned += 1
                XP.add(device.game, 1)
                FOUND.add(device.game, str(earned))
                device.store.flush()
            elif roll < 0.45:
                flying.append((work := device.family.synchronise(), work.send(None), None))
            elif roll < 0.52 and old:
                database.answer(*random.choice(old))
            elif flying:
                work, request, reply = flying.pop(random.randrange(len(flying)))
                lost = random.random() < 0.2
                if reply is None and not lost:
                    old.append(request)
                    flying.append((work, request, database.answer(*request)))
                    continue
                try:
                    flying.append((work, work.throw(OSError()) if lost else work.send(reply), None))
                except StopIteration:
                    continue
        assert [device.sync() for device in devices + devices[:2]] == ["synced"] * 5
        assert devices[0].state() == devices[1].state() == devices[2].state(), seed
        assert XP.read(devices[0].game) == len(FOUND.read(devices[0].game)) == earned, seed


def test_an_untouched_profile_gives_way_and_a_deleted_one_stays_deleted():
    one, other = family(2)
    assert [each.name for each in all_profiles(other.store)] == ["Ana"]
    XP.add(other.game, 777)
    current_profile(one.store).delete()
    for device in (one, other, one):
        device.sync()
    assert one.state() == other.state() == {}
    assert not any(each["fields"].keys() - {"deleted"} for each in bundle.gather(every_profile(one.store)).values())


def test_xp_spent_on_two_devices_loses_no_purchase():
    devices, wares = family(2), sorted(SHOP, key=lambda ware: ware.price)[-2:]
    XP.add(devices[0].game, wares[1].price)
    for step in ("sync", "buy", "sync", "sync"):
        for device, ware in zip(devices, wares, strict=True):
            device.sync() if step == "sync" else Progress(device.game).buy(ware)
    assert all(
        Progress(each.game).owns(ware) and Progress(each.game).spendable == 0 for each in devices for ware in wares
    )


def test_joined_profiles_add_up_even_when_one_plays_on_elsewhere():
    one, other = family(2)
    first, twin = current_profile(one.store), new_profile(one.store)
    XP.add(first.save("game"), 10)
    XP.add(twin.save("game"), 5)
    one.sync()
    other.sync()
    bundle.join(first, twin)
    for profile in all_profiles(other.store):
        XP.add(profile.save("game"), 100)
    for device in (one, other, one, other):
        device.sync()
    assert [[each.name for each in all_profiles(device.store)] for device in (one, other)] == [["Ana"]] * 2
    assert XP.read(one.game) == XP.read(other.game) == 215


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        (Reply(401, "{}", ""), "refused"),
        (Reply(503, "<h1>", ""), "unreachable"),
        (Reply(200, "null", "null_etag"), "absent"),
        *((Reply(200, junk, "tag"), "unreadable") for junk in ('"junk"', "<h1>", "[1]", '{"a": 1}', "7")),
    ],
)
def test_a_bad_reply_changes_nothing(reply, outcome):
    (device,) = family(1)
    before, device.database.fault = dict(device.store.storage.data), reply
    assert device.sync() == outcome and device.store.storage.data == before


def test_a_code_is_forgiving_a_wrong_one_creates_nothing_and_erasing_is_final():
    one, other = family(2)
    code = one.family.code
    assert read_code(f" {code[:5].lower()} - {code[5:].replace('0', 'o').replace('1', 'l')}") == code and not read_code(
        code[1:]
    )
    stranger = Device(one.database)
    assert stranger.run(stranger.family.enter("7" * 20)) == "absent" and not stranger.family.code
    assert len(one.database.data) == 1 and code not in bundle.dump(bundle.gather(every_profile(one.store)))
    one.run(one.family.erase())
    assert other.sync() == "absent" and one.database.data == {} and other.state()


def test_the_database_rules():
    script = """
    const [, targaryen, rules, most] = process.argv, id = "/families/" + "a".repeat(64);
    const database = require(targaryen).database(require(rules), {families: {["a".repeat(64)]: "x"}});
    const reads = [id, "/families", "/", "/families/short"].map(path => database.read(path));
    const writes = [[id, "y".repeat(most)], [id, null], [id, "y".repeat(+most + 1)], [id, {a: 1}], [id + "/a", "y"],
        ["/families", null], ["/other", "y"], ["/families/short", "y"]].map(each => database.write(...each));
    console.log([...reads, ...writes].map(result => +result.allowed).join(""));
    """
    arguments = (
        toolchain.npm_packages(dev=True) / "targaryen",
        WEB / "firebase/database.rules.json",
        str(MOST_CHARACTERS),
    )
    assert (
        subprocess.check_output([toolchain.node(), "-e", script, *arguments], text=True).strip() == "1000" + "11000000"
    )
