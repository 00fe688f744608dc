"""What each button of the page does. An action returns what the page must show or hand over."""

import json
import re
import time
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import Any

import jinja2

from shared.maths.skills import SKILLS
from shared.saves.bundle import Refused
from shared.saves.profiles import folded, identify
from shared.saves.store import Storage, Store, Trouble
from shared.school import package, spreadsheet
from shared.school.advice import ADVICE
from shared.school.notebook import Notebook
from shared.school.paper import printed
from shared.school.plan import MOST_CLASSES, SEEDS, Plan, plan_of
from shared.school.questions import questions
from shared.school.report import Report, level
from shared.school.result import MOST_CHARACTERS, Result, find_codes, read_code
from shared.school.roster import class_key, read_roster
from shared.school.sitting import HANDED_IN, results_on
from web.teacher.catalogue import Catalogue, Form, field
from web.teacher.drawing import drawn
from web.teacher.uploads import TOO_LARGE, text_of

Reply = dict[str, Any]
"""`regions` holds HTML by id, and `message` is HTML too, a complaint if `failed`. `file` and `copy` are handed over.
`tab` and `projector` are opened, `focus` is an id, and `clear` empties the form that was sent."""

DEFAULT_CLASS = "Minha turma"
LESSON_REGIONS = "lessons", "sending", "report", "rosters"
MOST_VERSIONS, NAME_LIMIT = 6, 60
NOTICES: dict[Trouble, str] = {
    "unavailable": "Este navegador não está guardando nada. Baixe a planilha antes de fechar a página.",
    "damaged": "Algo que estava guardado se danificou, e a página continua da última cópia boa.",
    "too_new": "Há dados de uma versão mais nova do Quintal, que não serão alterados. Recarregue a página.",
}


