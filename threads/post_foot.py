"""What stands under a post: its reactions, and links to the posts that it answers or that answer it.

Both are events. They are fetched as columns of the query for a post's parts, so they cost a page no query.
"""

from typing import Any, NamedTuple

from django.db.models import F, JSONField, OuterRef, Q, Subquery
from django.db.models.functions import JSONObject

from campaigns.access import door, visible_events
from campaigns.models import EventKind, Member

UNKNOWN_SPEAKER = "Someone"
# The notes of REPLY events, which say what was answered. They are stored, so they never change.
QUESTION = "question"
TURN = "turn"

Rows = list[dict[str, Any]] | None


class Reaction(NamedTuple):
    mark: str
    seat: int
    name: str


class Link(NamedTuple):
    """To another post, which has this speaker."""

    post_id: int
    speaker: str
    is_a_turn: bool
    # The other post is the one that asked.
    leads_back: bool


class Foot(NamedTuple):
    reactions: tuple[Reaction, ...] = ()
    links: tuple[Link, ...] = ()


class _JsonList(Subquery):
    """The rows of a subquery whose one column is a JSON object called `item`."""

    template = "(SELECT jsonb_agg(item) FROM (%(subquery)s) items)"
    output_field = JSONField()

    def as_sqlite(self, compiler: Any, connection: Any, **extra: Any) -> Any:
        template = "(SELECT NULLIF(json_group_array(json(item)), '[]') FROM (%(subquery)s))"
        return self.as_sql(compiler, connection, template=template, **extra)


def foot_columns(member: Member) -> tuple[Subquery, ...]:
    """For a query of parts. `read_foot` takes their values."""
    reactions = visible_events(member).filter(about_id=OuterRef("post__event_id"), kind=EventKind.REACTION)
    reaction = JSONObject(seq="seq", mark="note", seat="actor__seat", name="actor__name")
    return (
        _JsonList(reactions.filter(voided=False, actor__isnull=False).values(item=reaction)),
        _links(member, own_end="cause", other_end="about"),
        _links(member, own_end="about", other_end="cause"),
    )


def _links(member: Member, *, own_end: str, other_end: str) -> Subquery:
    post = f"{other_end}__post"
    replies = visible_events(member).filter(Q((own_end, OuterRef("post__event_id"))), kind=EventKind.REPLY)
    readable = replies.filter(door(member, f"{other_end}__"), Q((f"{post}__deleted", False)))
    link = JSONObject(
        post=F(f"{post}__id"),
        what="note",
        author=f"{post}__author__name",
        persona=f"{post}__persona__name",
        hidden=f"{post}__persona__hidden",
    )
    return _JsonList(readable.values(item=link))


def read_foot(member: Member, reactions: Rows, asked_by: Rows, answered_by: Rows) -> Foot:
    in_order = sorted(reactions or (), key=lambda row: row["seq"])
    back = {_link(member, row, leads_back=True) for row in asked_by or ()}
    onward = {_link(member, row, leads_back=False) for row in answered_by or ()}
    return Foot(
        reactions=tuple(Reaction(row["mark"], row["seat"], row["name"]) for row in in_order),
        links=(*sorted(back), *sorted(onward)),
    )


def _link(member: Member, row: dict[str, Any], *, leads_back: bool) -> Link:
    speaker = row["persona"] or row["author"]
    if row["hidden"] and not member.is_gm:
        speaker = UNKNOWN_SPEAKER
    return Link(row["post"], speaker, is_a_turn=row["what"] == TURN, leads_back=leads_back)
