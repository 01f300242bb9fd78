"""Which models and fields go into an archive, and why the others don't. A test fails on one that is not named here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.db import models
from django.db.models import Q

from archives.models import History, ImportedPost, ImportedSpeaker, ImportedThread
from campaigns.models import Campaign, Event, Member, PackVersion, Persona, Place, Session
from characters.models import Change, Character, Front, Threat
from moves.models import Prompt, Roll
from play.models import OfferState, PlaybookOffer
from threads.models import (
    Draft,
    FormerName,
    LaterPost,
    LaterScene,
    Map,
    Notepad,
    Part,
    Picture,
    Pin,
    Post,
    ReadMark,
    Revision,
    Thread,
    WorldPage,
)
from threads.pictures import visible_pictures

Field = models.Field[Any, Any]


@dataclass(frozen=True, eq=False)
class ArchivedModel:
    """One table of an archive.

    Each of the model's fields is in `columns` or in `left_out`, but for `id` and `campaign`, which the importing site
    gives.
    """

    name: str
    model: type[models.Model]
    # Field names, with spaces between.
    columns: str
    # The rows that this GM exports.
    rows: Callable[[Member], Q] = lambda gm: Q(campaign_id=gm.campaign_id)
    # The reason for each field that is not exported.
    left_out: Mapping[str, str] = field(default_factory=dict)
    order: tuple[str, ...] = ("pk",)
    # The most rows that an import accepts.
    most: int = 5_000_000
    # Whether it is left out while it has no rows, so that archives stay as they were before it existed.
    optional: bool = False
    # Those of its columns that earlier versions of the format lack. A row without one takes the field's default.
    added: str = ""

    @cached_property
    def fields(self) -> dict[str, Field]:
        meta = self.model._meta
        by_name = {column.name: column for column in (*meta.fields, *meta.many_to_many)}
        return {name: by_name[name] for name in self.columns.split()}

    @cached_property
    def has_campaign(self) -> bool:
        return any(column.name == "campaign" for column in self.model._meta.fields)


def _packs_used(gm: Member) -> Q:
    """The version that the campaign plays, and each that one of its rolls or prompts was made under."""
    used = set(Campaign.objects.filter(pk=gm.campaign_id).values_list("pack_version", flat=True))
    for model in (Roll, Prompt):
        used |= set(model.objects.filter(_by_event(gm)).values_list("pack_version", flat=True).distinct())
    return Q(pk__in=used)


def _by_event(gm: Member) -> Q:
    return Q(event__campaign_id=gm.campaign_id)


def _by_history(gm: Member) -> Q:
    return Q(history__campaign_id=gm.campaign_id)


def _by_page(gm: Member) -> Q:
    return Q(page__campaign_id=gm.campaign_id)


def _own(gm: Member) -> Q:
    return Q(member=gm)


_REMADE = "worked out again on import"

# A table points only to those above it, or to itself.
TABLES = (
    ArchivedModel(
        "packs",
        PackVersion,
        "number data created_at",
        rows=_packs_used,
        left_out={"owner": "an account", "slug": _REMADE, "name": _REMADE, "builtin": _REMADE, "digest": _REMADE},
        most=2000,
    ),
    ArchivedModel(
        "campaign",
        Campaign,
        "name blurb pack_version open_to_readers pace_days confirm_harm gm_calls_rolls lines veils "
        "first_session session_days session_posts theme banner",
        added="theme banner",
        rows=lambda gm: Q(pk=gm.campaign_id),
        left_out=dict.fromkeys(("pack_digest", "last_seq", "created_at", "deleted_at", "declined_digest"), _REMADE),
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
        "place kind title cast pinned closed archived paused note opened_by created_at pair chapter",
        left_out={"note_html": _REMADE},
        added="pair chapter",
        most=50_000,
    ),
    ArchivedModel(
        "world_pages",
        WorldPage,
        "token thread persona name named_at group locked deleted made_by",
        left_out={"key": _REMADE},
        most=60_000,
        optional=True,
    ),
    ArchivedModel(
        "former_names",
        FormerName,
        "page name audience since until",
        rows=_by_page,
        left_out={"key": _REMADE},
        most=200_000,
        optional=True,
    ),
    ArchivedModel("events", Event, "seq kind actor place audience cause about voided note at"),
    ArchivedModel(
        "sessions",
        Session,
        "number start_seq end_seq started_at ended_at summary summary_by",
        added="summary summary_by",
        left_out={"summary_html": _REMADE},
        most=50_000,
    ),
    ArchivedModel(
        "pictures",
        Picture,
        "token uploader file created_at",
        # One that is in no post is part of its uploader's draft.
        rows=lambda gm: Q(pk__in=visible_pictures(gm).values("pk")),
        left_out=dict.fromkeys(("width", "height"), _REMADE),
        most=40_000,
    ),
    ArchivedModel("maps", Map, "page small large", rows=_by_page, most=20_000, optional=True),
    ArchivedModel(
        "pins", Pin, "page token across down label target hidden", rows=_by_page, most=200_000, optional=True
    ),
    ArchivedModel(
        "posts", Post, "id event thread position author persona cap slot_count edits deleted", rows=_by_event
    ),
    ArchivedModel(
        "parts",
        Part,
        "event post number inside kind label source opener closer commands html frame mentions",
        rows=_by_event,
        left_out=dict.fromkeys(("text", "words", "pictures"), _REMADE),
        order=("post_id", "number"),
    ),
    ArchivedModel("revisions", Revision, "event post parts rolled_for", rows=_by_event),
    ArchivedModel("characters", Character, "key kind persona shown fields posts", most=10_000),
    ArchivedModel("changes", Change, "event character field before after", rows=_by_event),
    ArchivedModel("fronts", Front, "name notes", most=1000, optional=True),
    ArchivedModel(
        "threats",
        Threat,
        "name text notes segments filled hidden created_at "
        "labels front kind impulse stakes moves custom_moves cast scenes ticks",
        added="labels front kind impulse stakes moves custom_moves cast scenes ticks",
        most=1000,
    ),
    ArchivedModel(
        "rolls",
        Roll,
        "event outcome kind thread post slot parent helped character pack_version move_id title label total tier "
        "shown lines rolled is_open takes_aid revision",
        rows=_by_event,
    ),
    ArchivedModel(
        "prompts",
        Prompt,
        "event roll thread member character pack_version kind topic optional offer revision state picks closed_by "
        "created_at closed_at nudged_at",
    ),
    ArchivedModel(
        "drafts",
        Draft,
        "member thread text persona saved_at",
        rows=_own,
        left_out={"move": "a form’s fields, for this site", "refusal": "it tells of what happened on this site"},
    ),
    ArchivedModel(
        "later_scenes",
        LaterScene,
        "member title note cast limited",
        rows=lambda gm: Q(member=gm, opened=None),
        left_out={"key": _REMADE, "opened": "one that was opened is a thread"},
        most=50_000,
        optional=True,
    ),
    ArchivedModel(
        "later_posts",
        LaterPost,
        "member thread scene title text persona command up_next letter saved_at",
        rows=_own,
        left_out={
            "key": _REMADE,
            "ticks": "a form’s fields, for this site",
            **dict.fromkeys(("due_at", "slot_count", "refusal"), "a copy of the campaign must post nothing unasked"),
        },
        most=50_000,
        optional=True,
    ),
    ArchivedModel("notepads", Notepad, "member text saved_at", rows=_own),
    ArchivedModel("read_marks", ReadMark, "member thread seq", rows=_own),
    ArchivedModel(
        "playbook_offers",
        PlaybookOffer,
        "member name text created_at",
        # One that was accepted is in the pack.
        rows=lambda gm: Q(member__campaign_id=gm.campaign_id, state=OfferState.WAITING),
        left_out=dict.fromkeys(("state", "reply", "answered_at"), "only those that wait go along"),
        most=30_000,
        optional=True,
    ),
    ArchivedModel("histories", History, "name scene_gap_days stands created_at", most=10_000, optional=True),
    ArchivedModel(
        "imported_speakers", ImportedSpeaker, "history key seat persona made", rows=_by_history, optional=True
    ),
    ArchivedModel("imported_threads", ImportedThread, "history key thread", rows=_by_history, optional=True),
    ArchivedModel(
        "imported_posts",
        ImportedPost,
        "post history keys",
        rows=lambda gm: Q(post__event__campaign_id=gm.campaign_id),
        optional=True,
    ),
)


def _models_pointed_to() -> set[Any]:
    related = set()
    for table in TABLES:
        for column in table.fields.values():
            if column.is_relation:
                related.add(column.related_model)
    return related


TABLE_OF = {table.model: table for table in TABLES}
POINTED_TO = _models_pointed_to()

# What no archive holds, with the reason. A key is the label of one model, or of a whole app.
LEFT_OUT = {
    "account": "email addresses",
    "accounts": "accounts belong to a site",
    "archives.Transfer": "exports and imports under way",
    "auth": "Django’s own",
    "contenttypes": "Django’s own",
    "sessions": "sign-ins",
    "notifications": "mail, with its settings, addresses and tokens",
    "campaigns.Invitation": "tokens",
    "campaigns.JoinRequest": "people who never joined, with their addresses",
    "campaigns.Pitch": "a notice on this site’s front page, which an imported copy must not post again",
    "play.CharacterDraft": "a half-made character, as a form’s fields for this site",
    "play.PackDraft": "someone’s unsaved edits",
    "play.PackDraftRevision": "someone’s unsaved edits",
    "threads.Mention": _REMADE,
    "threads.Submission": "the tokens of forms and mail",
}
