"""Editing and deleting posts. Neither rolls a die, runs a command or takes a roll away."""

import re
from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from django.db.models import Q

from campaigns import audiences
from campaigns.models import Event, EventKind, Member
from rulebook import names
from threads import withdrawals
from threads.history import whole_source
from threads.markup import markers
from threads.markup.typed_text import excerpt, refuse
from threads.mention_index import times_written
from threads.models import Part, Post, Revision
from threads.news import NEW_TEXT
from threads.post_store import check_not_empty, record_about, store_parts, widen
from threads.prepared_posts import Prepared, prepare
from threads.withdrawals import Withdrawal

# The start of /roll, /r, !roll, !r or !gmroll once spaces are gone. Only a "d" may follow, as in "/rd6", so that a
# move such as /read is left alone.
_ROLL_WORD = re.compile(r"^[/!]r(?:oll)?(?![a-ce-z])|^!(?=gm)")


class Readers(NamedTuple):
    """The audience of the text that a command stands in."""

    before: str
    after: str


def _form(typed: str) -> str:
    """Two ways of typing one command have the same form."""
    squeezed = names.plain(typed).casefold().replace(" ", "")
    return _ROLL_WORD.sub("/", squeezed)


def prepare_edit(*, member: Member, post: Post, text: str, read_command: Callable[[str], bool]) -> Prepared:
    """The post's own commands are not read again: the rules or the cast may have changed since they ran."""
    ran: set[str] = set()
    old = _stored_parts(post)
    for part in old:
        ran.update(map(_form, part.commands.values()))
    return prepare(
        member=member,
        author=post.author,
        thread=post.thread,
        text=text,
        persona=post.persona,
        audience=post.cap,
        read_command=lambda line: _form(line) in ran or read_command(line),
        settled=_audiences_by_tag(old),
        written=times_written(part.html for part in old if member.hears(part.event.audience)),
    )


def _audiences_by_tag(old: list[Part]) -> dict[str, str]:
    """A secret whose tag is left alone keeps its readers, whoever plays the character or knows the language by now."""
    found: dict[str, set[str]] = defaultdict(set)
    for part in old:
        if part.opener:
            found[part.opener].add(part.event.audience)
    return {opener: listed.pop() for opener, listed in found.items() if len(listed) == 1}


def plan_withdrawal(post: Post, prepared: Prepared) -> Withdrawal:
    return withdrawals.plan(post, _stored_parts(post), prepared)


def edit_post(
    *, member: Member, post: Post, prepared: Prepared, withdrawal: Withdrawal | None = None
) -> dict[int, Readers]:
    """Returns, by slot, the commands that now stand in text with other readers.

    `withdrawal` is from `plan_withdrawal`, for a caller that has done that slow work before taking the lock.
    """
    check_not_empty(prepared)
    old = _stored_parts(post)
    if withdrawal is None or not withdrawal.fits(post, old):
        withdrawal = withdrawals.plan(post, old, prepared)
    slots = _kept_slots(old, prepared)
    moved = _moved_commands(post, old, prepared, slots)
    audience = _changed_for(post, old, prepared)
    if audience is None:
        if whole_source(old) == prepared.source:
            return {}
        # Only the markup changed, which nobody sees but the writer.
        audience = audiences.of_seats([post.author.seat])
    for readers in moved.values():
        audience = audiences.union([audience, *readers])
    _keep_revision(post, old, withdrawal.of_replaced, record_about(member, post, EventKind.EDIT, audience))
    withdrawal.apply()
    post.parts.all().delete()
    if not audiences.covers(post.event.audience, prepared.audience):
        widen(post.event, prepared.audience)
        # An edit is news to nobody, but to these readers the whole post is new.
        record_about(member, post, EventKind.REVEAL, prepared.audience)
    store_parts(member, post, prepared, post.event, slots=slots, kind=EventKind.EDIT)
    post.save(update_fields=["edits"])
    return moved


def _moved_commands(post: Post, old: list[Part], prepared: Prepared, slots: list[int]) -> dict[int, Readers]:
    before = {}
    for part in old:
        for slot in part.commands:
            before[int(slot)] = post.audience_of(part)
    moved = {}
    for slot, command in zip(slots, prepared.slots, strict=True):
        # A /gmroll makes its own secret, which tags don't alter. Only revealing it does.
        if command.audience != before[slot] and not command.text.startswith("/gmroll"):
            moved[slot] = Readers(before[slot], command.audience)
    return moved


