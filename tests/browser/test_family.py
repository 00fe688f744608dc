import json
import re

import pytest
from playwright.sync_api import expect

from shared.saves import bundle
from shared.saves.profiles import current_profile
from shared.saves.store import Store
from tests.support.chromium import FAKE_CAMERA, button, mirror_text, pass_gate, playable, show_to_camera
from tests.support.finished import finish_everything
from tests.support.firebase import Database
from tests.support.memory import MemoryStorage


@pytest.fixture
def at_keeping(new_page, host):
    def start(settings=None, **options):
        page = new_page(script=FAKE_CAMERA, **options)
        if settings:
            host.turn_on(**settings)
        page.goto(f"{host.url}perfis/")
        playable(page)
        button(page, "Guardar e levar").tap()
        return page

    return start


def open_file(page, content):
    with page.expect_file_chooser() as chooser:
        button(page, "Abrir um arquivo").tap()
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": content.encode()})


def says(page, part):
    expect(mirror_text(page, re.compile(part))).to_be_attached()


def everything(share=1.0):
    return bundle.dump(bundle.gather([finish_everything(current_profile(Store(MemoryStorage(), print)), share)]))


def test_a_finished_profile_travels_by_file_and_then_by_camera(at_keeping):
    page, content = at_keeping(device_scale_factor=2), everything()
    expect(button(page, "Sincronizar a família")).to_have_count(0)
    open_file(page, content[:-50])
    says(page, "incompleto.*Nada foi alterado")
    open_file(page, content)
    says(page, "Chegou 1 perfil")
    with page.expect_download() as download:
        button(page, "Salvar todos em arquivo").tap()
    assert json.loads(download.value.path().read_bytes()) == json.loads(content)
    button(page, "Levar este perfil").tap()
    says(page, r"São \d partes.*Pintura livre")
    other = at_keeping()
    button(other, "Receber um perfil").tap()
    button(other, "Ler o QR com a câmera").tap()
    expect(other.get_by_role("dialog")).to_be_visible()
    for _ in range(60):
        if other.get_by_role("dialog").count():
            show_to_camera(other, page.get_by_role("img", name="Código QR"))
            other.wait_for_timeout(130)
    says(other, "O perfil chegou")
    other.goto(other.url.replace("perfis", "cores-3d"))
    expect(button(other, "Cogumelo: 12 de 12")).to_be_attached()


def test_two_devices_sync_through_a_database_that_sees_nothing(at_keeping, host):
    host.mounts["/db"] = (database := Database()).app
    one, other = pages = [at_keeping({"sync": f"http://localhost:{host.port}/db"}) for _ in range(2)]
    open_file(one, everything(0.1))
    says(one, "Chegou 1 perfil")
    for page in pages:
        button(page, "Sincronizar a família").tap()
        pass_gate(page)
    button(one, "Criar um código").tap()
    says(one, "Tudo sincronizado")
    code = mirror_text(one, re.compile(r"^(\w{4}-){4}\w{4}$")).text_content()
    for typed, answer in (("7" * 20, "Não existe família"), (code.lower().replace("-", " "), "Tudo sincronizado")):
        other.get_by_role("textbox").fill(typed)
        button(other, "Entrar").tap()
        says(other, answer)
    ((path, stored),) = database.data.items()
    assert re.fullmatch(r'"[\w+/=]+"', stored) and code.replace("-", "") not in path + stored and "Concei" not in stored
    other.goto(f"{host.url}missao-fracao/")
    says(other, "Recorde: 4100")
    other.context.set_offline(True)
    other.evaluate("""pyodide.runPython(`
import gc
from shared.saves.fields import Max
profile = next(each for each in gc.get_objects() if type(each).__name__ == "Stage").profile
Max("best_score").offer(profile.save("missao-fracao"), 9000)
profile.store.flush()`)""")
    with other.expect_response(lambda response: response.request.method == "PUT"):
        other.context.set_offline(False)
    one.goto(f"{host.url}missao-fracao/")
    says(one, "Recorde: 9000")
