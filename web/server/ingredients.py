"""What may be mixed: the catalogue's items, and inventions that this server has signed."""

import base64
import hmac
import tomllib
from pathlib import Path

ERAS = Path(__file__).parents[2] / "games" / "misturaria" / "content" / "eras"
SIGNED = "ia."
VARIATION = "\ufe0f"


class Ingredients:
    def __init__(self, secret: bytes) -> None:
        self._secret = secret
        items = {
            name: item
            for path in sorted(ERAS.glob("*.toml"))
            for name, item in tomllib.loads(path.read_text("utf-8-sig")).items()
        }
        self.names: dict[str, str] = {name: item["name"] for name, item in items.items()}
        self.official = {frozenset(recipe) for item in items.values() for recipe in item["from"]}
        self.pictures = {
            item["art"].replace(VARIATION, ""): name for name, item in items.items() if not item["art"].isascii()
        }
        """For each emoji, the item whose picture it is."""

    def digest(self, text: str) -> str:
        return hmac.digest(self._secret, text.encode(errors="replace"), "sha256").hex()[:32]

    def sign(self, name: str) -> str:
        spelled = base64.urlsafe_b64encode(name.encode()).decode()
        return f"{SIGNED}{spelled}.{self.digest(f'invention {spelled}')}"

    def name_of(self, identity: str) -> str | None:
        if not identity.startswith(SIGNED):
            return self.names.get(identity)
        spelled, _, signature = identity.removeprefix(SIGNED).partition(".")
        genuine = hmac.compare_digest(signature.encode(errors="replace"), self.digest(f"invention {spelled}").encode())
        return base64.urlsafe_b64decode(spelled).decode() if genuine else None
