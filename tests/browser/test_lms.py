import time

import pytest
from playwright.sync_api import expect

from shared.school import package
from shared.school.plan import Plan, subject_for
from shared.school.questions import questions
from shared.school.result import find_codes
from tests.support import missao
from tests.support.chromium import button, mirror_text, playable
from tests.support.lessons import all_steps, steps
from tests.support.lms import Lms
from web.builder import school

PLAN = Plan(subject_for(["H3", "equivalence"]), 4, True, 5)
SPY = "addEventListener('message', ({data}) => { try { top.messages.push(data) } catch {} })"


def lesson_in(page):
    frame = until(page, lambda: next((frame for frame in page.frames if "?a=" in frame.url), None))
    playable(frame)
    return frame


def until(page, condition):
    deadline = time.monotonic() + 20
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "it never happened"
        page.wait_for_timeout(50)
    return outcome


def press(frame, names):
    for name in names:
        button(frame, name).press("Enter")


def core(lms, pupil="Conceicao"):
    record = lms.records[pupil]["core"]
    return record["lesson_status"], record["score"]["raw"], record["exit"]


def enter(new_page, lms, pupil="Conceicao"):
    page = new_page(SPY, locale="pt-BR")
    page.goto(f"{lms.url}nested/{pupil}")
    return page, lesson_in(page)


@pytest.fixture
def relay(host):
    return Lms(host, package.package("Aula", PLAN.tag, host.url + PLAN.path("aula"), school.launcher()))


def test_a_self_contained_lesson_is_resumed_elsewhere_and_keeps_its_best_grade(new_page, host, built):
    site = package.zipped(package.site_in((built / "scorm/aula.zip").read_bytes()))
    lms, tasks = (
        Lms(host, package.package("Aula", PLAN.tag, PLAN.path("aula", "index.html"), school.launcher(), site)),
        questions(PLAN),
    )
    page, frame = enter(new_page, lms)
    assert core(lms) == ("incomplete", "", "suspend")
    press(frame, [*all_steps(tasks[0], True), *steps(tasks[1], False)])
    until(page, lambda: len(lms.records["Conceicao"]["interactions"]) == 2)
    until(page, lambda: frame.evaluate("caches.keys()"))
    assert frame.evaluate("async () => [localStorage.length, await caches.keys()]") == [0, ["quintal:snapshot:lms"]]
    page.context.close()

    page, frame = enter(new_page, lms)
    expect(mirror_text(frame, "Pergunta 3 de 4")).to_be_attached()
    page.evaluate("Object.assign(window, {dropping: 1, blockMs: 1000})")
    press(frame, all_steps(tasks[2], True))
    until(page, lambda: page.evaluate("dropping < 1"))
    page.evaluate("blockMs = 0")
    press(frame, all_steps(tasks[3], True))
    until(page, lambda: core(lms) == ("completed", "75", ""))
    answers = list(lms.records["Conceicao"]["interactions"].values())
    assert [each["result"] for each in answers] == ["correct", "wrong", "correct", "correct"]
    assert answers[1]["id"] == "t1-q02-equivalence" and answers[1]["type"] == "choice"
    press(frame, ["Fazer de novo", *steps(questions(PLAN, 0, 2)[0], False)])
    until(page, lambda: len(lms.records["Conceicao"]["interactions"]) == 5)
    assert page.evaluate("refused") == []
    page.evaluate("document.querySelector('iframe').src = 'about:blank'")
    until(page, lambda: page.evaluate("calls.at(-1) == 'LMSFinish'"))
    assert page.evaluate("calls").count("LMSFinish") == 1
    assert core(lms)[:2] == ("completed", "75") and lms.records["Conceicao"]["core"]["session_time"] > "00:00:00"
    assert "Conceicao" not in page.evaluate("JSON.stringify(messages)") and lms.missing == []
    assert not any(path.startswith("/escola") for path in host.requests)
    page.context.close()

    lms.records["Conceicao"]["core"]["exit"] = "unwritten"
    page, _ = enter(new_page, lms)
    until(page, lambda: core(lms) == ("completed", "75", ""))


