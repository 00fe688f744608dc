import io

import pytest
from PIL import Image

from games.misturaria import MANIFEST
from games.misturaria.rules.diorama import piece_at
from games.misturaria.rules.inventions import AI_ALLOWED
from games.misturaria.screens.invitation import suggested
from shared.input import events
from tests.support.layout import SIZES, assert_sound_layout
from tests.support.services import InstantServices


def press(player, *names):
    for name in names:
        player.activate(name)
        assert_sound_layout(player)


def discover(player, count=10_000):
    lab = player.stage.scene.lab
    while lab.open and len(lab.known) < count:
        lab.mix(*next(iter(lab.open.values()))[0])
    player.send(events.REDRAW)


def orbs(player):
    return [node for node in player.controls if node["key"].startswith("orb-")]


def drag(player, finger, start, end, lift=True):
    player.send(events.DOWN, finger_id=finger, pos=start)
    for share in (0.2, 0.6, 1):
        player.send(events.MOVE, finger_id=finger, pos=[a + (b - a) * share for a, b in zip(start, end, strict=True)])
        player.wait(0.02)
    if lift:
        player.send(events.UP, finger_id=finger, pos=end)


@pytest.fixture
def at_board(play):
    def start(**options):
        player = play(MANIFEST, **options)
        press(player, "Brincar")
        return player

    return start


@pytest.mark.parametrize("size", SIZES)
def test_every_screen_fits_in_every_mode(at_board, size):
    player = at_board(size=size)
    press(player, "item-agua", "item-fogo", "Guardar no Álbum", "Pedido", "Quero uma dica", "Dica", "Dica")
    discover(player)
    press(player, "Árvore", "item-vapor", "Ver carta", "Voltar", "Voltar", "Voltar", "Mundo", "item-sol", "Voltar")
    for mode in ("Completo", "Pequenos"):
        press(player, "Ajustes", mode, "Voltar", "Dica", "Álbum", "Ficção", "Vida", "Voltar")
        if mode == "Completo":
            press(player, "eras", "De A a Z", "cultura")
    assert not player.has("Buscar") and not player.has("Árvore")


@pytest.mark.parametrize("size", SIZES[:2])
def test_the_wordiest_cards_fit(at_board, size):
    from games.misturaria.screens.cards import Discovery

    player = at_board(size=size)
    discover(player)
    visit = player.stage.scene.visit
    for measure in (lambda item: len(item.fact), lambda item: max(map(len, item.name.split()))):
        for item in sorted(visit.lab.known.values(), key=measure)[-8:]:
            player.stage.go(Discovery(visit, item.id, print))
            player.wait(0)
            assert_sound_layout(player)


def test_two_fingers_drag_at_once_and_a_dud_bounces_apart(at_board):
    player = at_board()
    drag(player, 1, player.centre("item-agua"), (100, 300), lift=False)
    drag(player, 2, player.centre("item-fogo"), (300, 300))
    player.send(events.UP, finger_id=1, pos=(100, 300))
    assert sorted(node["text"] for node in orbs(player)) == ["Fogo", "Água"]
    drag(player, 1, (100, 300), (295, 305))
    player.wait(1)
    assert player.shows("Nova descoberta!") and player.shows("Origem: Água + Fogo")
    press(player, "Guardar no Álbum")
    assert [node["text"] for node in orbs(player)] == ["Vapor"]
    discover(player, 200)
    lab, table = player.stage.scene.lab, player.stage.scene.table
    dud = next(name for name in lab.known if name not in lab.uses("vapor"))
    table.take(dud, 3, (0, 0)).up(3, table.point_of(table.board.orbs[0]))
    player.wait(0)
    a, b = (node["box"] for node in orbs(player))
    assert abs(a[0] - b[0]) > a[2] and player.platform.speaker.cues[-1] == "dud"


def test_the_drawer_scrolls_along_with_inertia_and_gives_up_items_across(at_board):
    player = at_board()
    discover(player, 200)
    x, y = player.centre("item-terra")
    drag(player, 1, (x + 150, y), (x - 50, y - 30))
    scroll = player.stage.scene.drawer.scroll
    released = scroll.offset
    player.wait(3)
    assert scroll.offset > released + 100 and not orbs(player) and not player.has("item-agua")
    resting = scroll.offset
    drag(player, 1, (x, y), (x + 60, y - 300))
    assert scroll.offset == resting and len(orbs(player)) == 1


def test_search_ignores_accents_and_case_and_spent_items_are_marked(at_board):
    player = at_board()
    discover(player)
    player.send(events.EDIT, control="Buscar", value="  PAO de")
    assert [node["text"] for node in player.controls if node["key"].startswith("item-")] == ["Pão de queijo, esgotado"]


def test_a_full_era_is_celebrated_and_its_last_card_exports(at_board):
    player = at_board()
    mixing = player.stage.scene
    lab, last = mixing.lab, "eco"
    while wanted := [name for name in lab.open if name != last]:
        lab.mix(*lab.open[wanted[0]][0])
    for name in lab.open[last][0]:
        mixing.table.choose(mixing.table.put(name))
    player.wait(1)
    press(player, "Guardar no Álbum")
    assert player.shows("Era Elementos completa!")
    press(player, "Continuar", "Álbum")
    assert player.shows("Selo da era Elementos")
    press(player, "item-lava", "Salvar imagem")
    image = Image.open(io.BytesIO(player.platform.shared["misturaria-lava.png"]))
    assert image.width == 1080 and len(image.getcolors(10**6)) > 1000


