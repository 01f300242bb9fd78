"""Acting on a reply that has come in by mail: checking who sent it, passing it to `play`, and mailing the result."""

import logging
from datetime import timedelta
from email.message import Message
from functools import partial

from django.db import InterfaceError, OperationalError, transaction
from django.http import Http404
from django.utils import timezone

from accounts.models import User
from campaigns.access import memberships
from campaigns.events import locked
from campaigns.models import Member
from moves.models import Prompt
from notifications import addresses, owed_prompts
from notifications.inbound.authenticity import failed_dmarc
from notifications.inbound.automatic import bounced_for_good, why_automatic
from notifications.inbound.intros import REPLY_MARK
from notifications.inbound.message import Ignored, Unreadable, header, parse
from notifications.inbound.message import addresses as addresses_in
from notifications.inbound.reply import reply_text
from notifications.models import Kind, Mail, Received, ReplyAddress
from notifications.moved_posts import where_a_reply_goes
from notifications.outbox import queue
from play.mailed_answers import is_only_an_answer, with_answer_spelt_out
from play.replies import answer_by_reply, post_reply
from rulebook.errors import Refusal
from threads.markup import MOST_CHARACTERS

log = logging.getLogger(__name__)

# An automatic reply that nothing gives away would otherwise answer each refusal for ever.
MOST_REFUSALS_AN_HOUR = 10
# A refusal quotes the reply, even one that was too long to post.
_MOST_QUOTED = 2 * MOST_CHARACTERS


def receive(raw: bytes) -> str:
    """Post a reply or queue its refusal, and say which. Raises Ignored for anything that gets no answer."""
    # A body is read only once the message has shown a token that the site gave out.
    head = parse(raw, headers_only=True)
    _note_bounce(raw)
    address = addresses.reply_address_of(head)
    if address is None:
        return _turn_back(head, raw)
    if not address.user.is_active:
        raise Ignored("the account is suspended")
    message = parse(raw)
    text = ""
    fault = ""
    try:
        text = reply_text(message)
    except Unreadable as unreadable:
        fault = f"It can’t be read: {unreadable}."
    key = addresses.digest_of(f"{address.user_id} {_identity(message, text)}")
    if Received.objects.filter(digest=key).exists():
        raise Ignored("this message has been seen before")
    if fault:
        return _refuse(address, fault, text, key)
    try:
        _accept(address, message, text, key)
    except Refusal as refusal:
        return _refuse(address, refusal.message, text, key)
    except Http404:
        return _refuse(address, "You can no longer reach what that mail was about.", text, key)
    except (Ignored, OperationalError, InterfaceError):
        raise
    except Exception:
        # Raising would hold up the mailbox behind this message, and tell its writer nothing.
        log.exception("A reply could not be posted.")
        return _refuse(address, "Something went wrong on the site. Please post it there instead.", text, key)
    return "accepted"


def _turn_back(head: Message, raw: bytes) -> str:
    """Someone who answers a digest, or writes to a mail's sender, would otherwise think that they had played."""
    answered = addresses.answered_mail(head)
    if answered is None or answered.user is None or not _is_from(head, answered.user):
        raise Ignored(why_automatic(head) or "it was not sent to one of this site's reply addresses")
    message = parse(raw)
    text = reply_text(message)
    key = addresses.digest_of(f"{answered.user_id} {_identity(message, text)}")
    reason = (
        "It came to an address that takes no replies, as a reply to a digest or a recap does. "
        f"Post it on the site, or reply to a mail that opens with “{REPLY_MARK}” and leave the address as it is."
    )
    _queue_refusal(Mail(user=answered.user, member=answered.member, data={"address": None}), reason, text, key)
    return f"refused: {reason}"


def _is_from(message: Message, user: User) -> bool:
    senders = [addresses.mailbox_of(sender) for sender in addresses_in(message, "From")]
    return senders == [addresses.mailbox_of(user.email)]


def _note_bounce(raw: bytes) -> None:
    returned = addresses.returned_mail(raw)
    if returned and bounced_for_good(parse(raw)):
        addresses.mark_dead(returned.sent_to)


def _identity(message: Message, text: str) -> str:
    """What two copies of one message have in common."""
    if message_id := header(message, "Message-ID"):
        return message_id
    return " ".join([header(message, "Date"), header(message, "To"), text])


def _mark_received(key: str) -> None:
    """Call in the transaction that queues the answer, so that of two copies only one gets it."""
    _, is_new = Received.objects.get_or_create(digest=key)
    if not is_new:
        raise Ignored("this message has been seen before")


