"""Finding the thing that someone meant by the name they typed."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from rulebook.errors import Refusal

T = TypeVar("T")

_LOOKALIKES = str.maketrans(
    {"‘": "'", "’": "'", "“": '"', "”": '"', "„": '"', "−": "-", "–": "-", "—": "-", "‑": "-", "‐": "-"}
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\u00ad")
)


def plain(text: str) -> str:
    """Undo what keyboards and word processors do to quotes, dashes and spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).split())


def fold(name: str) -> str:
    """The form in which two names are compared: no case, no punctuation, hyphens as spaces."""
    return _fold_short(name) if len(name) <= 200 else _fold(name)


def _fold(name: str) -> str:
    text = plain(name).casefold().replace("'", "")
    kept = "".join(c if unicodedata.category(c)[0] in "LNMS" else " " for c in text)
    return " ".join(kept.split())


_fold_short = lru_cache(maxsize=4096)(_fold)


def slug(name: str) -> str:
    return fold(name).replace(" ", "-")


def join(words: Iterable[str], last: str = "and") -> str:
    items = list(words)
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def matching(typed: str, things: Iterable[T], names: Callable[[T], Sequence[str]]) -> list[T]:
    """The things with this whole name, or failing that, those whose name starts with these words."""
    wanted = fold(typed)
    folded = [(thing, [fold(name) for name in names(thing)]) for thing in things]
    whole = [thing for thing, forms in folded if wanted in forms]
    return whole or [thing for thing, forms in folded if any(f.startswith(wanted + " ") for f in forms)]


def find(typed: str, things: Iterable[T], names: Callable[[T], Sequence[str]], *, what: str) -> T:
    """The one thing that `typed` names. Pass only things that the writer may know of."""
    things = list(things)
    found = matching(typed, things, names) if fold(typed) else []
    if len(found) == 1:
        return found[0]
    if found:
        raise Refusal(f"“{typed}” could be {join((names(t)[0] for t in found), 'or')}. Give the whole name.")
    known = [names(thing)[0] for thing in things]
    near = nearest(typed, known)
    if near:
        raise Refusal(f"There is no {what} called “{typed}”. Did you mean {join(near, 'or')}?")
    choices = f" You can name {join(known, 'or')}." if 0 < len(known) <= 8 else ""
    raise Refusal(f"There is no {what} called “{typed}”.{choices}")


def nearest(typed: str, known: Iterable[str]) -> list[str]:
    by_form = {fold(name): name for name in known}
    wanted = fold(typed)[:100]
    starts = [form for form in by_form if wanted and form.startswith(wanted)]
    close = difflib.get_close_matches(wanted, by_form, n=3, cutoff=0.6)
    return [by_form[form] for form in dict.fromkeys(starts + close)][:3]


def within_edits(a: str, b: str, most: int) -> bool:
    """Whether `most` insertions, deletions, changes or swaps of neighbours turn `a` into `b`."""
    if abs(len(a) - len(b)) > most:
        return False
    before: list[int] = []
    above = list(range(len(b) + 1))
    for i, left in enumerate(a, 1):
        row = [i]
        for j, right in enumerate(b, 1):
            cost = min(above[j] + 1, row[-1] + 1, above[j - 1] + (left != right))
            if i > 1 and j > 1 and left == b[j - 2] and a[i - 2] == right:
                cost = min(cost, before[j - 2] + 1)
            row.append(cost)
        before, above = above, row
    return above[-1] <= most


def quoted(name: str) -> str:
    """A name as it must be typed after `@` or `=`."""
    return name if re.fullmatch(r"\w+", name) else '"' + plain(name).replace('"', "") + '"'
