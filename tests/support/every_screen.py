"""A pytest plugin that notes each kind of screen that the headless tests reach, with its mirror and its faint texts."""

import importlib
import json
import os
import pkgutil
import subprocess
import sys

import pytest

from web.builder.project import ROOT

HEADLESS_TESTS = "games/*/test_screens.py", "games/*/test_training.py", "shared/school", "shared/tutor", "shared/test_*"


def name_of(scene):
    return f"{scene.__module__}.{scene.__name__}"


def every_scene():
    """The names of all scenes but those that others derive from."""
    from shared.app.scene import Scene

    for package in map(importlib.import_module, ("games", "shared.family", "shared.classroom")):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)

    def leaves(scene):
        return {name for each in scene.__subclasses__() for name in leaves(each)} or {name_of(scene)}

    return {name for name in leaves(Scene) if name.startswith(("games.", "shared.family", "shared.classroom"))}


def noted_screens(file):
    paths = [path for pattern in HEADLESS_TESTS for path in sorted((ROOT / "tests").glob(pattern))]
    command = [sys.executable, "-m", "pytest", "-q", "-p", __name__, *paths, "tests/games/test_every_game.py"]
    subprocess.run([*command, "-m", "not endurance"], cwd=ROOT, env={**os.environ, "SCREENS": str(file)}, check=True)
    return [json.loads(line) for line in file.read_text().splitlines()]


@pytest.fixture(autouse=True, scope="session")
def noting():
    from tests.support.contrast import faint_texts
    from tests.support.headless import Player

    seen = set()

    def note(player):
        stage, roles = player.stage, frozenset(node["role"] for node in player.nodes)
        kind = type(stage.scene), getattr(stage.scene, "state", ""), type(getattr(stage.scene, "exercise", "")), roles
        if kind not in seen and stage.fitted and player.platform.marks and "_paint" not in vars(stage):
            seen.add(kind)
            nodes = stage.fitted.tree.mirror(stage.fitted.ui)
            print(json.dumps([name_of(kind[0]), player.platform.view[:2], nodes, faint_texts(player)]), file=file)

    def then_note(act):
        return lambda player, *given, **named: (act(player, *given, **named), note(player))[0]

    with open(os.environ["SCREENS"], "w") as file, pytest.MonkeyPatch.context() as patch:
        for name in ("wait", "send"):
            patch.setattr(Player, name, then_note(getattr(Player, name)))
        yield