def test_a_relay_in_a_pop_up_serves_two_pupils_and_hears_only_its_frame(new_page, relay):
    page = new_page()
    for pupil, right in (("Ana", True), ("Bento", False)):
        page.goto(f"{relay.url}popup/{pupil}")
        with page.expect_popup() as opened:
            page.get_by_role("button").click()
        frame = lesson_in(popup := opened.value)
        expect(mirror_text(frame, "Pergunta 1 de 4")).to_be_attached()
        popup.evaluate("postMessage({quintal: 'report', state: 'x', score: 100, complete: true, answers: []}, '*')")
        press(frame, steps(questions(PLAN)[0], right))
        popup.goto("about:blank")
        until(page, lambda: page.evaluate("calls.at(-1) == 'LMSFinish'"))
        popup.close()
    until(
        page,
        lambda: [core(relay, each)[:2] for each in ("Ana", "Bento")] == [("incomplete", "25"), ("incomplete", "0")],
    )


def test_a_games_own_package_reports_its_answers(new_page, host, built):
    lms = Lms(host, (built / "scorm/missao-fracao.zip").read_bytes())
    page, frame = enter(new_page, lms)
    assert 3e6 < lms.bytes_sent < 5.4e6
    expect(button(frame, "Voltar à Tarefa")).to_be_attached()
    missao.start_quiz(frame)
    missao.choice(frame).press("Enter")
    until(page, lambda: core(lms) == ("incomplete", "5", "suspend"))
    assert (len(lms.records["Conceicao"]["interactions"]), page.evaluate("refused"), lms.missing) == (1, [], [])


def test_only_a_whole_package_needs_a_browser_that_can_inflate(new_page, host, built):
    lms, page = Lms(host, (built / "scorm/aula.zip").read_bytes()), new_page("delete window.DecompressionStream")
    page.goto(f"{lms.url}nested/Ana")
    frame = until(page, lambda: next((frame for frame in page.frames if "?a=" in frame.url), None))
    expect(frame.get_by_role("heading", name="Este navegador é antigo demais")).to_be_visible()
    page.goto(host.url)
    expect(page.get_by_role("heading", name="Quintal", exact=True)).to_be_visible()


@pytest.mark.long
@pytest.mark.parametrize("slug", ["ilha-das-medidas", "misturaria", "cancao-dos-sonhos", "cores-3d", "r-unit"])
def test_every_other_package_starts(new_page, host, built, slug):
    lms = Lms(host, (built / f"scorm/{slug}.zip").read_bytes())
    page, _ = enter(new_page, lms)
    until(page, lambda: lms.records["Conceicao"]["suspend_data"].startswith("QP1."))
    assert (core(lms), page.evaluate("refused"), lms.missing) == (("incomplete", "", "suspend"), [], [])


def test_a_lesson_works_in_a_small_sandboxed_frame_with_no_storage(embed):
    blocked = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})"
    plan, sandbox = PLAN._replace(length=2), 'sandbox="allow-scripts allow-same-origin"'
    page, frame = embed(
        plan.path("aula"), sandbox, "width:480px;height:320px", script=blocked, viewport={"width": 800, "height": 600}
    )
    playable(frame)
    frame.get_by_role("button", name="Entendi").tap()
    page.get_by_role("heading", name="Aula").click()
    button(frame, "1").tap()
    page.keyboard.type("2")
    button(frame, "Começar").tap()
    for name in [name for task in questions(plan) for name in all_steps(task, True)]:
        button(frame, name).tap()
    expect(mirror_text(frame, "Tarefa completa!")).to_be_attached()
    assert [each[1:5] for each in find_codes(frame.locator("#mirror").inner_text())] == [(12, 1, 2, (1, 1))]
    expect(frame.get_by_role("link", name="Voltar ao Quintal")).to_have_count(0)
