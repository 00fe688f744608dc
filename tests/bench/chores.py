"""Everything else that someone waits for, on a small and a large input. Milliseconds in the page, unthrottled."""

from random import Random

from shared.maths.ideas import IDEAS
from shared.maths.skills import SKILLS
from shared.saves import bundle
from shared.saves.profiles import new_profile
from shared.saves.store import Store
from shared.school.plan import Plan, subject_for
from shared.school.result import Result
from tests.bench.frames import FULL_BOARD
from tests.support.chromium import button, expose_stage, playable, python
from tests.support.finished import finish_everything
from tests.support.firebase import Database
from tests.support.memory import MemoryStorage

TIMED = """async code => {
    const began = performance.now();
    code.includes("await") ? await pyodide.runPythonAsync(code) : pyodide.runPython(code);
    return performance.now() - began;
}"""
FINISH = """from games.cores_3d.rules.records import PAINTED, save_of
model = stage.scene.models[{0}]
PAINTED.add(save_of(stage.profile, model.number), *model.keys.split())
stage.scene.pick(stage.scene.models.index(model))
stage.refresh()"""
PRESSED = """async name => {
    const began = performance.now();
    message.replaceChildren();
    [...document.querySelectorAll("button")].find(each => each.textContent == name).click();
    do await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    while (message.textContent.startsWith("Montando"));
    return performance.now() - began;
}"""


def opened(browser, url):
    page = browser.new_page(viewport={"width": 844, "height": 390}, service_workers="block")
    page.goto(url)
    playable(page)
    return page


def family(browser, host, children):
    store = Store(MemoryStorage(), print)
    text = bundle.dump(
        bundle.gather([finish_everything(new_profile(store), 0.9 / children**0.5, seed) for seed in range(children)])
    )
    host.mounts["/db"] = Database().app
    page = opened(browser, host.url + "perfis/")
    expose_stage(page)
    python(page, f"from shared.saves import bundle, profiles, sync\nstore, text = stage.profile.store, {text!r}")
    yield "Import a file", page.evaluate(TIMED, "bundle.restore(store, bundle.parse(text))")
    yield "Export a file", page.evaluate(TIMED, "bundle.dump(bundle.gather(profiles.all_profiles(store)))")
    python(page, "family = sync.Family(store, stage.platform.services, '/db')")
    yield "First sync", page.evaluate(TIMED, "assert await family.enter(None) == 'synced'")
    page.close()


def discoveries(browser, host, copies):
    page = opened(browser, host.url + "misturaria/")
    button(page, "Brincar").click()
    expose_stage(page)
    python(page, FULL_BOARD.format(copies=copies))
    yield "Search", page.evaluate(TIMED, "stage.scene.drawer.set('search', 'ca'); stage.refresh(); stage._refresh()")
    yield "Save a discovery", page.evaluate(TIMED, "visit.lab.save.changed = True; stage.profile.store.flush()")
    python(
        page, "from games.misturaria.screens.cards import Card\nstage.go(Card(visit, 'vapor', print)); stage.refresh()"
    )
    page.wait_for_timeout(1500)
    yield "Export a card", page.evaluate(TIMED, "stage.scene.export()")
    page.close()


def painting(browser, host, model):
    page = opened(browser, host.url + "cores-3d/")
    expose_stage(page)
    python(page, FINISH.format(model))
    button(page, "Salvar imagem").wait_for()
    yield "Export a painting", page.evaluate(TIMED, "stage.scene.save_picture()")
    page.close()


def teaching(browser, host, pupils):
    page, random, large = opened(browser, host.url + "professor/"), Random(pupils), pupils > 63
    for skill in page.locator("[name=skill]").all()[: 6 if large else 2]:
        skill.check()
    page.fill("#count", "30" if large else "10")
    page.get_by_role("button", name="Criar a aula").click()
    page.select_option("[name=versions]", "6" if large else "1")
    yield "Worksheets", page.evaluate(PRESSED, "Ver as folhas")
    yield "A whole SCORM package", page.evaluate(PRESSED, "Pacote completo")
    page.get_by_role("button", name="Resultados").click()
    codes = []
    for at in range(pupils):
        plan = Plan(subject_for(list(SKILLS)[3:9]), 30, group=at // 40)
        rights, ideas = tuple(random.randint(1, 5) for _ in range(6)), frozenset(random.sample(IDEAS, at % 3))
        result = Result(plan, at % 40 + 1, 1, 30, rights, ideas)
        codes.append(f"04/01/2027 10:15 - Mãe: boa tarde, prof, o que faço com isso? {result.spaced}")
    page.fill("[name=codes]", "\n".join(codes))
    yield "Class report", page.evaluate(PRESSED, "Ler os códigos")
    assert page.locator("tbody tr").count() == pupils
    page.close()


CHORES = {family: (1, 40), discoveries: (1, 10), painting: (0, -1), teaching: (30, 400)}


def measure(browser, host):
    for chore, inputs in CHORES.items():
        small, large = (dict(chore(browser, host, each)) for each in inputs)
        yield from ((name, small[name], large[name]) for name in small)
