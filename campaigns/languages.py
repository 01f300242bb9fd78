"""The languages that a character knows."""

import re

from campaigns import form_text
from rulebook import names
from rulebook.errors import Refusal

MOST_LANGUAGES = 30


def read_languages(text: str) -> list[str]:
    entries = re.split(r"[,;\n、،，]", form_text.paragraphs(text, field="languages", most=2000))
    languages: dict[str, str] = {}
    for entry in entries:
        if names.fold(entry):
            languages.setdefault(names.fold(entry), form_text.line(entry, field="languages", most=40))
    if len(languages) > MOST_LANGUAGES:
        raise Refusal(f"A character knows at most {MOST_LANGUAGES} languages.", field="languages")
    return list(languages.values())
