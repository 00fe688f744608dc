"""The server's settings, all from the environment."""

import hashlib
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field

from limits import RateLimitItem, RateLimitItemPerDay, parse

GEMINI_URL, GEMINI_MODEL = "https://generativelanguage.googleapis.com/v1beta/openai/", "gemini-2.5-flash"


@dataclass(frozen=True)
class Settings:
    base_url: str = field(repr=False)
    model: str
    api_key: str = field(repr=False)
    secret: bytes = field(repr=False)
    redis_url: str = field(repr=False)
    origins: list[str]
    per_client: RateLimitItem
    per_day: RateLimitItem
    timeout_s: float
    behind_vercel: bool


def configured(env: Mapping[str, str]) -> bool:
    return bool(env.get("AI_BASE_URL") or env.get("GEMINI_API_KEY"))


def read(env: Mapping[str, str], spare_secret: str = "") -> Settings:
    """Raises `ValueError` with what is missing. `spare_secret` signs inventions when there is no key or secret."""
    if env.get("AI_BASE_URL"):
        base_url, model, key = env["AI_BASE_URL"], env.get("AI_MODEL", ""), env.get("AI_API_KEY", "")
    else:
        base_url, model, key = GEMINI_URL, env.get("GEMINI_MODELO") or GEMINI_MODEL, env.get("GEMINI_API_KEY", "")
    if not configured(env) or not model:
        raise ValueError("set AI_BASE_URL and AI_MODEL")
    if env.get("VERCEL") and not env.get("AI_REDIS_URL"):
        raise ValueError("set AI_REDIS_URL: Vercel runs many instances, and without it the daily cap would not hold")
    secret = env.get("AI_SECRET") or key or spare_secret or secrets.token_hex()
    return Settings(
        base_url=base_url,
        model=model,
        api_key=key or "none",
        secret=hashlib.sha256(f"quintal inventions {secret}".encode()).digest(),
        redis_url=env.get("AI_REDIS_URL", ""),
        origins=[origin.rstrip("/").lower() for origin in env.get("AI_ALLOWED_ORIGINS", "").replace(",", " ").split()],
        per_client=parse(env.get("AI_CLIENT_LIMIT") or "60/hour"),
        per_day=RateLimitItemPerDay(int(env.get("AI_DAILY_CAP") or 300)),
        timeout_s=float(env.get("AI_TIMEOUT_S") or 12),
        behind_vercel=bool(env.get("VERCEL")),
    )
