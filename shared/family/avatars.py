"""The animals that a profile can wear. The hub shows them too."""

from shared.saves.profiles import AVATAR, Profile

AVATARS = {
    "🦊": "Raposa",
    "🐱": "Gato",
    "🐶": "Cachorro",
    "🐵": "Macaco",
    "🐸": "Sapo",
    "🦜": "Arara",
    "🐢": "Tartaruga",
    "🐬": "Golfinho",
    "🦋": "Borboleta",
    "🦄": "Unicórnio",
    "🦖": "Dinossauro",
    "🤖": "Robô",
}


def avatar_of(profile: Profile) -> str:
    emoji = AVATAR.read(profile.details)
    return emoji if emoji in AVATARS else AVATAR.default
