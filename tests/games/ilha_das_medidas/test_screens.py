import pytest

from games.ilha_das_medidas import MANIFEST
from games.ilha_das_medidas.content.bank import BANK
from games.ilha_das_medidas.rules.world import ISLANDS, MISSIONS
from games.missao_fracao import MANIFEST as MISSAO
from shared.draw.painter import Painter
from shared.input import events
from tests.support.layout import SIZES, assert_sound_layout
from tests.support.solver import solve, struggle

ROOMS = "Missões", "🏆 Troféus", "🛒 Loja", "📖 Diário", "👤 Perfil"


@pytest.fixture
def at_map(play):
    def start(**options):
        player = play(MANIFEST, **options)
        for _ in range(3):
            assert_sound_layout(player)
            player.key("Enter")
        return player

    return start


def press(player, *names):
    for name in names:
        player.activate(name)
        assert_sound_layout(player)


def finish_expedition(player, answer):
    for at, island in enumerate(ISLANDS):
        assert [player.has(f"island-{each}") for each in range(4)] == [each <= at for each in range(4)]
        press(player, f"island-{at}")
        for mode in island.modes:
            press(player, mode)
            for _ in range(3):
                answer(player)
                assert player.shows("Muito bem! Você encontrou a unidade.")
                press(player, "Próxima")
        player.wait(0)
        press(player, "Voltar ao mapa")


@pytest.mark.parametrize("size", SIZES)
def test_a_bot_finishes_everything_and_every_screen_fits(at_map, size):
    player = at_map(size=size, seed=size[0])

    def answer(player):
        struggle(player, assert_sound_layout)

    press(player, "🧭 Expansão", *(name for room in ROOMS for name in (room, "Voltar")), "Voltar ao mapa")
    finish_expedition(player, answer)
    assert player.shows("A Pedra da Unidade está inteira!") and player.shows("4 x 1/4 = 1")
    press(player, "Voltar ao mapa", "🧭 Expansão")
    assert player.shows("XP total: 48")
    press(player, "Missões")
    for mission in MISSIONS:
        press(player, mission.name)
        answer(player)
        press(player, "Próxima")
    assert player.texts.count("Concluída") == 5
    press(player, "Voltar", "Treino")
    for _ in range(10):
        answer(player)
        press(player, "Próxima")
    assert {"0 de 10 de primeira", "+20 XP"} <= set(player.texts)
    press(
        player,
        "Voltar à Expansão",
        "🛒 Loja",
        "master",
        "Voltar",
        *(name for room in ROOMS for name in (room, "Voltar")),
    )


@pytest.mark.parametrize("size", SIZES[:2])
def test_the_whole_bank_fits_and_wins_every_trophy(at_map, size):
    player = at_map(size=size)
    finish_expedition(player, solve)
    press(player, "Voltar ao mapa", "island-3", "challenge")
    for _ in BANK[3:]:
        struggle(player, assert_sound_layout)
        press(player, "Próxima")
    player.key("Escape")
    press(player, "🧭 Expansão", "🏆 Troféus")
    assert player.texts.count("Conquistado!") == 6


def test_the_opening_plays_once(play):
    player = play(MANIFEST)
    player.tap("Avançar")
    assert player.shows("Pedra da Unidade")
    player.tap("Avançar")
    assert {"A ILHA DAS MEDIDAS PERDIDAS", "As frações que moldam o mundo"} <= set(player.texts)
    player.tap("Começar expedição")
    again = play(MANIFEST, storage=player.storage)
    assert {"MAPA DE ILHAS", "Explorador", "Reconstrua a Pedra da Unidade", "🍲 O Banquete"} <= set(again.texts)
    assert again.texts.count("🔒 Em breve") == 3


def test_an_opening_skipped_with_escape_does_not_come_back(play):
    player = play(MANIFEST)
    player.key("Escape")
    assert play(MANIFEST, storage=player.storage).shows("MAPA DE ILHAS")


def test_the_explorer_can_be_dragged_as_well_as_the_marker(at_map):
    player = at_map()
    press(player, "🧭 Expansão", "Missões", "walk")
    line = player.stage._controls["Marcador"].line
    player.send(events.DOWN, finger_id=1, pos=(line.x, line.y - 140))
    player.send(events.MOVE, finger_id=1, pos=(line.x + line.w / 10, line.y - 140))
    player.send(events.UP, finger_id=1, pos=(line.x + line.w / 10, line.y - 140))
    press(player, "Testar posição")
    assert player.shows("Muito bem!")


@pytest.mark.parametrize("size", SIZES)
def test_five_options_leave_no_hole(at_map, size):
    player = at_map(size=size)
    press(player, "🧭 Expansão", "Missões", "between")
    right_edges = [x + width for x, _, width, _ in (node["box"] for node in player.options)]
    assert len(right_edges) == 5 and right_edges[-1] == pytest.approx(max(right_edges), abs=1)


