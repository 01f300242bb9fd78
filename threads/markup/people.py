"""The names that a writer can address, and whose seats they stand for."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from rulebook import names
from rulebook.errors import Refusal
from threads.markup.typed_text import refuse

GM_NAMES = ("gm", "gms", "the gm", "mc", "the mc", "dm", "game master", "gamemaster", "storyteller")
_QUOTED = re.compile(r"""["“„'‘«]([^\n"“”»]{1,80}?)["”“'’»](?!\w)""")
_WORD = re.compile(r"[^\s,，、:：;!?()\[\]<>*\"“”…]{1,80}")
_POSSESSIVE = re.compile(r"(?:['’]s)?[-._~'’—–]*$")
_LEFT_OUT = re.compile(r"""(?:^|[,; ])["']?([-!~^])(?=["'@]?\w)""")
_MOST_WORDS = 5


@dataclass(frozen=True)
class Person:
    """A character, a member, or the GMs together. A character with no seats is the GMs'."""

    name: str
    seats: tuple[int, ...] = ()
    character: bool = False
    hidden: bool = False
    languages: tuple[str, ...] = ()


class People:
    """Most posts name nobody, so `load` is called only when one does."""

    def __init__(self, load: Callable[[], Sequence[Person]] = tuple) -> None:
        self._load = load

    @cached_property
    def everyone(self) -> Sequence[Person]:
        return self._load()

    @cached_property
    def _by_name(self) -> dict[str, list[Person]]:
        """A character's name beats a member's, and a whole name beats a first name."""
        found: dict[str, list[Person]] = {}
        for character in (False, True):
            whole: dict[str, list[Person]] = {}
            first: dict[str, list[Person]] = {}
            for person in (one for one in self.everyone if one.character == character):
                words = names.fold(person.name).split()
                whole.setdefault(" ".join(words), []).append(person)
                for count in range(1, len(words)):
                    first.setdefault(" ".join(words[:count]), []).append(person)
            found |= first | whole
        gms = [person for person in self.everyone if person.name == "GM" and not person.character][:1]
        return dict.fromkeys(GM_NAMES, gms) | found | {"gm": gms, "": []}

    def called(self, typed: str) -> list[Person]:
        return self._by_name.get(names.fold(typed), [])

    def nearly_called(self, typed: str) -> list[Person]:
        """Those whose name is one slip of the finger from a word that is capitalized as names are."""
        if len(typed) < 3 or typed.islower():
            return []
        wanted = names.fold(typed)
        return [one for name, found in self._by_name.items() if names.within_edits(wanted, name, 1) for one in found]

    def find(self, typed: str) -> Person:
        found = self.called(typed)
        if len(found) == 1:
            return found[0]
        try:
            return names.find(typed.strip(" \"'@"), found or self.everyone, lambda one: [one.name], what="character")
        except Refusal as refusal:
            raise refuse(refusal.message) from None

    def find_all(self, typed: str) -> list[Person]:
        # Names are compared without punctuation, so "all but Rook" would go to Rook alone.
        for left_out in _LEFT_OUT.finditer(typed):
            if not any(one.name.startswith(left_out[1]) for one in self.everyone):
                raise refuse(f"A secret can't leave someone out with “{left_out[1]}”. Name those who may read it.")
        if len(self.called(typed)) == 1:
            return self.called(typed)
        found = []
        for listed in re.split(r"[,;、،]", typed):
            each = [listed] if self.called(listed) else re.split(r'(?i)\band\b|[&+@]|" +"', listed)
            found += [self.find(name) for name in each if names.fold(name)]
        return list(dict.fromkeys(found))

    def name_at(self, text: str, start: int) -> tuple[str, int]:
        """The name that begins at `start` and where it ends: the longest known one, or else one word."""
        if quoted := _QUOTED.match(text, start):
            return quoted[1], quoted.end()
        ends: list[int] = []
        at = start
        while len(ends) < _MOST_WORDS and (word := _WORD.match(text, at)):
            ends.append(word.end())
            if text[word.end() : word.end() + 1] not in (" ", "\xa0"):
                break
            at = word.end() + 1
        for end in reversed(ends):
            whole = text[start:end]
            for name in (_POSSESSIVE.sub("", whole), whole):
                if name == name.rstrip() and self.called(name):
                    return name, start + len(name)
        return (text[start : ends[0]], ends[0]) if ends else ("", start)

    @cached_property
    def _languages(self) -> dict[str, str]:
        return {names.fold(name): name for person in self.everyone for name in person.languages}

    def is_language(self, typed: str) -> bool:
        return names.fold(typed) in self._languages

    def speakers(self, language: str) -> tuple[str, list[Person]]:
        """The language as the sheets spell it, and who knows it."""
        known, wanted = self._languages, names.fold(language)
        if wanted not in known:
            near = names.nearest(language, known.values())
            advice = f"Did you mean {names.join(near, 'or')}?" if near else "Add it to a character's languages first."
            raise refuse(f"No character knows a language called “{language}”. {advice}")
        return known[wanted], [one for one in self.everyone if wanted in map(names.fold, one.languages)]