def _accept(address: ReplyAddress, message: Message, text: str, key: str) -> None:
    if not _is_from(message, address.user):
        raise Refusal(f"It did not come from {address.user.email}, the address of your account. Reply from there.")
    if failed_dmarc(message):
        raise Refusal(
            f"Our mail server could not confirm that it came from {address.user.email}: it failed the DMARC check. "
            "If you wrote it, send it through that address’s own mail service, or post it on the site."
        )
    member = memberships(address.user).filter(pk=address.member_id).first()
    if member is None:
        raise Refusal("You are no longer a member of that campaign.")
    if not text:
        raise Refusal("It has no text of your own. Write above the quoted mail; attachments are not read.")
    only_answers = False
    if address.prompt:
        own_names = [member.name, address.user.name, address.persona.name if address.persona else ""]
        text = with_answer_spelt_out(text, address.prompt, own_names)
        only_answers = is_only_an_answer(text, address.prompt)
    thread_id, audience = where_a_reply_goes(member, address, addresses.answered_mail(message))
    if thread_id and not only_answers:
        _post(member, address, thread_id, audience, text, key, _words_key(address, message, text) or key)
    elif address.prompt_id:
        answer_by_reply(
            member=member,
            prompt_id=address.prompt_id,
            revision=address.revision,
            text=text,
            acknowledge=partial(_confirm_answer, member, address, key),
        )


def _confirm_answer(member: Member, address: ReplyAddress, key: str, after_seq: int) -> None:
    _mark_received(key)
    thread_id, _ = where_a_reply_goes(member, address, None)
    owed = owed_prompts.take(member, thread_id, after_seq)
    queue(Kind.RESULT, member, thread_id=thread_id, data={"answered": address.prompt_id, "prompts": owed})


def _words_key(address: ReplyAddress, message: Message, text: str) -> str:
    """What a reply keeps when its writer sends it again, which gives it a new Message-ID. A new mail has none."""
    answered = header(message, "In-Reply-To")
    if not answered:
        return ""
    return addresses.digest_of(" ".join([address.token, answered, *text.split()]))


def _post(
    member: Member, address: ReplyAddress, thread_id: int, audience: str, text: str, key: str, post_key: str
) -> None:
    """The post and its confirmation are two transactions. After a crash between them, `post_key` finds the post."""
    if post_key != key and Received.objects.filter(digest=post_key).exists():
        raise Refusal(
            "It is a second copy. You sent the same reply before, and that one was posted. "
            "Send it in reply to this mail only if you want it posted twice."
        )
    post = post_reply(
        member=member,
        thread_id=thread_id,
        text=text,
        key=post_key,
        persona_id=address.persona_id,
        audience=audience,
        prompt=address.prompt,
        revision=address.revision,
    )
    with locked(member.campaign):
        _mark_received(key)
        # The X-card makes no post, and a row here would record who played it.
        if post is None:
            return
        Received.objects.get_or_create(digest=post_key)
        closed_by_the_post = Prompt.objects.filter(pk=address.prompt_id or 0, closed_by__seq__gte=post.position)
        answered = address.prompt_id if closed_by_the_post.exists() else None
        owed = owed_prompts.take(member, thread_id, post.position - 1)
        queue(Kind.RESULT, member, thread_id=thread_id, data={"post": post.pk, "answered": answered, "prompts": owed})


def _refuse(address: ReplyAddress, reason: str, text: str, key: str) -> str:
    row = Mail(user=address.user, member=address.member, thread_id=address.thread_id, data={"address": address.pk})
    _queue_refusal(row, reason, text, key)
    return f"refused: {reason}"


def _queue_refusal(row: Mail, reason: str, text: str, key: str) -> None:
    """The refusal goes to the account's own address, whoever the message claims to be from."""
    row.kind = Kind.REFUSAL
    an_hour_ago = timezone.now() - timedelta(hours=1)
    with transaction.atomic():
        _mark_received(key)
        recent = Mail.objects.filter(kind=Kind.REFUSAL, user=row.user, created_at__gt=an_hour_ago).count()
        if recent == MOST_REFUSALS_AN_HOUR - 1:
            reason += " For up to an hour, further replies that can’t be posted will not come back to you."
        if recent < MOST_REFUSALS_AN_HOUR:
            row.data |= {"reason": reason, "text": text[:_MOST_QUOTED]}
            row.save()
