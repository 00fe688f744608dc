import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.chromium import button, expose_stage, playable, python, serious_faults
from tests.support.every_screen import every_scene, noted_screens
from tests.support.missao import choice, start_quiz
from web.builder.project import find_titles

SLUGS = [title.manifest.slug for title in find_titles()]


def test_the_hub_and_the_credits_have_no_serious_fault(new_page, host):
    page = new_page()
    for path in ("", "creditos/"):
        page.goto(host.url + path)
        assert serious_faults(page) == []
    expect(page.get_by_text("pygame-ce", exact=True)).to_be_visible()
    page.evaluate("document.body.append(document.createElement('button'))")
    assert [name for name, _ in serious_faults(page)] == ["button-name"]


@pytest.mark.parametrize("slug", [pytest.param(slug, marks=[pytest.mark.long] * (slug != "perfis")) for slug in SLUGS])
def test_no_screen_that_a_keyboard_reaches_has_a_serious_fault(open_game, slug):
    page, random, pressed, screens = (
        open_game(slug, reduced_motion="reduce", viewport={"width": 360, "height": 600}),
        Random(1),
        {},
        set(),
    )
    expose_stage(page)
    for _ in range(70):
        if (screen := python(page, "type(stage.scene).__name__ + getattr(stage.scene, 'state', '')")) not in screens:
            screens.add(screen)
            assert serious_faults(page) == [], screen
        enabled = page.eval_on_selector_all(
            "#mirror button:not([aria-disabled])", "all => all.map(each => each.dataset.key)"
        )
        if not (
            keys := [
                key for key in enabled if "Quintal" not in key and not key.startswith(("profile-", "Salvar", "Abrir"))
            ]
        ):
            break
        key = min(keys, key=lambda key: pressed.get((screen, key), 0) + random.random() + 0.9 * ("-" in key))
        pressed[screen, key] = pressed.get((screen, key), 0) + 1
        page.evaluate("key => mirror.querySelector(`button[data-key='${CSS.escape(key)}']`)?.click()", key)
        if page.evaluate("document.body.dataset.view") == "hub":
            marks = page.evaluate("performance.getEntriesByName('playable').length")
            page.locator(f"#card-{slug}").click()
            playable(page, marks + 1)
            expose_stage(page)
    assert len(screens) > (slug != "aula")


@pytest.mark.long
def test_no_screen_at_all_has_a_serious_fault_or_faint_text(open_game, tmp_path):
    screens = noted_screens(tmp_path / "screens")
    assert every_scene() - {name for name, *_ in screens} == set()
    expose_stage(page := open_game())
    python(page, "stage._refresh = lambda: None")
    for name, (width, height), nodes, faint in screens:
        page.set_viewport_size({"width": width, "height": height})
        python(page, f"stage.platform.mirror(json.loads({json.dumps(nodes)!r}), None)")
        assert (faint, serious_faults(page)) == ({}, []), name


def test_a_question_and_its_explanation_have_no_serious_fault(open_game):
    start_quiz(page := open_game())
    assert serious_faults(page) == []
    choice(page, right=False).tap()
    assert serious_faults(page) == []


def test_misturaria_is_played_from_the_accessibility_tree(open_game):
    page = open_game("misturaria")
    button(page, "Brincar").press("Enter")
    for name in ("Água", "Fogo"):
        page.get_by_role("group", name="Seus itens").get_by_role("button", name=name).press("Enter")
    expect(page.locator("#announcer")).to_contain_text("Vapor")
    expect(page.get_by_role("heading", name="Vapor")).to_be_attached()
    page.keyboard.press("Escape")
    button(page, "Álbum").press("Enter")
    expect(page.get_by_role("group", name="Figurinhas").get_by_role("button", name="Vapor")).to_be_attached()
    page.keyboard.press("Tab")
    assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
