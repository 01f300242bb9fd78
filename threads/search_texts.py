"""Matching a search against texts that are in no index, by the same rules as posts."""

import re
from os.path import commonprefix

from threads.search_query import Query, Term, is_character
from threads.search_words import without_accents


class Matcher:
    def __init__(self, query: Query) -> None:
        self.query = query
        self._tests = [(_root(term), _pattern(term)) for term in query.terms]

    @property
    def root(self) -> str:
        """Letters that every match holds, for a database to narrow the field by."""
        return max((root for root, _ in self._tests), key=len)

    def finds(self, text: str) -> bool:
        return self.finds_plain(without_accents(text))

    def finds_plain(self, plain: str) -> bool:
        """For text that has been through `without_accents`."""
        for root, pattern in self._tests:
            # Looking for letters is many times quicker than looking for a word.
            if root not in plain or not pattern.search(plain):
                return False
        return not self.query.phrases or self.query.has_phrases_in(plain)


def _root(term: Term) -> str:
    return commonprefix([spelling for spelling, _ in term.spellings])  # noqa: RUF071 - these are not paths


def _pattern(term: Term) -> re.Pattern[str]:
    if is_character(term.word[0]):
        return re.compile(re.escape(term.word))
    spellings = []
    for spelling, is_prefix in term.spellings:
        spellings.append(re.escape(spelling) + ("" if is_prefix else r"(?![^\W_])"))
    # No letter comes before it, unless it is of a script without spaces.
    return re.compile(rf"(?<![^\W_\u0e00-\U0003ffff])(?:{'|'.join(spellings)})")
