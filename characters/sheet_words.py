"""What people have written on a sheet, for search. It spares building the views of hundreds of sheets."""

from collections.abc import Iterator
from typing import Any

from campaigns.models import Member
from rulebook import field_types, sections
from rulebook.built_in_fields import BUILT_IN
from rulebook.format.pack import Pack
from rulebook.sheets import Sheet

_TEXT_FIELDS = [field for field in BUILT_IN.values() if isinstance(field, field_types.Text)]
_WRITTEN = ("text.", f"{sections.ENTRY}.")


def sheet_words(pack: Pack, reader: Member, kind: str, fields: dict[str, Any], *, private: bool) -> Iterator[str]:
    """Either the words that come with the sheet's numbers, or those that are for its player and the GMs."""
    for field in _TEXT_FIELDS:
        if field.private == private and fields.get(field.key):
            yield fields[field.key]
    if not any(key.startswith(_WRITTEN) for key in fields):
        return
    sheet = Sheet(key="", name="", kind=kind).with_fields(fields)
    for section in sections.sections_on(pack, sheet).values():
        if section.private != private:
            continue
        if section.kind == "text" and (text := fields.get(f"text.{section.id}")):
            yield f"{section.name}: {text}"
        elif section.kind == "entries":
            for entry in sections.entries_of(sheet, section).values():
                if reader.hears(entry.audience):
                    yield entry.text
