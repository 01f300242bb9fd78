"""Matching a search against texts that are in no index, by the same rules as posts."""

import re

from threads.search_query import Query, Term, is_character, longest_root
from threads.search_words import without_accents


class Matcher:
    def __init__(self, query: Query) -> None:
        self.query = query
        self._tests = [(term.root, _pattern(term)) for term in query.terms]

    @property
    def root(self) -> str:
        return longest_root(self.query.terms)

    def finds(self, text: str) -> bool:
        return self.finds_plain(without_accents(text))

    def finds_plain(self, plain: str) -> bool:
        """For text that has been through `without_accents`."""
        for root, pattern in self._tests:
            # Looking for letters is many times quicker than looking for a word.
            if root not in plain or not pattern.search(plain):
                return False
        return not self.query.phrases or self.query.has_phrases_in(plain)


def _pattern(term: Term) -> re.Pattern[str]:
    if is_character(term.word[0]):
        return re.compile(re.escape(term.word))
    spellings = []
    for spelling, is_prefix in term.spellings:
        spellings.append(re.escape(spelling) + ("" if is_prefix else r"(?![^\W_])"))
    # No letter comes before it, unless it is of a script without spaces.
    return re.compile(rf"(?<![^\W_\u0e00-\U0003ffff])(?:{'|'.join(spellings)})")
