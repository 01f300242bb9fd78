"""A small form on a sheet, which knows the one action that it stands for."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from django.forms import Field
from django.http import QueryDict

from campaigns.models import Member
from campaigns.packs import pack_of
from characters.access import visible_characters
from characters.view_types import SheetView
from pages.prose_fields import ProseForm


@dataclass(frozen=True)
class Others:
    """The characters whom a form could name, each as its key or pk and its name. They are read only if it is opened."""

    member: Member
    besides: int | None
    by: Literal["key", "pk"]

    def __iter__(self) -> Iterator[tuple[Any, str]]:
        characters = visible_characters(self.member).filter(persona__retired_at=None).exclude(pk=self.besides or 0)
        return iter(characters.values_list(self.by, "persona__name"))


class Drawer(ProseForm):
    """`slug` tells it from the page's other forms, and `section` is where it stands.

    With no character, it changes the table's sheet.
    """

    title = ""
    button = "Save"
    section = ""
    # Short fields stand side by side.
    compact = False
    starts_open = False
    _is_complete = False

    def __init__(
        self, slug: str, member: Member, character_id: int | None, sent: QueryDict | None, **options: Any
    ) -> None:
        was_sent = sent is not None and sent.get("panel") == slug
        super().__init__(sent if was_sent else None, auto_id=f"{slug}-%s", **options)
        self.slug = slug
        self.member = member
        self.pack = pack_of(member.campaign)
        # The first two arguments of every `play` function that changes a sheet.
        self.who: dict[str, Any] = {"member": member, "character_id": character_id}

    @property
    def fields(self) -> dict[str, Field]:
        """Most of a page's forms stay closed, and are never asked for their fields."""
        if not self._is_complete:
            self._is_complete = True
            self.complete_fields()
        return self._fields

    @fields.setter
    def fields(self, fields: dict[str, Field]) -> None:
        self._fields = fields

    def complete_fields(self) -> None:
        """Add or alter those fields that take some working out."""

    @property
    def is_offered(self) -> bool:
        """False if it would have nothing to ask."""
        return True

    def save(self) -> None:
        raise NotImplementedError


class Panel(Drawer):
    """One that is about a character."""

    def __init__(self, slug: str, member: Member, sheet: SheetView, sent: QueryDict | None, **options: Any) -> None:
        super().__init__(slug, member, sheet.id, sent, **options)
        self.sheet = sheet
