"""Every model, and every field of those that travel, is named here. A test fails on one that is not."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.db import models
from django.db.models import Q

from campaigns.models import Campaign, Event, Member, PackVersion, Persona, Place, Session
from characters.models import Change, Character, Threat
from moves.models import Prompt, Roll
from threads.models import Draft, Notepad, Part, Picture, Post, ReadMark, Revision, Thread
from threads.pictures import visible_pictures

Field = models.Field[Any, Any]


@dataclass(frozen=True, eq=False)
class ArchivedModel:
    """Besides `columns` and `left_out`, a model may have an `id` and a `campaign`, which the importing site gives."""

    name: str
    model: type[models.Model]
    columns: str
    # The rows that this GM exports.
    rows: Callable[[Member], Q] = lambda gm: Q(campaign_id=gm.campaign_id)
    left_out: Mapping[str, str] = field(default_factory=dict)
    order: tuple[str, ...] = ("pk",)
    most: int = 5_000_000

    @cached_property
    def fields(self) -> dict[str, Field]:
        meta = self.model._meta
        every = {one.name: one for one in (*meta.fields, *meta.many_to_many)}
        return {name: every[name] for name in self.columns.split()}

    @cached_property
    def has_campaign(self) -> bool:
        return any(one.name == "campaign" for one in self.model._meta.fields)


def _packs(gm: Member) -> Q:
    used = set(Campaign.objects.filter(pk=gm.campaign_id).values_list("pack_version", flat=True))
    for model in (Roll, Prompt):
        used |= set(model.objects.filter(_by_event(gm)).values_list("pack_version", flat=True).distinct())
    return Q(pk__in=used)


def _by_event(gm: Member) -> Q:
    return Q(event__campaign_id=gm.campaign_id)


def _own(gm: Member) -> Q:
    return Q(member=gm)


_REMADE = "worked out again on import"

# A table points only to those above it, or to itself.
TABLES = (
    ArchivedModel(
        "packs",
        PackVersion,
        "number data created_at",
        _packs,
        {"owner": "an account"} | dict.fromkeys(("slug", "name", "builtin", "digest"), _REMADE),
        most=2000,
    ),
    ArchivedModel(
        "campaign",
        Campaign,
        "name blurb pack_version open_to_readers pace_days confirm_harm gm_calls_rolls lines veils "
        "first_session session_days session_posts",
        lambda gm: Q(pk=gm.campaign_id),
        dict.fromkeys(("pack_digest", "last_seq", "created_at", "deleted_at"), _REMADE),
        most=1,
    ),
    ArchivedModel(
        "members",
        Member,
        "seat name role away_from away_until joined_at left_at",
        left_out={"user": "an account"},
        most=10_000,
    ),
    ArchivedModel(
        "personas",
        Persona,
        "owner name portrait colour languages hidden shelved_at retired_at created_at",
        most=10_000,
    ),
    ArchivedModel("places", Place, "key audience", most=50_000),
    ArchivedModel(
        "threads",
        Thread,
        "place kind title cast pinned closed archived paused note opened_by created_at",
        left_out={"note_html": _REMADE},
        most=50_000,
    ),
    ArchivedModel("events", Event, "seq kind actor place audience cause about voided note at"),
    ArchivedModel("sessions", Session, "number start_seq end_seq started_at ended_at", most=50_000),
    ArchivedModel(
        "pictures",
        Picture,
        "token uploader file created_at",
        # One that is in no post is part of its uploader's draft.
        lambda gm: Q(pk__in=visible_pictures(gm).values("pk")),
        dict.fromkeys(("width", "height"), _REMADE),
        most=40_000,
    ),
    ArchivedModel("posts", Post, "id event thread position author persona cap slot_count edits deleted", _by_event),
    ArchivedModel(
        "parts",
        Part,
        "event post number inside kind label source opener closer commands html frame mentions",
        _by_event,
        dict.fromkeys(("text", "words", "pictures"), _REMADE),
        order=("post_id", "number"),
    ),
    ArchivedModel("revisions", Revision, "event post parts rolled_for", _by_event),
    ArchivedModel("characters", Character, "key kind persona shown fields posts", most=10_000),
    ArchivedModel("changes", Change, "event character field before after", _by_event),
    ArchivedModel("threats", Threat, "name text notes segments filled hidden created_at", most=1000),
    ArchivedModel(
        "rolls",
        Roll,
        "event outcome kind thread post slot parent helped character pack_version move_id title label total tier "
        "shown lines rolled is_open takes_aid revision",
        _by_event,
    ),
    ArchivedModel(
        "prompts",
        Prompt,
        "event roll thread member character pack_version kind topic optional offer revision state picks closed_by "
        "created_at closed_at nudged_at",
    ),
    ArchivedModel(
        "drafts", Draft, "member thread text persona saved_at", _own, {"move": "a form’s fields, for this site"}
    ),
    ArchivedModel("notepads", Notepad, "member text saved_at", _own),
    ArchivedModel("read_marks", ReadMark, "member thread seq", _own),
)
TABLE_OF = {table.model: table for table in TABLES}
POINTED_TO = {one.related_model for table in TABLES for one in table.fields.values() if one.is_relation}

# Models by label, and whole apps by name.
LEFT_OUT = {
    "account": "email addresses",
    "accounts": "accounts belong to a site",
    "archives": "exports and imports under way",
    "auth": "Django’s own",
    "contenttypes": "Django’s own",
    "sessions": "sign-ins",
    "notifications": "mail, with its settings, addresses and tokens",
    "campaigns.Invitation": "tokens",
    "campaigns.JoinRequest": "accounts that never joined",
    "play.PackDraft": "someone’s unsaved edits",
    "threads.Submission": "the tokens of forms and mail",
}
