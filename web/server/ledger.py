"""The cache and the limits: in Redis when there are several instances, and otherwise in memory."""

from limits import RateLimitItem
from limits.storage import storage_from_string
from limits.strategies import FixedWindowRateLimiter
from redis import Redis

KEPT_S, MOST_IN_MEMORY, REDIS_TIMEOUT_S = 90 * 86400, 20_000, 3


class Ledger:
    def __init__(self, redis_url: str) -> None:
        waits = {"socket_timeout": REDIS_TIMEOUT_S, "socket_connect_timeout": REDIS_TIMEOUT_S} if redis_url else {}
        self._limiter = FixedWindowRateLimiter(storage_from_string(redis_url or "memory://", **waits))
        self._redis = Redis.from_url(redis_url, decode_responses=True, **waits) if redis_url else None
        self._memory: dict[str, str] = {}

    def allows(self, limit: RateLimitItem, who: str) -> bool:
        return self._limiter.hit(limit, "quintal", who)

    def recall(self, key: str) -> str | None:
        found = self._redis.get(f"quintal:{key}") if self._redis else self._memory.get(key)
        return found if isinstance(found, str) else None

    def remember(self, key: str, text: str) -> str:
        """The first result for a pair stands, even if two were made at once. Returns that one."""
        if self._redis:
            self._redis.set(f"quintal:{key}", text, ex=KEPT_S, nx=True)
            return self.recall(key) or text
        if len(self._memory) >= MOST_IN_MEMORY:
            self._memory.pop(next(iter(self._memory)), None)
        return self._memory.setdefault(key, text)
