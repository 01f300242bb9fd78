"""What someone typed into the search box: words, each in its other English forms too, and phrases in quotes."""

import re
from dataclasses import dataclass
from os.path import commonprefix

from rulebook.errors import Refusal
from threads.search_words import count_words, words_of

MOST_CHARACTERS = 200
MOST_WORDS = 20

_QUOTED = re.compile(r'["“„«]([^"“”„«»]*)["”“»]')
# A stem, and a regular English ending: "carr" + "ied", "box" + "es", but not "glas" + "s".
_ENDING = re.compile(r"(.*?[aeiouy].*?|.{2,}?(?=ie[ds]$))(ing|ied|ies|ed|(?:(?<=[sxz])|(?<=[cs]h))es|(?<![sui])s)")
# One syllable such as "hop", whose last letter doubles before an ending.
_SHORT = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")


@dataclass(frozen=True)
class Term:
    """A word that a hit must have, or else one that starts with it or is one of its `forms`."""

    word: str
    is_prefix: bool
    forms: tuple[str, ...] = ()

    def finds(self, word: str) -> bool:
        if word == self.word or word in self.forms:
            return True
        return self.is_prefix and word.startswith(self.word)

    @property
    def spellings(self) -> list[tuple[str, bool]]:
        """Each with whether it is a prefix."""
        return [(self.word, self.is_prefix), *((form, False) for form in self.forms)]

    @property
    def root(self) -> str:
        return commonprefix([self.word, *self.forms])  # noqa: RUF071 - these are not paths


def longest_root(terms: list[Term]) -> str:
    """Letters that every match holds, for a database to narrow the field by."""
    return max((term.root for term in terms), key=len)


@dataclass(frozen=True)
class Query:
    terms: list[Term]
    phrases: list[str]

    def finds(self, word: str) -> bool:
        return any(term.finds(word) for term in self.terms)

    def has_phrases_in(self, text: str) -> bool:
        words = _in_a_row(words_of(text))
        return all(phrase in words for phrase in self.phrases)


def read_query(typed: str) -> Query:
    if len(typed) > MOST_CHARACTERS:
        raise Refusal(f"A search can be {MOST_CHARACTERS} characters long.", field="words")
    quoted = [words_of(phrase) for phrase in _QUOTED.findall(typed)]
    terms = {word: _loose(word) for word in words_of(_QUOTED.sub(" ", typed))}
    # In a script without spaces, a phrase's last character is indexed with the one after it.
    for words in quoted:
        for word in words:
            terms[word] = Term(word, is_prefix=is_character(word))
    if count_words(typed) > MOST_WORDS:
        raise Refusal(f"Search for {MOST_WORDS} words or fewer.", field="words")
    phrases = [_phrase(words) for words in quoted if len(words) > 1]
    return Query(list(terms.values()), phrases)


def _phrase(words: list[str]) -> str:
    if is_character(words[-1]):
        return _in_a_row(words).removesuffix(" ")
    return _in_a_row(words)


def _in_a_row(words: list[str]) -> str:
    return f" {' '.join(words)} "


def is_character(word: str) -> bool:
    """One character of a script that may have no spaces. Thai is the first such script in Unicode."""
    return len(word) == 1 and word >= "\u0e00"


def _loose(word: str) -> Term:
    """A word finds those that start with it, unless it is so short that most would."""
    if not word.isascii():
        return Term(word, is_prefix=True)
    if len(word) < 3:
        return Term(word, is_prefix=False)
    forms = []
    for stem in _stems(word):
        for form in _inflected(stem):
            if not form.startswith(word) and form not in forms:
                forms.append(form)
    return Term(word, is_prefix=True, forms=tuple(forms))


def _stems(word: str) -> list[str]:
    """Spelling can't always tell which it is: "danced" might be from "danc"."""
    parts = _ENDING.fullmatch(word)
    if not parts:
        return [word]
    stem, ending = parts.groups()
    if ending in ("ied", "ies") and len(stem) >= 2:
        return [stem + "y"]
    if len(stem) < 3:
        return [word]
    if ending == "s":
        return [stem]
    # "hoping" is from "hope", since "hop" would have given "hopping".
    if ending != "es" and _SHORT.fullmatch(stem):
        return [stem + "e"]
    if stem[-1] == stem[-2]:
        return [stem, stem[:-1]]
    return [stem, stem + "e"]


def _inflected(stem: str) -> list[str]:
    if stem.endswith("e"):
        return [stem, stem + "s", stem + "d", stem[:-1] + "ing"]
    if re.search("[^aeiou]y$", stem):
        return [stem, stem[:-1] + "ies", stem[:-1] + "ied", stem + "ing"]
    plural = stem + "s"
    if stem.endswith(("s", "x", "z", "ch", "sh")):
        plural = stem + "es"
    root = stem
    if _SHORT.fullmatch(stem):
        root += stem[-1]
    return [stem, plural, root + "ed", root + "ing"]
