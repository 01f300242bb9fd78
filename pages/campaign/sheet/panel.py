"""A small form on a sheet, which knows the one action that it stands for."""

from typing import Any

from django.http import QueryDict

from campaigns.models import Member
from campaigns.packs import pack_of
from characters.view_types import SheetView
from pages.prose_fields import ProseForm


class Panel(ProseForm):
    """`slug` tells it from the sheet's other forms, and `section` is where it stands."""

    title = ""
    button = "Save"
    section = ""
    # Short fields stand side by side.
    compact = False

    def __init__(self, slug: str, member: Member, sheet: SheetView, sent: QueryDict | None, **options: Any) -> None:
        was_sent = sent is not None and sent.get("panel") == slug
        super().__init__(sent if was_sent else None, auto_id=f"{slug}-%s", **options)
        self.slug = slug
        self.member = member
        self.sheet = sheet
        self.pack = pack_of(member.campaign)
        # The first two arguments of every `play` function that changes a sheet.
        self.who: dict[str, Any] = {"member": member, "character_id": sheet.id}

    def save(self) -> None:
        raise NotImplementedError
