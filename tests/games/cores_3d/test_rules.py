import struct
from math import tau
from random import Random

import numpy as np
import pytest
import trimesh

from assets.models import assembly, pages, sighting
from games.cores_3d.bake import bake
from games.cores_3d.rules.page import Page
from games.cores_3d.rules.painting import Painting
from games.cores_3d.rules.records import FINISHED, Model
from shared.saves.store import Store
from shared.scene3d.orbit import MOST_PITCH, Orbit
from shared.scene3d.picking import TRIANGLE, UNIT
from tests.support.memory import MemoryStorage
from web.builder.project import ROOT


@pytest.fixture(scope="module")
def gallery():
    baked = bake(ROOT / "games/cores_3d/content")
    return {
        each["title"]: (
            Model(each["number"], each["title"], each["keys"].split()),
            Page(baked.late[f"model-{each['number']}"]),
        )
        for each in baked.data["gallery"]
    }


def new_save():
    return Store(MemoryStorage(), print).open("model")


def test_the_gallery_runs_from_twelve_regions_to_three_hundred(gallery):
    sizes = [len(model.keys) for model, _ in gallery.values()]
    assert len(sizes) >= 30 and sizes[0] == 12 and sizes[-1] >= 300
    assert {"Olho", "Flor", "Arara", "Capivara", "Tucano", "Ipê", "Jangada"} <= {
        title.replace("-", " ").split()[0] for title in gallery
    }


def test_a_bot_finishes_every_model_with_a_whole_finger_from_allowed_views(gallery):
    for model, page in gallery.values():
        painting, outcomes = Painting(new_save(), model, page), []
        while not painting.done:
            view = page.regions[wanted := painting.left[painting.chosen][0]].view
            assert view == view.allowed() and sighting.holds_a_finger(page.picker, wanted, view)
            outcomes.append(painting.paint(page.pick(view.camera, view.across, view.above)))
        assert outcomes[-1] == "model" and outcomes.count("number") == len(page.palette) - 1
        assert len(outcomes) == len(set(model.keys)) and FINISHED.read(painting.save)
        assert {int(row[-1]) for row in struct.iter_unpack("8f", page.labels)} == set(range(len(outcomes)))


@pytest.mark.parametrize("title", ["Cogumelo", "Pavão"])
def test_picking_agrees_with_trimesh(gallery, title):
    page, random = gallery[title][1], Random(3)
    rows = np.array(list(TRIANGLE.iter_unpack(page.vertices)))
    mesh = trimesh.Trimesh(**trimesh.triangles.to_kwargs(np.delete(rows, 3, 1).reshape(-1, 3, 3) / UNIT), process=False)
    cameras = [Orbit(random.uniform(0, tau), random.uniform(-MOST_PITCH, MOST_PITCH)).camera for _ in range(150)]
    rays = [(camera.eye, camera.ray(random.uniform(-0.7, 0.7), random.uniform(-0.7, 0.7))) for camera in cameras]
    theirs = [None if face < 0 else rows[face, 3] for face in mesh.ray.intersects_first(*zip(*rays, strict=True))]
    assert [page.picker.region(*ray) for ray in rays] == theirs and 0 < theirs.count(None) < 130


def test_a_wrong_number_paints_nothing_and_a_near_miss_is_forgiven(gallery):
    model, page = gallery["Cogumelo"]
    painting = Painting(new_save(), model, page)
    eye = painting.left[3][0]
    view = page.regions[eye].view
    assert painting.paint(eye) == "wrong" and painting.order == []
    beside = next(x for step in range(99) if page.pick(view.camera, x := view.across + step / 100, view.above) != eye)
    assert page.pick(view.camera, beside, view.above, 0.05, [eye]) == eye
    assert page.pick(view.camera, beside + 0.2, view.above, 0.05, [eye]) != eye


def test_progress_stays_with_its_parts_when_a_model_changes():
    def keys(*parts):
        balls = [{"name": name, "shape": "ball", "radius": 1, "at": [x, 0, 0], "colour": name} for name, x in parts]
        page = pages.make_page(assembly.assemble({"colours": dict.fromkeys("nab", "#102030"), "part": balls}))
        return {list(page.palette)[region.colour]: region.key for region in page.regions}

    before, after = keys(("a", 0), ("b", 1.5)), keys(("n", -1.5), ("b", 1.7), ("a", 0))
    assert before.items() < after.items() and len(set(after.values())) == 3


def test_a_part_at_fault_is_named():
    part = {"name": "fin", "shape": "slab", "outline": [[0, 0], [0, 1], [1, 0]], "depth": 0.1, "colour": "red"}
    assert len(assembly.assemble({"colours": {"red": "#ff0000"}, "part": [part]}).corners) == 8
    with pytest.raises(ValueError, match="part 'fin': the colour 'red' is not in"):
        assembly.assemble({"colours": {}, "part": [part]})
