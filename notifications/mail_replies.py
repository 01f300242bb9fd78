"""Acting on a message that has come in."""

import logging
import re
from datetime import timedelta
from email.message import Message

from django.db import InterfaceError, OperationalError, transaction
from django.http import Http404
from django.utils import timezone

from accounts.limits import spend
from campaigns import audiences
from campaigns.access import memberships
from campaigns.events import acting, locked
from campaigns.models import Member
from moves.models import Prompt, PromptKind
from notifications import addresses, owed_prompts
from notifications.inbound.automatic import bounced_for_good
from notifications.inbound.message import Ignored, Unreadable, header, parse
from notifications.inbound.message import addresses as addresses_in
from notifications.inbound.reply import reply_text
from notifications.models import Kind, Mail, Received, ReplyAddress
from notifications.outbox import queue
from play.answers import answer_in_words
from play.posts import publish
from rulebook.errors import Refusal
from threads.markup import MOST_CHARACTERS

log = logging.getLogger(__name__)

# An automatic reply that nothing gives away would otherwise answer each refusal for ever.
MOST_REFUSALS_AN_HOUR = 10
_ONLY_NUMBERS = re.compile(r"\d{1,2}(?:(?:[ ,&]| and )+\d{1,2}){0,9}\.?")


def receive(raw: bytes) -> str:
    """Post a reply or queue its refusal, and say which. Raises Ignored for anything that gets no answer."""
    message = parse(raw)
    if bounced_for_good(message) and (returned := addresses.returned_mail(raw)):
        addresses.mark_dead(returned.sent_to)
    try:
        text, fault = reply_text(message), ""
    except Unreadable as unreadable:
        text, fault = "", f"It can’t be read: {unreadable}."
    address = addresses.reply_address_of(message)
    if address is None:
        raise Ignored("it was not sent to one of this site's reply addresses")
    if not address.user.is_active:
        raise Ignored("the account is suspended")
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


def _identity(message: Message, text: str) -> str:
    return header(message, "Message-ID") or f"{header(message, 'Date')} {header(message, 'To')} {text}"


def _note(key: str) -> None:
    """Call in the transaction that queues the answer, so that of two copies only one gets it."""
    if not Received.objects.get_or_create(digest=key)[1]:
        raise Ignored("this message has been seen before")


def _accept(address: ReplyAddress, message: Message, text: str, key: str) -> None:
    senders = [addresses.mailbox_of(sender) for sender in addresses_in(message, "From")]
    if senders != [addresses.mailbox_of(address.user.email)]:
        raise Refusal(f"It did not come from {address.user.email}, the address of your account. Reply from there.")
    member = memberships(address.user).filter(pk=address.member_id).first()
    if member is None:
        raise Refusal("You are no longer a member of that campaign.")
    if not text:
        raise Refusal("It has no text of your own. Write above the quoted mail; attachments are not read.")
    spend("post", address.user)
    if address.thread_id:
        _post(member, address, address.thread_id, text, key)
    elif address.prompt_id:
        with acting(member):
            _note(key)
            before = member.campaign.last_seq
            answer_in_words(member=member, prompt_id=address.prompt_id, revision=address.revision, text=text)
            queue(
                Kind.RESULT,
                member,
                data={"answered": address.prompt_id, "prompts": owed_prompts.take(member, None, before)},
            )


def _post(member: Member, address: ReplyAddress, thread_id: int, text: str, key: str) -> None:
    """Publishing is a transaction of its own. After a crash between the two, `key` finds the same post again."""
    prompt = address.prompt
    if prompt and prompt.offer.get("options") and _ONLY_NUMBERS.fullmatch(text):
        text = " ".join(["/choose", *re.findall(r"\d+", text)])
    # Narration is the answer to a reminder, if those who wait for it can read it.
    narrates = (
        prompt and prompt.kind == PromptKind.REMINDER and audiences.covers(address.audience, prompt.event.audience)
    )
    post = publish(
        member=member,
        thread_id=thread_id,
        text=text,
        persona_id=address.persona_id,
        key=key,
        answers=[prompt.pk] if prompt and narrates and _has_prose(text) else [],
        audience=address.audience,
        prompt_id=address.prompt_id,
        prompt_revision=address.revision,
    )
    with locked(member.campaign):
        _note(key)
        # The X-card makes no post, and a row here would record who played it.
        if post:
            answered = Prompt.objects.filter(pk=address.prompt_id or 0, closed_by__seq__gte=post.position).exists()
            data = {"post": post.pk, "answered": address.prompt_id if answered else None}
            owed = owed_prompts.take(member, thread_id, post.position - 1)
            queue(Kind.RESULT, member, thread_id=thread_id, data=data | {"prompts": owed})


def _has_prose(text: str) -> bool:
    return any(line.strip() and not line.lstrip().startswith("/") for line in text.splitlines())


def _refuse(address: ReplyAddress, reason: str, text: str, key: str) -> str:
    """The refusal goes to the account's own address, whoever the message claims to be from."""
    lately = timezone.now() - timedelta(hours=1)
    with transaction.atomic():
        _note(key)
        if (
            Mail.objects.filter(kind=Kind.REFUSAL, user=address.user, created_at__gt=lately).count()
            < MOST_REFUSALS_AN_HOUR
        ):
            data = {"reason": reason, "text": text[: 2 * MOST_CHARACTERS], "address": address.pk}
            Mail.objects.create(
                kind=Kind.REFUSAL, member=address.member, user=address.user, thread_id=address.thread_id, data=data
            )
    return f"refused: {reason}"
