"""`POST /api/inventar`."""

import asyncio
import json
import logging
from typing import Annotated

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.middleware.cors import CORSMiddleware
from openai import OpenAIError
from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError
from redis import RedisError

from web.server.guardrails import Unsuitable
from web.server.ingredients import Ingredients
from web.server.inventor import Inventor
from web.server.ledger import Ledger
from web.server.settings import Settings

PATH = "/api/inventar"
MOST_BYTES, BODY_TIMEOUT_S = 1024, 5

log = logging.getLogger("quintal")


class Pair(BaseModel):
    model_config = ConfigDict(extra="forbid")

    a: Annotated[str, StringConstraints(max_length=160)]
    b: Annotated[str, StringConstraints(max_length=160)]


async def _read_pair(request: Request) -> Pair:
    """Insisting on JSON makes another site's page ask first, and be refused."""
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, "send application/json")
    body = b""
    async with asyncio.timeout(BODY_TIMEOUT_S):
        async for chunk in request.stream():
            if len(body := body + chunk) > MOST_BYTES:
                raise HTTPException(413, f"the body is over {MOST_BYTES} bytes")
    try:
        return Pair.model_validate_json(body)
    except ValidationError:
        raise HTTPException(400, 'send {"a": id, "b": id}') from None


def create_app(settings: Settings) -> FastAPI:
    for library in ("httpx", "httpx2", "openai"):  # They log the provider's address.
        logging.getLogger(library).setLevel(logging.CRITICAL)
    ingredients, ledger = Ingredients(settings.secret), Ledger(settings.redis_url)
    inventor = Inventor(settings, list(ingredients.pictures))
    app = FastAPI(openapi_url=None)
    app.add_middleware(
        CORSMiddleware, allow_origins=settings.origins, allow_methods=["POST"], allow_headers=["content-type"]
    )

    def client_of(request: Request) -> str:
        """Only Vercel's own header is believed: it overwrites what a client sends. The address itself is never kept."""
        direct = request.client.host if request.client else ""
        return ingredients.digest(
            f"client {request.headers.get('x-forwarded-for', '') if settings.behind_vercel else direct}"
        )

    async def answer(request: Request) -> str:
        pair = await _read_pair(request)
        if not await asyncio.to_thread(ledger.allows, settings.per_client, client_of(request)):
            raise HTTPException(429, "too many requests from this client")
        ids = sorted((pair.a, pair.b))
        a, b = map(ingredients.name_of, ids)
        if a is None or b is None:
            raise HTTPException(400, "each id must be a catalogue item, or an invention signed here")
        if frozenset(ids) in ingredients.official:
            raise HTTPException(409, "this pair has an official recipe")
        if known := await asyncio.to_thread(ledger.recall, key := ingredients.digest(f"pair {ids}")):
            return known
        if not await asyncio.to_thread(ledger.allows, settings.per_day, "everyone"):
            raise HTTPException(429, "the daily cap is spent")
        reply = await inventor.invent(a, b)
        made = {
            "id": ingredients.sign(reply.name),
            "name": reply.name,
            "art": ingredients.pictures[reply.art],
            "fact": reply.fact,
        }
        return await asyncio.to_thread(ledger.remember, key, json.dumps(made))

    @app.post(PATH)
    async def invent(request: Request) -> Response:
        try:
            return Response(await answer(request), media_type="application/json", headers={"cache-control": "no-store"})
        except Unsuitable as fault:
            log.warning("A reply was stopped: %s", fault)
            raise HTTPException(422, "the model's reply did not pass the guardrails") from None
        except (OpenAIError, RedisError, TimeoutError, ValueError) as error:
            log.warning("An invention failed: %s", type(error).__name__)  # Its text may hold a key or an address.
            raise HTTPException(503, "the model or the cache did not answer") from None

    return app
