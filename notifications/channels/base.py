"""What a channel is: something that turns news into outbox rows, and later sends those rows.

To add one, subclass `Channel` in a new module of this package and list the class in `registry.CHANNELS`.
"""

from collections.abc import Collection
from datetime import timedelta
from typing import NamedTuple

from django.db.models import QuerySet

from campaigns.models import Member
from moves.models import Prompt
from notifications.models import Mail, State
from notifications.notices import NewEvents


class Owing(NamedTuple):
    member: Member
    new: list[Prompt]
    nudged: list[Prompt]


class Channel:
    """Only `kinds` and `send` are required.

    The `queue_` methods must not touch the network: most run under the campaign's lock, which posts wait for. Rows
    from `outbox.queue_news` and `outbox.queue_with_the_rest` are saved only once every channel has had its turn.
    """

    # The values of `Mail.kind` that it sends, of up to 20 characters each. A new channel makes up its own, such as
    # "push", and leaves `models.Kind` alone: adding to that would need a migration.
    kinds: Collection[str]

    def queue_news(self, new: NewEvents) -> None:
        """Queue rows for what has happened in a campaign. `new.notices_for` says who has news, and where."""

    def queue_owed(self, member: Member, *, new: list[Prompt], nudged: list[Prompt]) -> None:
        """Queue rows for what a member newly owes or is offered, and for what the GM has nudged them about."""

    def queue_all_owed(self, owing: list[Owing]) -> None:
        """The same for all of a campaign's members who have any. Override it to share lookups between them."""
        for member, new, nudged in owing:
            self.queue_owed(member, new=new, nudged=nudged)

    def queue_reminder(self, member: Member, prompts: list[Prompt]) -> None:
        """Queue rows for what a member has owed for longer than the campaign's pace."""

    def queue_other(self) -> None:
        """Queue rows for what makes no event, such as an invitation. This is called every few seconds."""

    def server(self) -> str:
        """The key that its pauses are kept under, of up to 64 characters."""
        return min(self.kinds)

    def in_order(self, due: QuerySet[Mail]) -> QuerySet[Mail]:
        """Of its rows that are due, those that may go now, in the order to send them."""
        return due.order_by("due_at", "pk")

    def open(self) -> None:
        """Get ready to send some rows."""

    def send(self, row: Mail) -> State:
        """Send one row, and return SENT, NOT_NEEDED, or FAILED with the reason put in `row.error`.

        Make the words here and not when queueing, because what the reader may see can change in between:
        `notifications.preferences.recipient_of` and `notifications.news.unread_posts` check it. To have the row tried
        again, raise one of the exceptions below. Its message is shown to the site's administrator.
        """
        raise NotImplementedError

    def close(self) -> None:
        """Let go of whatever `open` or `send` took."""


class _TryAgain(Exception):
    """The row is tried again for a few days, but not within `seconds`."""

    def __init__(self, message: str = "", seconds: float = 0) -> None:
        super().__init__(message)
        self.wait = timedelta(seconds=seconds)


class RowRefused(_TryAgain):
    """The trouble is with this row, and the others go on."""


class ChannelBusy(_TryAgain):
    """The channel's turn ends."""


class ChannelDown(Exception):
    """The whole channel is paused, for longer each time. The row is tried again for as long as it takes."""
