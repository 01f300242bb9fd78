"""What someone typed into the search box: words, each in its other English forms too, and phrases in quotes."""

import re
from dataclasses import dataclass

from rulebook.errors import Refusal
from threads.search_words import words_of

MOST_CHARACTERS = 200
MOST_WORDS = 20

_QUOTED = re.compile(r'["“„«]([^"“”„«»]*)["”“»]')
_ENDING = re.compile(r"(.*?[aeiouy].*?|.{2,}?(?=ie[ds]$))(ing|ied|ies|ed|(?:(?<=[sxz])|(?<=[cs]h))es|(?<![sui])s)")
_SHORT = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")


@dataclass(frozen=True)
class Term:
    """A word that a hit must have, or else one that starts with it or is one of its `forms`."""

    word: str
    is_prefix: bool
    forms: tuple[str, ...] = ()

    def finds(self, word: str) -> bool:
        return word in self.forms or (word.startswith(self.word) if self.is_prefix else word == self.word)

    @property
    def spellings(self) -> list[tuple[str, bool]]:
        """Each with whether it is a prefix."""
        return [(self.word, self.is_prefix), *((form, False) for form in self.forms)]


@dataclass(frozen=True)
class Query:
    terms: list[Term]
    phrases: list[str]

    def has_phrases_in(self, text: str) -> bool:
        words = _in_a_row(words_of(text))
        return all(phrase in words for phrase in self.phrases)


def read_query(typed: str) -> Query:
    if len(typed) > MOST_CHARACTERS:
        raise Refusal(f"A search can be {MOST_CHARACTERS} characters long.", field="words")
    quoted = [words_of(phrase) for phrase in _QUOTED.findall(typed)]
    terms = {word: _loose(word) for word in words_of(_QUOTED.sub(" ", typed))}
    # In a script without spaces, a phrase's last character is indexed with the one after it.
    terms |= {word: Term(word, _is_character(word)) for phrase in quoted for word in phrase}
    if len(terms) > MOST_WORDS:
        raise Refusal(f"Search for {MOST_WORDS} words or fewer.", field="words")
    rows = [_in_a_row(words)[: -1 if _is_character(words[-1]) else None] for words in quoted if len(words) > 1]
    return Query(list(terms.values()), rows)


def _in_a_row(words: list[str]) -> str:
    return f" {' '.join(words)} "


def _is_character(word: str) -> bool:
    return len(word) == 1 and word >= "\u0e00"


def _loose(word: str) -> Term:
    """A word finds those that start with it, unless it is so short that most would."""
    if not word.isascii():
        return Term(word, True)
    if len(word) < 3:
        return Term(word, False)
    forms = (form for stem in _stems(word) for form in _inflected(stem))
    return Term(word, True, tuple(dict.fromkeys(form for form in forms if not form.startswith(word))))


def _stems(word: str) -> list[str]:
    """Spelling can't always tell which it is: "danced" might be from "danc"."""
    parts = _ENDING.fullmatch(word)
    if not parts or len(parts[1]) < 2 + (parts[2] not in ("ied", "ies")):
        return [word]
    stem, ending = parts.groups()
    if ending in ("ied", "ies"):
        return [stem + "y"]
    if ending == "s":
        return [stem]
    if ending != "es" and _SHORT.fullmatch(stem):
        return [stem + "e"]
    return [stem, stem[:-1] if stem[-1] == stem[-2] else stem + "e"]


def _inflected(stem: str) -> list[str]:
    if stem.endswith("e"):
        return [stem, stem + "s", stem + "d", stem[:-1] + "ing"]
    if re.search("[^aeiou]y$", stem):
        return [stem, stem[:-1] + "ies", stem[:-1] + "ied", stem + "ing"]
    root = stem + stem[-1] if _SHORT.fullmatch(stem) else stem
    return [stem, stem + ("es" if stem.endswith(("s", "x", "z", "ch", "sh")) else "s"), root + "ed", root + "ing"]
