"""Wording that comes in two versions: what the table may read, and what the GM may."""

import re
from collections.abc import Iterable
from typing import Literal

from rulebook.sheets import Record, Sheet

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Text(Record):
    open: str
    full: str


class Term(Record):
    """One number of a sum. Players see a secret "value" as “?”, and a secret "term" not at all."""

    label: str
    value: int
    secret: Literal["", "value", "term"] = ""
    open_label: str = ""
    # It is taken off, which a “?” can show without giving the number away.
    less: bool = False


def hide_value(secret: bool) -> Literal["", "value"]:
    """For `Term.secret`, where players may know that the term counts but not by how much."""
    return "value" if secret else ""


def hide_term(secret: bool) -> Literal["", "term"]:
    """For `Term.secret`, where the mere presence of the term would give something away."""
    return "term" if secret else ""


def sum_of(terms: Iterable[Term]) -> int:
    return sum(term.value for term in terms)


def has_secret(terms: Iterable[Term]) -> bool:
    return any(term.secret for term in terms)


def compose(template: str, **values: str | int | Sheet | Text) -> Text:
    """Fill `{name}` placeholders, in one pass so that a value is never read as a template."""

    def for_players(match: re.Match[str]) -> str:
        value = values.get(match[1], match[0])
        if isinstance(value, Sheet):
            return value.open_name
        if isinstance(value, Text):
            return value.open
        return str(value)

    def for_gm(match: re.Match[str]) -> str:
        value = values.get(match[1], match[0])
        if isinstance(value, Sheet):
            return value.name
        if isinstance(value, Text):
            return value.full
        return str(value)

    return Text(open=_PLACEHOLDER.sub(for_players, template), full=_PLACEHOLDER.sub(for_gm, template))


def joined(texts: Iterable[Text], between: str) -> Text:
    listed = list(texts)
    return Text(open=between.join(text.open for text in listed), full=between.join(text.full for text in listed))


def names(sheets: Iterable[Sheet]) -> Text:
    return joined((compose("{who}", who=sheet) for sheet in sheets), ", ")


def signed(value: int) -> str:
    return f"−{-value}" if value < 0 else f"+{value}"


def secret_number(value: int, secret: bool) -> Text:
    return Text(open="?" if secret else str(value), full=str(value))


def summed(terms: list[Term], total: int) -> Text:
    """A sum written out, such as “3 shotgun + 1 terrible − 1 armor = 3”."""
    return Text(open=_written_out(terms, total, gm=False), full=_written_out(terms, total, gm=True))


def _written_out(terms: list[Term], total: int, *, gm: bool) -> str:
    words: list[str] = []
    for term in terms:
        if gm or not term.secret:
            # A zero is left out, unless the sum starts from it.
            if not term.value and term is not terms[0]:
                continue
            is_taken_off = term.value < 0
            number = str(abs(term.value))
            label = term.label
        elif term.secret == "value":
            is_taken_off = term.less
            number = "?"
            label = term.open_label or term.label
        else:
            continue
        if is_taken_off:
            words.append("−")
        elif words:
            words.append("+")
        words += [number, label]
    left_side = " ".join(words)
    if not gm and has_secret(terms):
        # The total would let players work out the secret.
        return f"{left_side} = ?"
    return f"{left_side} = {total}"
