"""The text of a file that a teacher opens."""

import io
import zipfile
import zlib

import charset_normalizer

from shared.saves.bundle import Refused
from shared.school.result import MOST_CHARACTERS

ENCODINGS = ["utf_8", "cp1252", "utf_16"]
TOO_LARGE = (
    f"Isso é grande demais: o limite é {MOST_CHARACTERS // 10**6} MB. No WhatsApp, exporte a conversa sem mídia."
)
NOT_TEXT = "Esse arquivo não é de texto. Na planilha, use “Salvar como CSV”, ou copie as células e cole aqui."


def _unzipped(content: bytes) -> bytes:
    """WhatsApp exports a chat as a zip."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            chat = next(name for name in archive.namelist() if name.lower().endswith(".txt"))
            return archive.open(chat).read(MOST_CHARACTERS + 1)
    except (StopIteration, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
        raise Refused(NOT_TEXT) from None


def text_of(content: bytes) -> str:
    if content.startswith(b"PK\x03\x04") and len(content) <= MOST_CHARACTERS:
        content = _unzipped(content)
    if len(content) > MOST_CHARACTERS:
        raise Refused(TOO_LARGE)
    read = charset_normalizer.from_bytes(
        content, cp_isolation=ENCODINGS, threshold=1, preemptive_behaviour=False
    ).best()
    if read is None or "\0" in str(read):
        raise Refused(NOT_TEXT)
    return str(read)
