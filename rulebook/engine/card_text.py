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


def compose(template: str, **values: str | int | Sheet | Text) -> Text:
    """Fill `{name}` placeholders, in one pass so that a value is never read as a template."""

    def fill(gm: bool) -> str:
        def value_of(match: re.Match[str]) -> str:
            value = values.get(match[1], match[0])
            if isinstance(value, Sheet):
                return value.name if gm else value.open_name
            if isinstance(value, Text):
                return value.full if gm else value.open
            return str(value)

        return _PLACEHOLDER.sub(value_of, template)

    return Text(open=fill(False), full=fill(True))


def joined(texts: Iterable[Text], between: str) -> Text:
    listed = list(texts)
    return Text(open=between.join(t.open for t in listed), full=between.join(t.full for t in listed))


def names(sheets: Iterable[Sheet]) -> Text:
    return joined((compose("{it}", it=sheet) for sheet in sheets), ", ")


def signed(value: int) -> str:
    return f"−{-value}" if value < 0 else f"+{value}"


def secret_number(value: int, secret: bool) -> Text:
    return Text(open="?" if secret else str(value), full=str(value))


def summed(terms: list[Term], total: int) -> Text:
    """ "3 shotgun + 1 terrible − 1 armor = 3"."""

    def write(gm: bool) -> str:
        pieces = []
        for term in terms:
            if term.secret and not gm:
                sign = "−" if term.less else "+"
                pieces += [f"{sign} ? {term.open_label or term.label}"] if term.secret == "value" else []
            elif term.value or term is terms[0]:
                pieces.append(f"{'−' if term.value < 0 else '+'} {abs(term.value)} {term.label}")
        result = "?" if not gm and any(term.secret for term in terms) else total
        return f"{' '.join(pieces).removeprefix('+ ')} = {result}"

    return Text(open=write(False), full=write(True))
