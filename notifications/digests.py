"""Queueing each daily digest when its reader's hour comes."""

from datetime import datetime, time

from campaigns.batches import one_batch
from notifications.models import Kind, Mode, Preference
from notifications.outbox import queue
from notifications.preferences import local_now, preference_of, reachable
from notifications.reminders import is_due_a_reminder


def queue_digests() -> None:
    """It goes by the reader's date, so an hour that a clock change skips or repeats still gives one digest."""
    for member in reachable().filter(mail_preference__mode=Mode.DIGEST):
        preference = preference_of(member)
        now = local_now(member)
        had_todays = preference.digest_on and preference.digest_on >= now.date()
        if now.hour < preference.hour or had_todays:
            continue
        upto_seq = member.campaign.last_seq
        last_digest_at = member.joined_at
        if preference.digest_on:
            last_digest_at = datetime.combine(preference.digest_on, time(preference.hour), tzinfo=now.tzinfo)
        reminds = is_due_a_reminder(member, since=last_digest_at)
        unchanged = Preference.objects.filter(member=member, digest_on=preference.digest_on)
        with one_batch():
            # Of two workers that read the same row, only one moves it on.
            claimed = unchanged.update(digest_on=now.date(), digest_seq=upto_seq)
            if claimed and (reminds or upto_seq > preference.digest_seq):
                queue(
                    Kind.DIGEST, member, after_seq=preference.digest_seq, upto_seq=upto_seq, data={"reminds": reminds}
                )
