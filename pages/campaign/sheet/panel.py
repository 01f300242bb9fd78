"""A small form on a sheet, which knows the one action that it stands for."""

from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.models import Member
from campaigns.packs import pack_of
from characters.view_types import SheetView


class Panel(forms.Form):
    """`slug` tells it from the sheet's other forms, and `section` is where it stands."""

    title = ""
    button = "Save"
    section = ""
    # Short fields stand side by side.
    compact = False

    def __init__(self, slug: str, member: Member, sheet: SheetView, sent: QueryDict | None, **options: Any) -> None:
        data = sent if sent is not None and sent.get("panel") == slug else None
        super().__init__(data, auto_id=f"{slug}-%s", **options)
        self.slug, self.member, self.sheet, self.pack = slug, member, sheet, pack_of(member.campaign)
        self.who: dict[str, Any] = {"member": member, "character_id": sheet.id}

    def save(self) -> None:
        raise NotImplementedError
