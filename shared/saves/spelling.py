"""Codes that people read aloud and type: Crockford's base 32, which has no letters that look alike."""

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOK_ALIKES = str.maketrans("OILU", "011V")


def spell(number: int, length: int) -> str:
    return "".join(ALPHABET[number >> 5 * at & 31] for at in reversed(range(length)))


def tidy(typed: str) -> str:
    """Case, spaces, hyphens and look-alike letters do not matter."""
    return "".join(each for each in typed.upper() if each.isalnum()).translate(LOOK_ALIKES)


def value_of(code: str) -> int | None:
    return (
        sum(ALPHABET.index(each) << 5 * at for at, each in enumerate(reversed(code)))
        if {*code} <= {*ALPHABET}
        else None
    )


def grouped(code: str, size: int = 4) -> str:
    return "-".join(code[at : at + size] for at in range(0, len(code), size))
