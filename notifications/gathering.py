"""Changing many members' waiting rows of the outbox with one query to read them, and one of each kind to save them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from typing import Any

from campaigns.models import Member
from notifications.models import Mail, State

_CHANGEABLE = ("after_seq", "upto_seq", "data", "due_at")


class Gathering:
    """The rows of some members that nobody has tried to send. One that has been tried may have arrived, so is left."""

    def __init__(self, members: Sequence[Member]) -> None:
        self.member_ids = {member.pk for member in members}
        self._added: list[Mail] = []
        self._changed: set[Mail] = set()

    @cached_property
    def _stored(self) -> dict[int | None, list[Mail]]:
        untried = Mail.objects.filter(member_id__in=self.member_ids, state=State.WAITING, attempts=0)
        by_member = defaultdict(list)
        # Locked, so that no sender claims one while it is being added to.
        for row in untried.select_for_update().order_by("pk"):
            by_member[row.member_id].append(row)
        return by_member

    def untried(self, member: Member, *kinds: str) -> list[Mail]:
        """Oldest first."""
        rows = [*self._stored[member.pk], *self._added]
        return [row for row in rows if row.member_id == member.pk and row.kind in kinds]

    def add(self, kind: str, member: Member, **fields: Any) -> None:
        self._added.append(Mail(kind=kind, member=member, user_id=member.user_id, **fields))

    def change(self, row: Mail, **fields: Any) -> None:
        for name, value in fields.items():
            setattr(row, name, value)
        if row.pk:
            self._changed.add(row)

    def save(self) -> None:
        Mail.objects.bulk_update(self._changed, _CHANGEABLE)
        Mail.objects.bulk_create(self._added)


_open: ContextVar[Gathering | None] = ContextVar("gathering", default=None)


@contextmanager
def gathering(*members: Member) -> Iterator[Gathering]:
    """Saves when the block ends. It joins an open one that has these members. Use under the campaign's lock."""
    outer = _open.get()
    if outer and all(member.pk in outer.member_ids for member in members):
        yield outer
        return
    rows = Gathering(members)
    token = _open.set(rows)
    try:
        yield rows
    finally:
        _open.reset(token)
    rows.save()
