"""Telling the writer of a scheduled post that it was refused."""

from campaigns.models import Member
from notifications.alerts import PUSH
from notifications.letters.letter import Letter
from notifications.links import absolute
from notifications.models import Mail
from notifications.outbox import queue
from notifications.push.devices import devices_of
from threads.access import visible_threads
from threads.models import LaterPost

# The kind of outbox row.
UNPOSTED = "unposted"


def tell_writer(later: LaterPost, reason: str, is_draft: bool) -> None:
    if later.member.user_id:
        data = {"reason": reason, "text": later.text, "key": "" if is_draft else later.key}
        queue(UNPOSTED, later.member, thread_id=later.thread_id, data=data)
        if devices_of([later.member.user_id]):
            # As the member's "own", it is sent by itself and gathers no other news.
            queue(PUSH, later.member, data={"prompts": [], "threads": [], "own": True, UNPOSTED: reason})


def unposted(mail: Mail, member: Member) -> Letter:
    heading = "Your scheduled post was not posted"
    lead = [mail.data["reason"], "No die was rolled. It waits for you as a draft."]
    address = absolute("later", member.campaign_id)
    if mail.data["key"]:
        address = absolute("later_post", member.campaign_id, mail.data["key"])
    elif visible_threads(member).filter(pk=mail.thread_id or 0).exists():
        address = absolute("thread", member.campaign_id, mail.thread_id) + "?last#end"
    subject = f"[{member.campaign.name}] {heading}"
    return Letter(subject, heading, lead, quoted=mail.data["text"], button=("Open the draft", address), member=member)