def narrow(post: Post, audience: str) -> None:
    """Take an edited post away from all who are outside `audience`, and with it the news that it brought them."""
    if audiences.covers(audience, post.event.audience):
        return
    news = Event.objects.filter(about=post.event, kind__in=NEW_TEXT)
    for event in [post.event, *news]:
        event.audience = audiences.intersection(event.audience, audience)
        event.save(update_fields=["audience"])


def delete_post(*, member: Member, post: Post) -> None:
    old = _stored_parts(post)
    readers = [part.event.audience for part in old]
    _keep_revision(post, old, readers, record_about(member, post, EventKind.EDIT, post.event.audience))
    post.parts.all().delete()
    post.deleted = True
    post.save(update_fields=["edits", "deleted"])


def _stored_parts(post: Post) -> list[Part]:
    return list(post.parts.select_related("event").order_by("number"))


def _kept_slots(old: list[Part], prepared: Prepared) -> list[int]:
    """For each command of the new text, the number that it had when it ran."""
    old_commands: dict[int, str] = {}
    for stored in old:
        for slot, typed in stored.commands.items():
            old_commands[int(slot)] = typed
    unclaimed: dict[str, list[int]] = defaultdict(list)
    for slot, typed in sorted(old_commands.items()):
        unclaimed[_form(typed)].append(slot)

    new_commands: dict[int, str] = {}
    for part in prepared.parts:
        new_commands |= part.piece.commands
    kept = []
    for _, typed in sorted(new_commands.items()):
        slots = unclaimed[_form(typed)]
        if not slots:
            raise refuse(
                f"An edit never rolls or runs a command, and “{excerpt(typed)}” is new or changed. "
                "Put it back as it was or take it out, and use it in a new post."
            )
        kept.append(slots.pop(0))
    return kept


def _changed_for(post: Post, old: list[Part], prepared: Prepared) -> str | None:
    """Those whom the edit shows something different, so that no one else learns of it. None if there is nobody."""
    before: dict[str, str] = defaultdict(str)
    for stored in old:
        before[post.audience_of(stored)] += _without_slot_numbers(stored.html)
    after: dict[str, str] = defaultdict(str)
    for part in sorted(prepared.parts, key=lambda part: part.number):
        after[part.audience] += _without_slot_numbers(part.html)
    changed = [audience for audience in {*before, *after} if before[audience] != after[audience]]
    return _union_if_any(changed)


def _without_slot_numbers(html: str) -> str:
    return markers.HTML_SLOTS.sub("<slot>", html)


def _union_if_any(listed: list[str]) -> str | None:
    """None stands for nobody, because the narrowest audience still includes the GMs."""
    return audiences.union(listed) if listed else None


def _keep_revision(post: Post, old: list[Part], readers: list[str], event: Event) -> None:
    """Save the text that is being replaced, with an audience for each part, noting who saw dice fall on it."""
    of_post = Q(about_id=post.event_id) | Q(cause_id=post.event_id)
    rolls = dict(Event.objects.filter(of_post, kind=EventKind.ROLL).values_list("seq", "audience"))
    last_edit_seq = post.revisions.order_by("-event__seq").values_list("event__seq", flat=True).first() or 0
    rolls_on_this_text = [audience for seq, audience in rolls.items() if seq > last_edit_seq]
    Revision.objects.create(
        event=event,
        post=post,
        parts=[_as_history(part, audience) for part, audience in zip(old, readers, strict=True)],
        rolled_for=_union_if_any(rolls_on_this_text),
    )
    mark = {"at": event.at.isoformat(), "audience": event.audience, "rolled_for": _union_if_any(list(rolls.values()))}
    post.edits = [*post.edits, mark]


def _as_history(part: Part, audience: str) -> dict[str, Any]:
    return {
        "number": part.number,
        "inside": part.inside,
        "kind": part.kind,
        "label": part.label,
        "frame": part.frame or part.html,
        "audience": audience,
    }
