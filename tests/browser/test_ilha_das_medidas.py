import pytest
from playwright.sync_api import expect

from tests.support.chromium import Fingers, button, centre, keyed, mirror_text, playable, screenshot
from tests.support.ilha import ByKeyboard, ByTouch, mend_islands, to_map

SLUG = "ilha-das-medidas"
VOICES = """window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
window.voices = [{lang: "pt-BR", localService: false}, {lang: "pt-PT", localService: true}];
Object.assign(speechSynthesis, {getVoices: () => voices, speak: ({text, voice}) => said.push([text, voice.lang])})"""


@pytest.mark.parametrize("way", [pytest.param(ByTouch, marks=pytest.mark.long), ByKeyboard])
def test_the_expedition_is_finished_and_a_bought_theme_survives_a_reload(open_game, way):
    page = open_game(SLUG, has_touch=way is ByTouch, reduced_motion="reduce")
    hands = way(page)
    to_map(hands)
    red, _, blue = screenshot(page).getpixel((2, 2))
    assert red < blue
    mend_islands(hands)
    expect(mirror_text(page, "4 x 1/4 = 1")).to_be_visible()
    for name in ("Voltar ao mapa", "🧭 Expansão", "🛒 Loja"):
        hands.press(button(page, name))
    hands.press(keyed(page, "sunset"))
    expect(mirror_text(page, "XP disponível: 140")).to_be_visible()
    page.reload()
    playable(page)
    expect(mirror_text(page, "A Pedra da Unidade está inteira!")).to_be_visible()
    red, green, blue = screenshot(page).getpixel((2, 2))
    assert red > blue > green


@pytest.fixture
def expansion(open_game):
    def start(*names, **options):
        page = open_game(SLUG, **options)
        to_map(ByTouch(page))
        for name in ("🧭 Expansão", *names):
            button(page, name).tap()
        return page

    return start


def test_a_name_is_typed_with_dead_keys_and_stays_text(expansion):
    page = expansion("👤 Perfil", "Mudar nome")
    field = page.get_by_role("textbox", name="Seu nome")
    expect(field).to_be_focused()
    session = page.context.new_cdp_session(page)
    page.keyboard.type("Jo")
    session.send("Input.imeSetComposition", {"text": "~", "selectionStart": 1, "selectionEnd": 1})
    session.send("Input.insertText", {"text": "ã"})
    page.keyboard.type("o <i>x")
    page.keyboard.press("Backspace")
    page.keyboard.insert_text("🦜")
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    page.reload()
    expect(mirror_text(page, "João <i>🦜")).to_have_css("color", "rgb(255, 255, 255)")


@pytest.mark.parametrize("interruption", ["cancel", "blur"])
def test_an_interrupted_drag_submits_nothing_and_the_marker_drags_again(expansion, interruption):
    page = expansion("Missões")
    keyed(page, "walk").tap()
    marker, fingers = page.get_by_role("slider"), Fingers(page)
    expect(marker).to_be_enabled()
    x, y = centre(marker)
    fingers.put(1, (x - 60, y))
    fingers.put(1, (x, y))
    expect(marker).to_have_value("20")
    if interruption == "cancel":
        fingers.cancel()
    else:
        page.evaluate("dispatchEvent(new Event('blur'))")
        fingers.put(1, (x + 90, y))
        fingers.lift(1)
    expect(marker).to_have_value("20")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 400, y - 200, steps=3)
    page.mouse.up()
    expect(marker).to_have_value("40")
    expect(button(page, "Testar posição")).to_be_visible()


def test_listening_needs_a_local_brazilian_voice_and_waits_to_be_pressed(expansion):
    page = expansion("Missões", script=VOICES)
    keyed(page, "walk").tap()
    expect(button(page, "Testar posição")).to_be_visible()
    expect(button(page, "Ouvir")).to_be_hidden()
    page.evaluate(
        "voices.push({lang: 'pt_BR', localService: true}); speechSynthesis.dispatchEvent(new Event('voiceschanged'))"
    )
    assert page.evaluate("said") == []
    button(page, "Ouvir").tap()
    assert page.evaluate("said") == [["Leve o marcador até um décimo.", "pt_BR"]]


def test_pictures_that_fail_during_play_offer_a_retry(open_game, host):
    page = open_game(SLUG)
    host.faults = {"island-": "429"}
    to_map(ByTouch(page))
    expect(page.get_by_role("status")).to_contain_text("Uma parte do jogo não chegou")
    host.faults = {}
    with page.expect_response(lambda response: "island-1" in response.url and response.ok):
        page.get_by_role("button", name="Tentar de novo").tap()
    keyed(page, "island-0").tap()
    expect(mirror_text(page, "Construção de Fração")).to_be_visible()