def test_hints_and_errors_cost_xp_and_an_unfinished_answer_costs_nothing(at_map):
    player = at_map()
    press(player, "island-0", "building", "Conferir")
    assert player.shows("Primeiro escolha como dividir o inteiro.")
    solve(player)
    assert player.shows("+10 XP")
    press(player, "Próxima", "Pista 1/3")
    assert not any(node["role"] == "picture" and "Barra" in node["text"] for node in player.nodes)
    press(player, "Pista 2/3")
    assert player.shows("Barra dividida")
    press(player, "Pista 3/3", "Entendi")
    solve(player)
    assert player.shows("+5 XP • Sequência 2")
    press(player, "Próxima")
    solve(player, right=False)
    assert player.shows("Observe o número de partes iguais")
    press(player, "Tentar de novo")
    solve(player)
    assert player.shows("+2 XP • Sequência 1")


def test_slices_are_painted_by_tapping_even_among_a_hundred(at_map):
    player = at_map()
    press(player, "island-0", "building", "4")
    player.tap("Parte 3")
    assert [node["pressed"] for node in player.controls if node.get("part")] == [False, False, True, False]
    press(player, "100")
    x, y, width, height = next(node["box"] for node in player.nodes if "10 por 10" in node["text"])
    for across, down in ((0.3, 0.7), (0.9, 0.9)):
        player.touch((x + width * across, y + height * down))
    assert player.shows("100 partes iguais, 2 coloridas")


def test_a_drag_belongs_to_one_finger_and_an_interruption_submits_nothing(at_map):
    player = at_map()
    press(player, "🧭 Expansão", "Missões", "walk")
    x, y = player.centre("Marcador")
    player.send(events.DOWN, finger_id=1, pos=(x, y))
    player.touch((x + 90, y), finger=2)
    assert player.find("Marcador")["value"] == 20
    player.send(events.MOVE, finger_id=1, pos=(x + 900, y - 300))
    player.send(events.INTERRUPT)
    player.send(events.MOVE, finger_id=1, pos=(x, y))
    assert player.find("Marcador")["value"] == 40 and player.has("Testar posição")


def test_the_laboratory_hides_the_count_until_the_prediction(at_map):
    player = at_map()
    press(player, "🧭 Expansão", "Missões", "whole")
    assert not player.shows("/4 peças")
    press(player, "4", "Adicionar peça")
    assert player.shows("1/4 peças")
    press(player, *["Adicionar peça"] * 3)
    assert player.shows("4 x 1/4 = 1")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Conceic\u0327a\u0303o ", "Conceição"),
        ("<b>1/2</b>", "<b>1/2</b>"),
        ("小明 🦜", "小明 🦜"),
        (" ", "Explorador"),
        ("W" * 99, "W" * 24),
    ],
)
def test_the_name_can_be_changed(at_map, typed, shown):
    player = at_map(size=(320, 568))
    press(player, "🧭 Expansão", "👤 Perfil", "Mudar nome")
    player.send(events.EDIT, control="Seu nome", value=typed)
    player.key("Enter")
    player.key("Escape")
    player.wait(0)
    assert_sound_layout(player)
    assert shown in player.texts and player.shows("MAPA DE ILHAS")


def test_what_is_practised_in_one_game_shows_in_the_other(at_map, play):
    player = at_map()
    press(player, "island-0", "building")
    for _ in range(11):
        if player.has("building"):
            press(player, "building")
        solve(player)
        press(player, "Próxima")
    other = play(MISSAO, storage=player.storage)
    press(other, "Treinar", "Habilidades")
    assert other.texts[other.texts.index("H1 Fração unitária") + 1] == "dominou"
    assert other.texts.count("ainda não praticou") == 10


def test_only_an_open_island_is_entered_by_its_picture(at_map):
    player = at_map()
    for name, entered in (("A Ponte Quebrada", False), ("O Banquete", True)):
        player.wait(1)
        x, y, width, height = next(node["box"] for node in player.nodes if node["text"] == f"{name}, em ruínas")
        player.touch((x + width / 2, y + height / 2))
        player.wait(1)
        assert player.has("Voltar ao mapa") == entered


def test_the_piece_that_serves_is_drawn_between_its_limits(at_map):
    player = at_map()
    press(player, "🧭 Expansão", "Missões", "between")
    assert "Barras alinhadas: 1/2, 1/10" in player.texts
    press(player, "1/4")
    assert "Barras alinhadas: 1/2, 1/4, 1/10" in player.texts


@pytest.mark.parametrize("size", SIZES[:4])
def test_the_explorer_stands_on_the_deck(at_map, monkeypatch, size):
    player, drawn = at_map(size=size), {}
    press(player, "🧭 Expansão", "Missões", "walk")
    monkeypatch.setattr(Painter, "picture", lambda self, name, box, *rest: drawn.update({name: box}))
    player.wait(0)
    explorer, marker = drawn["explorer-idle"], player.stage._controls["Marcador"]
    assert 0 < marker.line.y - (explorer.y + explorer.h) <= 12 and explorer.y >= marker.box.y