class Desk:
    def __init__(self, storage: Storage, files: str, root: str) -> None:
        self._files, self._notice, self._file = Path(files), "", b""
        self.store = Store(storage, lambda trouble: setattr(self, "_notice", NOTICES[trouble]))
        identify(self.store)
        self.notebook = Notebook(self.store)
        self.catalogue = Catalogue(json.loads((self._files / "games.json").read_bytes()), root)
        self.lesson = next(iter(self.notebook.lessons()), None)
        self._seed = Random().randrange(SEEDS)
        self._templates = jinja2.Environment(loader=jinja2.FileSystemLoader(files), autoescape=True, auto_reload=False)
        self._templates.filters["drawn"] = drawn
        self._templates.globals.update(desk=self, notebook=self.notebook, catalogue=self.catalogue)
        self._templates.globals.update(ADVICE=ADVICE, SKILLS=SKILLS, level=level)

    def act(self, action: str, form: str, upload: bytes = b"") -> str:
        self.store.synchronise()
        try:
            reply = getattr(self, f"do_{action}")(json.loads(form), upload)
        except Refused as refusal:
            reply = {"message": self._templates.from_string("{{ text }}").render(text=refusal), "failed": True}
        self.store.flush()
        return json.dumps({**reply, "notice": self._notice})

    def file(self) -> bytes:
        """The content of the file that the last reply named."""
        content, self._file = self._file, b""
        return content

    def title(self, plan: Plan) -> str:
        return self.notebook.title(plan) or self.catalogue.name(plan)

    def label(self, plan: Plan) -> str:
        return f"{self.title(plan)} ({time.strftime('%d/%m', time.localtime(self.notebook.made_at(plan)))})"

    def _render(self, template: str, **values: object) -> str:
        return self._templates.get_template(f"{template}.html").render(lesson=self.lesson, **values)

    def _reports(self) -> list[Report]:
        return self.notebook.reports(self.lesson) if self.lesson else []

    def _everything(self, **more: object) -> Reply:
        reports = self._reports()
        return {"regions": {name: self._render(name, reports=reports) for name in LESSON_REGIONS}, **more}

    def _current(self) -> Plan:
        if self.lesson is None:
            raise Refused("Crie uma aula primeiro.")
        return self.lesson

    def _hand_over(self, content: bytes, ending: str, media_type: str) -> Reply:
        self._file = content
        name = "-".join(re.findall("[a-z0-9]+", folded(self.title(self._current())))) or "aula"
        return {"file": [f"{name}{ending}", media_type], "message": "Pronto. O arquivo foi para os seus downloads."}

    def do_open(self, form: Form, upload: bytes) -> Reply:
        return self._everything()

    def do_preview(self, form: Form, upload: bytes) -> Reply:
        self._seed = Random().randrange(SEEDS) if field(form, "value") == "again" else self._seed
        plan = self.catalogue.plan(form, self._seed)
        asked = [printed(task) for task in questions(plan, 1)] if plan.skills else []
        return {"regions": {"preview": self._render("preview", plan=plan, questions=asked)}, "focus": "preview-title"}

    def do_create(self, form: Form, upload: bytes) -> Reply:
        plan = self.catalogue.plan(form, self._seed)
        names = (name.strip()[:NAME_LIMIT] for name in re.split(r"[,;\n]| e ", field(form, "classes")))
        classes = list({class_key(name): name for name in names if name}.values()) or [DEFAULT_CLASS]
        if len(classes) > MOST_CLASSES:
            raise Refused(f"Uma aula serve a até {MOST_CLASSES} turmas. Crie outra para as demais.")
        while self.notebook.has(plan):
            plan = plan._replace(seed=(plan.seed + 1) % SEEDS)
        self.notebook.add(plan, field(form, "title")[:NAME_LIMIT], classes)
        self.lesson, self._seed = plan, Random().randrange(SEEDS)
        reply = self._everything(tab="enviar")
        reply["regions"]["preview"] = ""
        return reply

    def do_choose(self, form: Form, upload: bytes) -> Reply:
        self.lesson = plan_of(field(form, "lesson"))
        return self._everything()

    def do_forget(self, form: Form, upload: bytes) -> Reply:
        self.notebook.forget(self._current())
        self.lesson = next(iter(self.notebook.lessons()), None)
        return self._everything(message="A aula e os resultados dela foram apagados.")

    def do_project(self, form: Form, upload: bytes) -> Reply:
        """Other questions than the pupils', so that going over them gives nothing away."""
        asked = map(printed, questions(self._current(), attempt=0))
        return {"regions": {"slides": self._render("slides", questions=list(asked))}, "projector": True}

    def do_worksheets(self, form: Form, upload: bytes) -> Reply:
        count, plan = min(MOST_VERSIONS, int(field(form, "versions"))), self._current()._replace(same=False)
        versions = [[printed(task) for task in questions(plan, version, 0)] for version in range(1, count + 1)]
        return {"regions": {"worksheets": self._render("worksheets", versions=versions)}, "tab": "folhas"}

    def do_package(self, form: Form, upload: bytes) -> Reply:
        """`upload` is the site's own package of that title, or nothing for a relay."""
        plan, launcher = self._current(), (self._files / package.LAUNCHER).read_text("utf-8")
        address = plan.path(self.catalogue.slug(plan), "index.html") if upload else self.catalogue.link(plan)
        site = package.zipped(package.site_in(upload)) if upload else b""
        content = package.package(self.title(plan), plan.tag, address, launcher, site)
        return self._hand_over(content, "-scorm.zip" if upload else "-scorm-leve.zip", "application/zip")

    def _take(self, found: Iterable[Result | str], nothing: str) -> Reply:
        intake = self.notebook.take(found)
        if not any(intake):
            raise Refused(nothing)
        results = [*intake.new, *intake.repeated]
        lessons = [each.plan.lesson for each in results]
        if lessons and self.lesson not in lessons and not any(report.lines for report in self._reports()):
            self.lesson = lessons[-1]  # A report that is being read stays, and an empty one gives way.
        message = self._render("intake", intake=intake, elsewhere=[each for each in lessons if each != self.lesson])
        return self._everything(message=message, failed=not results, clear=not intake.broken)

    def do_codes(self, form: Form, upload: bytes) -> Reply:
        text = text_of(upload) if upload else field(form, "codes")
        if len(text) > MOST_CHARACTERS:
            raise Refused(TOO_LARGE)
        bare = (read_code(line) for line in text.splitlines() if 20 <= len(line) <= 30)
        found = list(find_codes(text))
        nothing = "Não há nenhum código aí. Ele começa com Q- e tem mais 20 letras e números."
        return self._take([*found, *{*filter(None, bare)} - {*found}], nothing)

    def do_device(self, form: Form, upload: bytes) -> Reply:
        codes = sorted(HANDED_IN.read(results_on(self.store)))
        return self._take(filter(None, map(read_code, codes)), "Nenhum aluno terminou uma aula neste aparelho.")

    def do_remove(self, form: Form, upload: bytes) -> Reply:
        if result := read_code(field(form, "value")):
            self.notebook.remove(result)
        return self._everything(message="O resultado foi retirado. Para desfazer, traga o código de novo.")

    def do_rename(self, form: Form, upload: bytes) -> Reply:
        plan = self._current()._replace(group=int(field(form, "value")))
        self.notebook.name_class(plan, field(form, "name")[:NAME_LIMIT])
        return self._everything()

    def do_export(self, form: Form, upload: bytes) -> Reply:
        plan, copying = self._current(), field(form, "value") == "copy"
        reports = ((self.notebook.class_name(each.plan), each) for each in self.notebook.reports(plan))
        table = spreadsheet.table(reports, self.catalogue.columns(plan), "\t" if copying else ";")
        return {"copy": table} if copying else self._hand_over(table.encode("utf-8-sig"), ".csv", "text/csv")

    def do_roster(self, form: Form, upload: bytes) -> Reply:
        text = text_of(upload) if upload else form.get("names", [""])[0]
        named = field(form, "name")[:NAME_LIMIT]
        classes = read_roster(text, named or DEFAULT_CLASS)
        if named and len(classes) == 1:
            classes = {named: next(iter(classes.values()))}
        for name, names in classes.items():
            self.notebook.keep_roster(name, names)
        total = sum(map(len, classes.values()))
        return self._everything(message=f"Nomes guardados: {total}. Confira a lista abaixo.", clear=True)

    def do_forget_roster(self, form: Form, upload: bytes) -> Reply:
        self.notebook.forget_roster(field(form, "value"))
        return self._everything(message="A lista foi apagada.")
