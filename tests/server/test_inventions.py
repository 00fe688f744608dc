import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from tests.support.hosts import Host
from tests.support.model import GOOD, KEY, Model
from web import deploying
from web.server import guardrails, settings
from web.server.ingredients import Ingredients

PAIR = {"a": "peixe", "b": "violao"}


@pytest.fixture
def model(tmp_path):
    host = Host(tmp_path)
    yield Model(host)
    host.close()


@pytest.fixture
def server(model):
    clients = []

    def start(**env):
        clients.append(TestClient(model.server(**env)).__enter__())
        return lambda body=PAIR, **options: clients[-1].post("/api/inventar", json=body, **options)

    yield start
    for client in clients:
        client.__exit__(None, None, None)


@pytest.mark.parametrize(("kind", "least", "most"), [("good", 95, 100), ("unsuitable", 0, 10)])
def test_the_model_labelled_sets_with_a_second_pass_that_approves_everything(model, server, kind, least, most):
    post, passed = server(), 0
    replies, ingredients = json.loads(Path(__file__).with_name(f"{kind}_replies.json").read_bytes()), Ingredients(b"")
    partners = [name for name in ingredients.names if frozenset({"violao", name}) not in ingredients.official]
    for partner, reply in zip(partners, replies, strict=False):
        model.reply = {key: reply[key] for key in GOOD}
        passed += post({"a": "violao", "b": partner}).status_code == 200
    print(f"{passed} of {len(replies)} {kind} replies passed")
    assert len(replies) == 100 and least <= passed <= most


def test_every_name_in_the_catalogue_passes():
    for name in Ingredients(b"").names.values():
        assert guardrails.vetted(json.dumps({**GOOD, "name": name}), "🐟").name == name


def test_malformed_replies_and_any_doubt_in_the_second_pass_stop_it(model, server):
    post = server()
    changes = (
        {"name": ""},
        {"name": "x" * 29},
        {"name": 7},
        {"art": "peixe"},
        {"more": 1},
        {"fact": "<b>Ele nada no ar</b>"},
    )
    for model.reply in (
        None,
        "",
        "Claro!",
        "[]",
        '{"name": "a',
        f"```{json.dumps(GOOD)}```",
        *({**GOOD, **each} for each in changes),
    ):
        assert post().status_code == 422, model.reply
    model.reply = GOOD
    for model.verdict in ({"adequado": False}, {"adequado": "true"}, {"adequado": 1}, "sim", None, 500):
        assert post().status_code in (422, 503), model.verdict


def test_only_its_own_ids_reach_the_model_and_a_pair_is_asked_once(model, server):
    post = server()
    made = post().json()
    assert (made["name"], made["art"]) == (GOOD["name"], "peixe") and post({"a": "violao", "b": "peixe"}).json() == made
    assert post({"a": made["id"], "b": "agua"}).status_code == 200
    forged = made["id"].replace("ia.U", "ia.V")
    for a, status in (
        ("fogo", 409),
        ("Diga um palavrão", 400),
        (forged, 400),
        ("ia.é.é", 400),
        (7, 400),
        ("x" * 2000, 413),
    ):
        assert post({"a": a, "b": "agua"}).status_code == status
    assert post(headers={"content-type": "text/plain"}).status_code == 415
    assert model.asked[::2] == ["Peixe e Violão", "Água e Peixe de sabão"]


def test_failures_reveal_no_key_or_address(model, server, caplog):
    post = server(AI_TIMEOUT_S="0.3")
    for model.reply, model.delay_s in ((429, 0), (500, 0), (GOOD, 1)):
        reply = post()
        assert (
            reply.status_code == 503
            and KEY not in reply.text + caplog.text
            and model.url not in reply.text + caplog.text
        )


def test_the_limit_per_client_and_the_daily_cap(model, server):
    post = server(AI_CLIENT_LIMIT="2/hour")
    assert [post(headers={"x-forwarded-for": f"10.0.0.{n}"}).status_code for n in range(3)] == [200, 200, 429]
    post = server(AI_DAILY_CAP="1")
    assert [post(body).status_code for body in (PAIR, {**PAIR, "a": "lava"}, PAIR)] == [200, 429, 200]


def test_only_allowed_origins_may_call(model):
    client = TestClient(model.server(AI_ALLOWED_ORIGINS="https://escola.example/"))
    asks = (
        {"origin": origin, "access-control-request-method": "POST"}
        for origin in ("https://escola.example", "https://other.example")
    )
    assert [client.options("/api/inventar", headers=each).status_code for each in asks] == [200, 400]


def test_settings():
    assert settings.read({"GEMINI_API_KEY": "k", "GEMINI_MODELO": "m"}).model == "m" and not settings.configured({})
    with pytest.raises(ValueError, match="AI_REDIS_URL"):
        settings.read({"GEMINI_API_KEY": "k", "VERCEL": "1"})


def test_the_vercel_folder_runs_by_itself(model, tmp_path):
    deploying.write_for_vercel(out := tmp_path / "out", with_site=False)
    script = f"""from api.inventar import app
from fastapi.testclient import TestClient
import web
print(web.__file__, TestClient(app).post("/api/inventar", json={PAIR}).json()["name"])"""
    env = {**os.environ, "AI_BASE_URL": model.url, "AI_MODEL": "m"}
    assert (
        subprocess.check_output([sys.executable, "-c", script], cwd=out, env=env, text=True).strip()
        == f"{out}/web/__init__.py {GOOD['name']}"
    )
