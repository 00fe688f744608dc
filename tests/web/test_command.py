import gzip
import os
import re
import socket
import subprocess
import sys
import threading
import urllib.error
import urllib.request
from contextlib import contextmanager

import pytest

from web import cli, hosting
from web.builder.project import ROOT

QUINTAL = [sys.executable, "-m", "web.cli"]


@contextmanager
def serving(command, **options):
    """Yields the address that the command prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            address = next(found[0] for line in server.stdout if (found := re.search(r"http://localhost:\d+/", line)))
            yield address.replace("localhost", "127.0.0.1")
        finally:
            server.terminate()


def get(url, **headers):
    return urllib.request.urlopen(urllib.request.Request(url, headers=headers))


def test_serve_answers_as_github_pages_does(tmp_path):
    with serving([*QUINTAL, "serve", "--port", "0", "--out", tmp_path]) as address:
        (wasm,) = tmp_path.glob("runtime/pygame.*")
        response = get(f"{address}runtime/{wasm.name}", **{"Accept-Encoding": "br, gzip"})
        headers = [response.headers[name] for name in ("content-type", "content-encoding", "cache-control")]
        assert headers == ["application/wasm", "gzip", "max-age=600"]
        assert gzip.decompress(response.read()) == wasm.read_bytes()
        assert get(f"{address}missao-fracao").url == f"{address}missao-fracao/"
        with pytest.raises(urllib.error.HTTPError, match="304"):
            get(f"{address}runtime/{wasm.name}", **{"If-None-Match": response.headers["etag"]})
        with pytest.raises(urllib.error.HTTPError, match="404"):
            get(f"{address}nothing")


def test_lan_prints_a_qr_code_and_the_address(tmp_path, monkeypatch, capsys):
    asked = []
    monkeypatch.setattr(
        hosting, "listen", lambda port, lan: asked.append(lan) or socket.create_server(("127.0.0.1", 0))
    )
    monkeypatch.setattr(hosting, "lan_address", lambda: "192.168.0.9")
    monkeypatch.setattr("uvicorn.Server.run", lambda self, sockets: sockets[0].close())
    with pytest.raises(SystemExit, match="0"):
        cli.run(["serve", "--lan", "--out", str(tmp_path)])
    printed = capsys.readouterr().out
    assert all(asked) and "http://192.168.0.9:" in printed and printed.count("█") > 100


def test_a_busy_port_and_an_unknown_game_are_named():
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(SystemExit, match="another program is using it"):
        cli.run(["serve", "--port", str(busy.getsockname()[1])])
    with pytest.raises(SystemExit, match=r"(?s)no game called 'fracao'.*missao-fracao"):
        cli.run(["play", "fracao"])


def test_an_installed_wheel_builds_and_serves_from_any_folder(tmp_path, built):
    installed, elsewhere = tmp_path / "installed", tmp_path / "elsewhere"
    elsewhere.mkdir()
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT], check=True)
    subprocess.run([*pip, "install", "--no-deps", "--target", installed, *tmp_path.glob("*.whl")], check=True)
    options = {"cwd": elsewhere, "env": {**os.environ, "PYTHONPATH": str(installed)}}
    where = [sys.executable, "-c", "import web.builder.project as project; print(project.ROOT)"]
    assert subprocess.check_output(where, text=True, **options).strip() == str(installed)
    with serving([installed / "bin/quintal", "serve", "--port", "0"], **options) as address:
        assert get(address).read() == (built / "index.html").read_bytes()
    assert os.listdir(elsewhere) == ["dist"]


def test_play_runs_natively_with_no_compiler_and_keeps_progress(tmp_path, monkeypatch):
    """Goes from the hub into a game, by real SDL events, and closes the window."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("web.builder.runtime.compiled", None)
    import pygame

    from shared.platform.desktop import Desktop

    real_mirror, wanted = Desktop.mirror, ["Missão Fração", "Jogar", "Menu"]

    def mirror(self, nodes, focus):
        real_mirror(self, nodes, focus)
        for node in self.focus.nodes:
            if wanted and node["role"] == "button" and node["text"] == wanted[0] and not node.get("disabled"):
                wanted.pop(0)
                for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) if wanted else (pygame.QUIT,):
                    pygame.event.post(pygame.Event(kind, button=1, pos=(node["box"][0] + 9, node["box"][1] + 9)))
                break

    monkeypatch.setattr(Desktop, "mirror", mirror)
    exits = []
    game = threading.Thread(target=lambda: exits.append(cli.app(["play"], standalone_mode=False)), daemon=True)
    game.start()
    game.join(120)
    assert (wanted, exits) == ([], [None])
    assert len(list(tmp_path.glob("quintal/quintal%3Aprofile*.json"))) == 1
