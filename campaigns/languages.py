"""The languages that a character knows."""

import re

from campaigns import form_text
from rulebook import names
from rulebook.errors import Refusal

MOST_LANGUAGES = 30
# Line ends, semicolons and commas, including those of Chinese, Japanese and Arabic.
_SEPARATORS = re.compile(r"[,;\n、،，]")


def read_languages(text: str) -> list[str]:
    """The languages in a typed list. Of two spellings of one name, the first is kept."""
    text = form_text.paragraphs(text, field="languages", most=2000)
    languages: dict[str, str] = {}
    for entry in _SEPARATORS.split(text):
        folded = names.fold(entry)
        if folded:
            language = form_text.line(entry, field="languages", most=40)
            languages.setdefault(folded, language)
    if len(languages) > MOST_LANGUAGES:
        raise Refusal(f"A character knows at most {MOST_LANGUAGES} languages.", field="languages")
    return list(languages.values())
