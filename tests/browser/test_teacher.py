import io
import re
import zipfile

from playwright.sync_api import expect

from shared.school.plan import plan_of
from shared.school.questions import questions
from shared.school.result import Result
from tests.support.chromium import FAKE_CAMERA, button, playable, serious_faults, show_to_camera
from tests.support.lessons import all_steps

DESKTOP = {"viewport": {"width": 1100, "height": 700}, "has_touch": False}


def test_a_teacher_sets_a_lesson_and_reads_the_class(new_page, host):
    page = new_page(FAKE_CAMERA, **DESKTOP)
    page.goto(host.url)
    page.get_by_role("link", name="Para professores").click()
    message = page.locator("#message")

    def press(name):
        page.get_by_role("button", name=name).first.click()

    def downloaded(name):
        with page.expect_download() as download:
            press(name)
        return download.value.path().read_bytes()

    def upload(name, content):
        with page.expect_file_chooser() as chooser:
            press(name)
        chooser.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": content})

    press("Criar a aula")
    expect(message).to_contain_text("Escolha de 1 a 6 habilidades")
    for skill in ("O denominador", "Equivalência"):
        page.get_by_role("checkbox", name=skill).check()
    page.get_by_role("spinbutton").fill("2")
    page.get_by_label("Turmas (opcional)").fill("5º A, <i>5º B</i>")
    press("Ver uma prévia")
    previewed = page.locator("#preview .prompt").all_text_contents()
    assert serious_faults(page) == []
    press("Criar a aula")
    link = page.get_by_label("Link da aula").first.input_value()
    plan = plan_of(link[-10:-3])
    assert previewed == [task.prompt for task in questions(plan)] and page.locator("main i").count() == 0
    assert link.encode() in zipfile.ZipFile(io.BytesIO(downloaded("Pacote leve"))).read("scorm.html")
    whole = zipfile.ZipFile(io.BytesIO(downloaded("Pacote completo")))
    assert f"aula/index.html?a={link[-10:]}".encode() in whole.read("scorm.html") and whole.testzip() is None
    assert serious_faults(page) == []

    press("Projetar as perguntas")
    expect(page.locator("#slides .right:visible")).to_have_count(0)
    page.keyboard.press(" ")
    expect(page.locator("#slides .right:visible")).to_have_count(1)
    assert serious_faults(page) == []
    page.keyboard.press("Escape")
    press("Ver as folhas")
    expect(page.locator("[aria-current=step]")).to_have_text("2. Enviar")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 3

    press("Turmas")
    page.get_by_label("Nome da turma, como").fill("5a")
    upload("Abrir um arquivo CSV", "Nº;Nome\r\n1;João\r\n2;<img src=x>\r\n3;=Conceição\r\n4;Davi".encode("cp1252"))
    expect(message).to_contain_text("Nomes guardados: 4")

    pupil = page.context.new_page()
    pupil.goto(link)
    playable(pupil)
    for name in ["1", "Começar", *(name for task in questions(plan) for name in all_steps(task, task.skill == "H3"))]:
        button(pupil, name).press("Enter")
    page.bring_to_front()
    press("Resultados")
    press("Ler com a câmera")
    pupil.wait_for_timeout(1500)
    show_to_camera(page, pupil.get_by_role("img", name="Código QR do seu resultado"))
    expect(page.locator(".scanner")).to_contain_text("Resultados novos: 1 (nº 1)")
    page.keyboard.press("Escape")
    press("Buscar neste aparelho")
    expect(message).to_contain_text("Repetidos, que contam uma vez só: nº 1")
    codes = [
        Result(plan, 2, 2, 2, (0, 1), frozenset({"gaps"})).spaced,
        Result(plan._replace(length=9), 5, 1, 9, (0, 1)).code,
    ]
    page.get_by_label("Digite ou cole").fill(f"oi {codes[0]} tchau\n{codes[1]}\nQ-1234 5678 9ABC DEFG HJKM")
    press("Ler os códigos")
    expect(message).to_contain_text(re.compile("Novas tentativas: nº 2.*De outra aula.*Com erro de digitação", re.S))
    upload("Abrir uma conversa", f"Zé: {Result(plan, 3, 1, 2, (1, 1)).code}".encode("utf-16"))
    expect(message).to_contain_text("(nº 3)")
    assert serious_faults(page) == []

    page.reload()
    page.get_by_label("Aula", exact=True).select_option(plan.tag)
    rows = [row.locator("th, td").all_text_contents()[:4] for row in page.locator("tbody tr").all()]
    assert rows == [
        ["1", "João", "1 de 1", "0 de 1"],
        ["2", "<img src=x>", "0 de 1", "1 de 1"],
        ["3", "=Conceição", "1 de 1", "1 de 1"],
    ]
    expect(page.locator("#report")).to_contain_text(
        re.compile("Falta entregar: Davi.*cinco minutos.*Reforçar: Equivalência", re.S)
    )
    page.set_viewport_size({"width": 320, "height": 568})
    assert page.locator(".grid").evaluate("grid => grid.scrollWidth <= grid.clientWidth")
    assert serious_faults(page) == []
    assert downloaded("Baixar a planilha").startswith("Turma;Nº;Nome".encode("utf-8-sig"))
    assert not any(
        "pygame" in each for each in page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    )
    page.get_by_role("link", name="Guia").click()
    assert serious_faults(page) == [] and page.get_by_role("img").count() == 3


def test_bars_to_be_compared_are_printed_at_one_length(new_page, host):
    page = new_page(**DESKTOP)
    page.goto(f"{host.url}professor/")
    page.get_by_role("checkbox", name="Equivalência").check()
    page.get_by_role("spinbutton").fill("20")
    for name in ("Criar a aula", "Ver as folhas"):
        page.get_by_role("button", name=name).click()
    question = page.locator(".sheet .questions > li", has_text="o mesmo tanto colorido").first
    expect(question).to_be_visible()
    for media in ("screen", "print"):
        page.emulate_media(media=media)
        boxes = [bar.bounding_box() for bar in question.locator(".figure").all()]
        assert len(boxes) == 4
        assert all(abs(box[side] - boxes[0][side]) < 1 for box in boxes for side in ("x", "width"))
