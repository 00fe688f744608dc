"""The teacher's page, its guide, and the SCORM packages."""

import gzip
import json
import re
from collections.abc import Collection, Mapping
from pathlib import Path

import jinja2
from markdown_it import MarkdownIt

from shared.maths.skills import SKILLS, UNIT_SKILLS
from shared.school import package
from shared.school.plan import MOST_QUESTIONS, MOST_SKILLS, Plan, subject_for, subject_of
from web.builder import archives, cache, library
from web.builder.output import Output, SiteFile
from web.builder.pages import bundle, bundle_script
from web.builder.project import ROOT, SHELL, WEB, Game, find_games, reached_from

TEACHER = WEB / "teacher"
DOWNLOADS = re.compile(r"(?:runtime|code)/[\w.-]+\.(?:wasm|bin)")


def launcher() -> str:
    return (SHELL / "scorm.html").read_text("utf-8").replace("$SCRIPT", bundle_script("relay.js"))


def classroom_archive(common: Mapping[str, bytes], output: Output) -> SiteFile:
    """What any title needs when a lesson link opens it."""
    code = library.beyond(common, reached_from([ROOT / "shared/classroom/session.py"]))
    return output.download("code", "classroom.bin", code)


def teacher_archive(common: Mapping[str, bytes], output: Output) -> SiteFile:
    manifests = [game.manifest for game in find_games()]
    games = [{"slug": each.slug, "title": each.title, **each.quota._asdict()} for each in manifests if each.quota]
    files = {
        "code.zip": library.beyond(common, reached_from(TEACHER.glob("*.py"))),
        "games.json": json.dumps(games).encode(),
        package.LAUNCHER: launcher().encode(),
        **{path.name: path.read_bytes() for path in TEACHER.glob("templates/*.html")},
    }
    return output.download("code", "professor.bin", archives.title_archive(files))


def guide(output: Output) -> str:
    def hashed(found: re.Match[str]) -> str:
        return f'src="{output.hashed("files", found[1], (TEACHER / "guide" / found[1]).read_bytes())}"'

    return re.sub(r'src="([^"]+)"', hashed, MarkdownIt().render((TEACHER / "guide/README.md").read_text("utf-8")))


def write_pages(templates: jinja2.Environment, guide: str, output: Output) -> None:
    style = bundle("teacher.css", "--bundle")
    limits = {"most_skills": MOST_SKILLS, "most_questions": MOST_QUESTIONS}
    script = bundle_script("teacher.js")
    page = templates.get_template("teacher.html").render(
        base="../", style=style, script=script, skills=SKILLS, **limits
    )
    output.files["professor/index.html"] = page.encode()
    output.files["professor/guia/index.html"] = (
        templates.get_template("guide.html").render(base="../../", style=style, guide=guide).encode()
    )


def for_an_lms(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The large downloads are gzipped, and pages name them so."""
    packed = {}
    for url, content in files.items():
        if DOWNLOADS.fullmatch(url):
            packed[url + package.GZIPPED] = gzip.compress(content, 6, mtime=0)
        elif url.endswith(".html"):
            packed[url] = DOWNLOADS.sub(rf"\g<0>{package.GZIPPED}", content.decode()).encode()
        else:
            packed[url] = content
    return packed


def write_packages(titles: list[Game], owned: Mapping[str, Collection[str]], output: Output) -> None:
    """Each game with its usual quota, and a lesson on unit fractions. The teacher's page makes others from these."""
    runtime = {url: content for url, content in output.files.items() if url.startswith("runtime/")}
    key = cache.digest(Path(__file__), sorted(runtime))
    base = cache.cached_bytes("packages", key, lambda: package.zipped(for_an_lms(runtime)))
    taken = {url for urls in owned.values() for url in urls}
    rest = [url for url in output.files if url.startswith(("files/", "code/", "creditos/")) and url not in taken]
    page = launcher()
    for manifest in (title.manifest for title in titles if title.manifest.quota or title.folder.name == "classroom"):
        slug, quota = manifest.slug, manifest.quota
        plan = Plan(subject_of(slug), quota.usual, False) if quota else Plan(subject_for([*UNIT_SKILLS]), 12, False)
        files = {url: output.files[url] for url in sorted([*rest, *owned[slug], f"{slug}/index.html"])}
        site = package.zipped(for_an_lms(files), base)
        output.files[f"scorm/{slug}.zip"] = package.package(
            manifest.title, plan.tag, plan.path(slug, "index.html"), page, site
        )