def test_the_world_starts_empty_and_sixty_pieces_answer_a_tap(at_board):
    player = at_board()
    press(player, "Mundo")
    assert player.shows("só espaço vazio")
    press(player, "Voltar")
    discover(player)
    press(player, "Mundo")
    world = player.stage.scene
    on_top = {
        piece.item for x in range(0, 1000, 12) for y in range(0, 1000, 12) if (piece := piece_at(world.pieces, x, y))
    }
    assert len(on_top) >= 60 and len({world.lab.known[name].era for name in on_top}) == 6
    player.tap("item-lua")
    assert player.shows("A Lua veio fazer companhia.")


def test_the_pair_on_an_empty_board_can_be_mixed(at_board):
    player = at_board()
    player.wait(0.5)
    for box in suggested(player.stage.scene.visit, player.stage.scene.table.area).values():
        player.touch([side * player.stage.fitted.ui.zoom for side in box.centre])
        player.wait(0.1)
    player.wait(1)
    assert player.shows("Origem: Água + Fogo")


@pytest.mark.parametrize("size", SIZES)
def test_an_invention_is_named_without_writing(at_board, size):
    player = at_board(size=size)
    press(player, "Mundo", "Vamos misturar!", "Ajustes", "Pequenos", "Voltar")
    mixing = player.stage.scene
    mixing.offers.dud = "agua", "ar"
    player.send(events.REDRAW)
    press(player, "Inventar eu mesmo", "Sortear um nome", "Pronto")
    assert [invention.name for invention in mixing.lab.inventions.values()] == player.platform.spoken[:1]


@pytest.mark.parametrize("size", SIZES)
def test_focus_shows_each_recipe_as_a_pair_on_one_row(at_board, size):
    player = at_board(size=size)
    discover(player, 200)
    press(player, "Árvore", "item-vapor")
    cells = [node for node in player.controls if node["key"].startswith("Vem de-")]
    pairs = list(zip(cells[::2], cells[1::2], strict=True))
    assert len(pairs) > 1 and all(a["box"][1] == b["box"][1] for a, b in pairs)
    lab = player.stage.scene.lab
    ids = {item.name: item.id for item in lab.known.values()}
    assert {lab.uses(ids[a["text"]])[ids[b["text"]]] for a, b in pairs} == {"vapor"}


def test_pequenos_hears_that_the_ai_failed(at_board):
    player = at_board()
    player.platform.services = InstantServices()
    AI_ALLOWED.write(player.stage.profile.local, True)
    player.stage.scene.offers.dud = "agua", "ar"
    press(player, "Ajustes", "Pequenos", "Voltar", "✨ Inventar com IA")
    assert "A IA não conseguiu" in player.platform.spoken[-1] and player.has("✨ Inventar com IA")
    player.platform.services.online = lambda: False
    press(player, "✨ Inventar com IA")
    assert "precisa de internet" in player.platform.spoken[-1] and not player.has("✨ Inventar com IA")


def test_pequenos_hears_the_names(at_board):
    player = at_board()
    press(player, "item-ar", "Ajustes", "Pequenos", "Voltar")
    assert player.platform.spoken == []
    player.key("Escape")
    press(player, "item-agua")
    assert player.platform.spoken == ["Água"]


@pytest.mark.parametrize("size", SIZES[:2])
def test_a_child_invents_mixes_again_and_deletes(at_board, size):
    player = at_board(size=size)
    discover(player, 300)
    mixing = player.stage.scene
    dud, counts = next(name for name in mixing.lab.known if name not in mixing.lab.uses("agua")), +mixing.lab.counts

    def mix(*names):
        for name in names:
            mixing.table.choose(mixing.table.put(name))
        player.wait(0)

    mix("agua", dud)
    assert not player.has("✨ Inventar com IA")
    press(player, "Inventar eu mesmo", "item-fogo", "Pronto")
    for typed, shown in (("🦜", "Use só letras"), ("<b>Fogágua 1/2", "Invenção sua")):
        player.send(events.EDIT, control="Nome da invenção", value=typed)
        press(player, "Pronto")
        player.wait(1)
        assert player.shows(shown)
    press(player, "Guardar no Álbum")
    (name,) = mixing.lab.inventions
    assert mixing.lab.mix(dud, "agua").made == name and not mixing.lab.sendable(name) and mixing.lab.counts == counts
    mix(name, "terra")
    assert player.has("Inventar eu mesmo") and player.has(f"item-{name}")
    press(player, "Árvore")
    assert name in [branch.item for row in player.stage.scene.rows for branch in row]
    press(player, "Voltar", "Álbum", "Descobertas inventadas", f"item-{name}", "Apagar", "Apagar mesmo?")
    assert not player.stage.scene.lab.inventions and not player.shows("Fogágua")


@pytest.mark.parametrize("size", [SIZES[0], SIZES[1], SIZES[4]])
def test_what_is_sent_to_the_ai_fits_on_the_adults_screen(at_board, size):
    player = at_board(size=size)
    player.platform.services = InstantServices()
    press(player, "Ajustes", "Ligar a IA", "Ligar para este perfil")
    assert player.shows("Nunca vai o nome da criança") and player.shows("Não é esse o resultado")
