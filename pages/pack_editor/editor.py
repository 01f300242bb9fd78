"""What the pages of a draft share."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse

from pages.campaign.current_user import signed_in
from pages.pack_editor import draft_paths
from pages.pack_editor.draft_paths import Data, DraftSpot
from play.models import PackDraft
from play.pack_drafts import STALE, access_draft
from rulebook.errors import Refusal
from rulebook.format.checks import Path, faults_in
from rulebook.format.pack import Pack

View = Callable[..., HttpResponseBase]
MOST_FAULTS = 50


@dataclass
class EditorLink:
    href: str
    title: str
    note: str = ""


class Editor:
    """One request's view of a draft. `review` holds the notes on pasted rules, and is empty for other drafts."""

    def __init__(self, request: HttpRequest, draft: PackDraft) -> None:
        self.request = request
        self.draft = draft
        self.data: Data = json.loads(draft.data)
        self.review: Data = json.loads(draft.review or "{}")

    @cached_property
    def pack(self) -> Pack:
        return Pack.model_validate(self.data)

    def url(self, name: str, *args: object) -> str:
        return reverse(name, args=[self.draft.pk, *args])

    def href(self, spot: DraftSpot) -> str:
        """A move opens in its own form, and anything else in the one made from its schema."""
        if spot.model == "Move":
            index = draft_paths.NEW if spot.is_new else spot.path[-1]
            return self.url("pack_move", index)
        if spot.path:
            return self.url("pack_part", spot.where)
        return self.url("pack_general")

    def crumbs(self, spot: DraftSpot) -> list[EditorLink]:
        links = [EditorLink(self.url("pack_draft"), self.draft.name)]
        for ancestor in spot.trail[1:]:
            links.append(EditorLink(self.href(ancestor), ancestor.title))
        return links

    def faults(self, under: Path = ()) -> list[EditorLink]:
        """What is wrong at or below a path, each with a link to the page where it is mended."""
        faults = [fault for fault in faults_in(self.pack) if fault.path[: len(under)] == under]
        links = []
        for fault in faults[:MOST_FAULTS]:
            spot = draft_paths.nearest(self.data, fault.path)
            place = " › ".join(step.title for step in [*spot.trail[1:], spot])
            links.append(EditorLink(self.href(spot), place, fault.message))
        return links

    def check_fresh(self, fingerprint: str) -> None:
        if self.request.POST.get("was") != fingerprint:
            raise Refusal(STALE)

    def render(self, template: str, **context: Any) -> HttpResponse:
        return render(self.request, f"pack_editor/{template}.html", {"editor": self, "draft": self.draft} | context)


def draft_view(view: View) -> View:
    """Call `view(request, editor, …)` for the draft's owner."""

    @wraps(view)
    def wrapper(request: HttpRequest, draft_id: int, **kwargs: Any) -> HttpResponseBase:
        return view(request, Editor(request, access_draft(signed_in(request), draft_id)), **kwargs)

    return login_required(wrapper)
