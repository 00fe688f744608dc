import re

from PIL import Image
from playwright.sync_api import expect

from tests.support.chromium import (
    Fingers,
    button,
    centre,
    expose_stage,
    keyed,
    mirror_text,
    pass_gate,
    playable,
    python,
)
from tests.support.model import GOOD, Model

SLUG = "misturaria"


def orbs(page):
    return page.get_by_role("group", name="Mesa").get_by_role("button")


def drawer(page):
    return page.get_by_role("group", name="Seus itens").get_by_role("button")


def make_steam(page):
    button(page, "Brincar").press("Enter")
    keyed(page, "item-agua").tap()
    keyed(page, "item-fogo").tap()
    button(page, "Guardar no Álbum").tap()


def test_tap_drag_search_undo_and_export(open_game, host):
    page = open_game(SLUG)
    assert not [path for path in host.requests if "/item-" in path]
    make_steam(page)
    expect(keyed(page, "item-terra")).to_be_enabled()
    fingers = Fingers(page)
    for name in ("item-agua", "item-terra"):
        x, y = centre(keyed(page, name))
        for point in ((x, y), (x, y - 40), (70, 130)):
            fingers.put(1, point)
        fingers.lift(1)
    expect(mirror_text(page, "Origem: Água + Terra")).to_be_attached()
    button(page, "Guardar no Álbum").tap()
    button(page, "Limpar").tap()
    expect(orbs(page)).to_have_count(0)
    button(page, "Desfazer").tap()
    expect(orbs(page)).to_have_text(["Vapor", "Lama"])
    page.get_by_role("textbox", name="Buscar").fill("AGU")
    expect(drawer(page)).to_have_text(["Água"])
    button(page, "Álbum").tap()
    keyed(page, "item-vapor").tap()
    with page.expect_download() as download:
        button(page, "Salvar imagem").tap()
    image = Image.open(download.value.path()).convert("RGB")
    assert image.size == (1080, 1620) and image.getpixel((100, 800)) == (255, 248, 232)
    assert len(image.crop((300, 300, 780, 700)).getcolors(10**6)) > 500
    assert len({path for path in host.requests if "/item-" in path}) < 40


def test_two_profiles_do_not_mix_and_names_stay_text(open_game, host):
    page, name = open_game(SLUG), "<b>João</b> 🦜"
    make_steam(page)
    for step in ("Ajustes", "Perfis e família", "Novo perfil"):
        button(page, step).tap()
    page.get_by_role("textbox").fill(name)
    for step in ("Salvar", "Voltar"):
        button(page, step).tap()
    expect(drawer(page)).to_have_count(4)
    expect(orbs(page)).to_have_count(0)
    button(page, "Voltar ao Quintal").tap()
    expect(page.locator("#player")).to_contain_text(name)
    page.locator("#card-perfis").tap()
    button(page, "Visitante").tap()
    expect(page.locator("#player")).to_contain_text("Visitante")
    page.wait_for_function("avatar.naturalWidth > 0")
    page.goto(f"{host.url}{SLUG}/")
    playable(page)
    expect(orbs(page)).to_have_text(["Vapor"])


def test_ai_is_off_until_an_adult_says_so_and_its_card_counts_for_no_era(new_page, host):
    page, model = new_page(), Model(host)
    host.mounts["/api"] = model.server(AI_ALLOWED_ORIGINS=f"http://127.0.0.1:{host.port}")
    host.turn_on(ai=f"http://localhost:{host.port}/api/inventar")
    page.goto(f"{host.url}{SLUG}/")
    playable(page)
    button(page, "Brincar").press("Enter")
    expose_stage(page)
    number = python(page, "stage.scene.visit.catalogue.items['vassoura'].number")
    found = {"kind": "set", "life": 0, "value": {str(number): 1}}
    python(page, f"stage.scene.lab.save.put('found', {found}); stage.refresh()")
    for _ in range(2):
        keyed(page, "item-vassoura").tap()
    expect(button(page, "Inventar eu mesmo")).to_be_attached()
    expect(ask := button(page, "✨ Inventar com IA")).to_have_count(0)
    for step in ("Ajustes", "Ligar a IA"):
        button(page, step).tap()
    pass_gate(page)
    button(page, "Voltar").tap()
    eras, model.reply = keyed(page, "eras").text_content(), 500
    assert model.asked == []
    ask.tap()
    expect(mirror_text(page, re.compile("A IA não conseguiu"))).to_be_attached()
    model.reply = GOOD
    with page.expect_request("**/inventar") as request:
        ask.tap()
    assert request.value.post_data_json == {"a": "vassoura", "b": "vassoura"}
    button(page, "Guardar no Álbum").tap()
    expect(keyed(page, "eras")).to_have_text(eras)
    for step in ("Álbum", "Descobertas inventadas", GOOD["name"]):
        button(page, step).tap()
    expect(mirror_text(page, re.compile("Criação da IA"))).to_be_attached()
