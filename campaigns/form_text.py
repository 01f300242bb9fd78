"""Tidying the names and notes that people type into forms."""

import unicodedata

from rulebook.errors import Refusal

# Direction overrides would turn round the text that follows a name.
_UNWANTED = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A), 0xFEFF, 0x200B])


def _printable(text: str) -> str:
    kept = (c for c in text.translate(_UNWANTED) if c in "\n\t" or unicodedata.category(c) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", "".join(kept))


def paragraphs(text: str, *, field: str, most: int) -> str:
    # A line end may arrive as two characters.
    if len(text) <= 2 * most:
        text = _printable(text.replace("\r\n", "\n").replace("\r", "\n")).strip()
    if len(text) > most:
        raise Refusal(f"That is {len(text):,} characters long. The most is {most:,}.", field=field)
    return text


def line(text: str, *, field: str, most: int) -> str:
    return paragraphs(" ".join(text.split()), field=field, most=most)


def name(text: str, *, field: str = "name", most: int = 80) -> str:
    tidy = line(text, field=field, most=most)
    if not any(unicodedata.category(c)[0] in "LNS" for c in tidy):
        raise Refusal("Give a name with at least one letter or digit.", field=field)
    return tidy
