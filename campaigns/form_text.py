"""Tidying the names and notes that people type into forms."""

import unicodedata

from rulebook.errors import Refusal

# A table for `str.translate` that drops these. A change of direction would turn round the text that follows a name.
_INVISIBLE = dict.fromkeys(
    [
        *range(0x202A, 0x202F),  # direction embeddings and overrides
        *range(0x2066, 0x206A),  # direction isolates
        0xFEFF,  # byte order mark
        0x200B,  # zero-width space
    ]
)
# Unicode's categories for control characters and for halves of surrogate pairs.
_UNPRINTABLE_CATEGORIES = ("Cc", "Cs")
# The first letters of its categories for letters, numbers and symbols. An emoji is a symbol.
_NAME_CATEGORIES = ("L", "N", "S")


def _printable(text: str) -> str:
    kept = []
    for character in text.translate(_INVISIBLE):
        if character in "\n\t" or unicodedata.category(character) not in _UNPRINTABLE_CATEGORIES:
            kept.append(character)
    return unicodedata.normalize("NFC", "".join(kept))


def paragraphs(text: str, *, field: str, most: int) -> str:
    # Text that is far too long is refused untidied. Twice the limit may still fit, as a line end can be two characters.
    if len(text) <= 2 * most:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        text = _printable(text).strip()
    if len(text) > most:
        raise Refusal(f"That is {len(text):,} characters long. The most is {most:,}.", field=field)
    return text


def line(text: str, *, field: str, most: int) -> str:
    return paragraphs(" ".join(text.split()), field=field, most=most)


def name(text: str, *, field: str = "name", most: int = 80) -> str:
    tidy = line(text, field=field, most=most)
    if not any(unicodedata.category(character).startswith(_NAME_CATEGORIES) for character in tidy):
        raise Refusal("Give a name with at least one letter or digit.", field=field)
    return tidy
