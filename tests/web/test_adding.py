import numpy as np
import pytest
import trimesh

from assets.models import importing
from games.cores_3d.bake import bake
from games.cores_3d.rules.page import Page
from web.adding import add_model
from web.builder.steps import BuildError


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(importing, "LOOKING_PX", 80)


def toy():
    """A red box with a blue ball on top, and a green one buried inside."""
    parts = [trimesh.creation.box((2, 2, 2)), *(trimesh.creation.icosphere(1, radius) for radius in (0.7, 0.4))]
    parts[1].apply_translation((0, 1.3, 0))
    for part, colour in zip(parts, ((255, 0, 0), (0, 0, 255), (0, 255, 0)), strict=True):
        part.visual.vertex_colors = colour
    return trimesh.util.concatenate(parts)


@pytest.mark.parametrize("name", ["Meu robô.glb", "Meu robô.obj", "Meu robô.PLY"])
def test_a_coloured_file_becomes_a_page_once_without_what_is_buried(tmp_path, name):
    toy().export(tmp_path / name)
    for _ in range(2):
        add_model(tmp_path / name, None)
    baked = bake(tmp_path)
    (about,), (content,) = baked.data["gallery"], baked.late.values()
    page = Page(content)
    assert about["title"] == "Meu robô" and len(page.regions) == 2
    assert sorted(colour for _, colour in page.palette) == ["#0000ff", "#ff0000"]


def test_noisy_colours_are_grouped(tmp_path):
    ball = trimesh.creation.icosphere(4)
    ball.visual.face_colors = np.random.default_rng(1).integers(0, 256, (len(ball.faces), 3))
    ball.export(tmp_path / "noise.ply")
    surface = importing.read(tmp_path / "noise.ply")
    patches = importing.pages.patches(importing.pages.shared_edges(surface.corners)[0], surface.colours)
    assert len(surface.palette) <= 14 and patches.max() <= 400


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("cut.glb", toy().export(file_type="glb")[:200], "it is damaged"),
        ("empty.obj", b"", "it has no surface"),
        ("plain.ply", trimesh.creation.box().export(file_type="ply"), "it has no colours"),
        ("dense.ply", trimesh.creation.icosphere(6).export(file_type="ply"), "81920 triangles, and the limit is 40000"),
        ("other.stl", b"solid", "only .glb"),
        ("absent.obj", None, "No such file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_is_refused_with_its_cause(tmp_path, name, content, message):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(BuildError, match=f"{name}: .*{message}"):
        add_model(tmp_path / name, None)
    assert not (tmp_path / "modelos").exists()
