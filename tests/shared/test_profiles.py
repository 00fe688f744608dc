import re

import pytest

from shared.family import MANIFEST
from shared.input import events
from shared.saves.fields import Max
from shared.saves.profiles import AVATAR, all_profiles
from tests.support.layout import SIZES, assert_sound_layout
from tests.support.services import InstantServices

BEST = Max("best")


def press(player, *names):
    for name in names:
        player.activate(name)
        assert_sound_layout(player)


def add(player, name):
    press(player, "Novo perfil")
    player.send(events.EDIT, control="Nome ou apelido", value=name)
    press(player, "Salvar")


def answer_gate(player, slip=0):
    a, b = map(int, re.findall(r"\d+", next(text for text in player.texts if "Quanto é" in text)))
    player.send(events.EDIT, control="Resultado", value=f" {a * b + slip}")
    player.key("Enter")


@pytest.mark.parametrize("size", SIZES[:6])
def test_a_class_of_forty_fits_and_each_can_be_found(play, size):
    player, seen = play(MANIFEST, size=size), set()
    names = [f"Conceição {at} 🦜" for at in range(39)]
    for name in names:
        add(player, name)
    for _ in range(5):
        press(player, "Seguintes")
        seen.update(node["text"] for node in player.controls)
    assert {*names, "Visitante"} <= seen
    press(player, "Editar perfil", "Apagar perfil")


def test_deleting_needs_the_gate_and_erases_only_that_child(play):
    player = play(MANIFEST)
    first = player.stage.profile
    BEST.offer(first.save("game"), 5)
    add(player, "Bia")
    second = player.stage.profile
    assert BEST.read(second.save("game")) == 0
    BEST.offer(second.save("game"), 777)
    press(player, "Editar perfil", "Apagar perfil", "Apagar para sempre")
    assert player.shows("Bia") and not player.shows("Visitante")
    answer_gate(player, slip=1)
    assert len(all_profiles(first.store)) == 2
    answer_gate(player)
    assert player.stage.profile.id == first.id and BEST.read(first.save("game")) == 5
    assert not re.search(r'Bia|"value":777', str(player.storage.data))


def test_each_new_profile_gets_an_animal_of_its_own(play):
    player = play(MANIFEST)
    for _ in range(11):
        press(player, "Novo perfil", "Salvar")
    assert len({AVATAR.read(each.details) for each in all_profiles(player.stage.profile.store)}) == 12


def test_profiles_work_with_storage_blocked(play):
    player = play(MANIFEST)
    player.storage.blocked = True
    add(player, "Caio")
    assert player.has("Caio") and player.has("Visitante")


@pytest.mark.parametrize("size", SIZES[:6])
def test_every_way_of_keeping_progress_fits_and_a_pasted_code_arrives(play, size):
    player, other = play(MANIFEST, size=size), play(MANIFEST, size=size)
    player.platform.services = other.platform.services = InstantServices()
    for name in ("Ana", "Aninha"):
        add(player, name)
        BEST.offer(player.stage.profile.save("game"), len(name))
    press(player, "Guardar e levar", "Juntar dois perfis", "Ana")
    assert [text for text in player.texts if text.startswith("An")] == ["Aninha", "Ana"]
    answer_gate(player, slip=1)
    assert_sound_layout(player)
    answer_gate(player)
    press(player, "Sincronizar a família")
    answer_gate(player)
    press(player, "Entrar", "Ler o QR", "Criar um código", "Apagar a cópia")
    answer_gate(player)
    assert player.shows("A cópia da internet foi apagada") and not player.platform.services.database.data
    press(player, "Voltar", "Levar este perfil")
    player.wait(0.1)
    assert_sound_layout(player)
    other.send(events.REDRAW)
    press(other, "Guardar e levar", "Receber um perfil")
    for text, answer in (
        (player.find("Código")["value"][:-9], "incompleto"),
        (player.find("Código")["value"], "chegou"),
    ):
        other.send(events.EDIT, control="Código", value=text)
        press(other, "Receber")
        assert other.shows(answer)
    assert (other.stage.profile.name, BEST.read(other.stage.profile.save("game"))) == ("Aninha", 6)


def test_a_large_class_shares_the_animals_evenly(play):
    player = play(MANIFEST)
    for at in range(23):
        add(player, f"Aluno {at}")
    animals = [AVATAR.read(each.details) for each in all_profiles(player.stage.profile.store)]
    assert {animals.count(each) for each in animals} == {2}


@pytest.mark.parametrize("size", SIZES[:5])
def test_a_full_page_of_long_names_fits_on_two_lines(play, size):
    player = play(MANIFEST, size=size)
    for _ in range(12):
        add(player, "Maria Eduarda Conceição")
    assert {"Maria Eduarda", "Conceição"} <= set(player.texts) and player.has("Maria Eduarda Conceição")
