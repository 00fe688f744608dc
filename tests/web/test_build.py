import gzip
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from web.builder import cache, library, runtime, settings, sources
from web.builder.output import Output
from web.builder.project import ROOT, find_games
from web.builder.steps import BuildError, run

GAME_FILE = "games/missao_fracao/rules/match.py"


def listing(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def checkout(tmp_path):
    """A copy of the sources that a test may edit, with new timestamps."""
    skipped = shutil.ignore_patterns("__pycache__", "node_modules")
    for name in ("assets", "games", "shared", "web"):
        shutil.copytree(ROOT / name, tmp_path / "src" / name, ignore=skipped, copy_function=shutil.copy)
    shutil.copy(ROOT / "main.py", tmp_path / "src")
    return tmp_path / "src"


def build_in(checkout):
    return subprocess.run([sys.executable, "-m", "web.cli", "build"], cwd=checkout, capture_output=True, text=True)


def append(path, text):
    path.write_text(path.read_text() + text)


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("QUINTAL_CACHE", str(tmp_path / "cache"))


def test_the_tree_suits_github_pages(built):
    files = listing(built)
    assert {".nojekyll", "index.html", "creditos/index.html"} <= files.keys()
    assert all(f"{game.manifest.slug}/index.html" in files for game in find_games())
    for name in files:
        assert not re.search(r"(^|/)_|\.(py|mjs)$", name)
        assert (
            name.startswith((".", "scorm/"))
            or name.endswith((".html", "sw.js", ".webmanifest"))
            or f".{cache.digest(files[name])}." in name
        )


def test_a_first_visit_keeps_to_its_byte_budget(built):
    for game in find_games():
        needed = [*built.glob("runtime/*"), *built.glob("code/shared.*"), *built.glob(f"code/{game.manifest.slug}.*")]
        assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in needed) < 5_400_000


def test_all_that_baixar_tudo_fetches_keeps_to_its_budget(built):
    inventory = json.loads(next(built.glob("files/inventory.*")).read_bytes())
    urls = {url for title, files in inventory.items() if title != "professor" for url, _ in files}
    assert sum(len(gzip.compress((built / url).read_bytes(), 6)) for url in urls) < 25_000_000


def test_a_game_edit_changes_only_that_games_archive(built, checkout):
    assert build_in(checkout).returncode == 0
    assert listing(checkout / "dist") == listing(built)
    append(checkout / GAME_FILE, "\n\ndef later():\n    import colorsys\n    from encodings import cp850\n")
    assert build_in(checkout).returncode == 0
    before, after = listing(built), listing(checkout / "dist")
    (gone, _), (added, listed) = sorted(before.keys() - after.keys()), sorted(after.keys() - before.keys())
    assert listed.startswith("files/inventory.")
    assert gone.startswith("code/missao-fracao.") and added.startswith("code/missao-fracao.")
    with zipfile.ZipFile(checkout / "dist" / added) as title, zipfile.ZipFile(title.open("assets/code.zip")) as code:
        assert {"colorsys.pyc", "encodings/cp850.pyc"} <= set(code.namelist())


@pytest.mark.parametrize(
    ("edit", "message"),
    [("import tkinter\n", "match.py imports tkinter, which the browser"), ("def broken(:\n", "match.py, line")],
)
def test_a_bad_game_edit_is_named(checkout, edit, message):
    append(checkout / GAME_FILE, edit)
    result = build_in(checkout)
    assert result.returncode == 1 and message in result.stderr and "Traceback" not in result.stderr


def test_only_the_modules_in_use_are_shipped():
    core = library.needed_by([])
    assert "pygame/__init__.py" in core and "asyncio/__init__.py" in core
    assert not {"decimal.py", "email/__init__.py", "pygame/sprite.py"} & core.keys()


def test_an_interrupted_step_is_made_again_from_nothing(own_cache):
    def interrupted(entry):
        (entry / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.cached("thing", "key", interrupted)
    entry = cache.cached("thing", "key", lambda entry: (entry / "whole").touch())
    assert sorted(os.listdir(entry)) == [".complete", "whole"]
    assert cache.cached("thing", "key", interrupted) == entry


def test_a_host_without_apt_is_pointed_to_the_dev_container(own_cache, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BuildError, match=r"needs a Debian host.*dev container"):
        runtime.compiled()


def test_a_source_with_another_hash_is_refused(own_cache, monkeypatch, tmp_path):
    (tmp_path / "pool/main").mkdir(parents=True)
    (tmp_path / "pool/main/tampered.tar.gz").write_text("not SDL")
    monkeypatch.setattr(sources, "debian_mirror", lambda: f"copy:{tmp_path}/")
    with pytest.raises(BuildError, match=r"(?s)Hash Sum mismatch.*download of SDL2"):
        sources.download(sources.SOURCES[2]._replace(debian_file="tampered.tar.gz"))


def test_a_failed_program_is_named_with_its_output_and_advice():
    with pytest.raises(BuildError, match=r"(?s)python.* failed with status 1.*no luck.*Try again"):
        run(sys.executable, "-c", "raise SystemExit('no luck')", advice="Try again.")


def test_a_build_deletes_only_what_a_build_wrote(tmp_path):
    output = Output()
    output.files = {"old.js": b""}
    output.write(tmp_path / "site")
    (tmp_path / "site/CNAME").touch()
    output.files = {"new.js": b""}
    output.write(tmp_path / "site")
    assert sorted(os.listdir(tmp_path / "site")) == [".quintal-files", "CNAME", "new.js"]
    with pytest.raises(BuildError, match="did not build"):
        output.write(tmp_path)


def test_a_default_build_names_no_service_and_a_key_never_reaches_the_site(built, monkeypatch):
    assert '"settings": {}' in (built / "index.html").read_text()
    monkeypatch.setenv("AI_API_KEY", "sk-secret")
    monkeypatch.setenv("QUINTAL_SYNC_URL", "https://db.example/ ")
    assert settings.read() == {"sync": "https://db.example"}
    for address in ("http://db.example", "https://db.example/?auth=secret", "db.example"):
        monkeypatch.setenv("QUINTAL_SYNC_URL", address)
        with pytest.raises(BuildError, match="QUINTAL_SYNC_URL must be an https"):
            settings.read()
