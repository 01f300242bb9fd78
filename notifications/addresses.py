"""Mail addresses: the site's own, the ones that take replies, and the ones that have bounced."""

import hashlib
import re
from collections.abc import Iterable
from email.message import Message
from email.utils import parseaddr

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils.crypto import salted_hmac
from django.utils.encoding import punycode

from campaigns import audiences
from campaigns.compiled import prepared
from notifications.inbound.message import addresses, header
from notifications.models import DeadAddress, Kind, Mail, ReplyAddress, State

# The token of a reply address, as in "play+<token>@example.com".
_TOKEN = re.compile(r"\+([0-9a-f]{32})@")
# The token in what `message_id` writes.
_OWN_MESSAGE_ID = re.compile(rb"postapoc\.([0-9a-f]{32})@")
_RECIPIENTS = ("To", "Cc", "Delivered-To", "X-Original-To", "Envelope-To")
# Of the tokens in one incoming message, only so many are looked up.
_MOST_TOKENS = 20


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()


def mailbox_of(address: str) -> str:
    """An address in the one spelling that it is compared in."""
    name, _, domain = address.strip().lower().rpartition("@")
    try:
        return f"{name}@{punycode(domain)}"
    except UnicodeError:
        return f"{name}@{domain}"


def address_digest(address: str) -> str:
    return digest_of(mailbox_of(address))


def is_dead(address: str) -> bool:
    return bool(_dead(address_digest(address)))


@prepared
def _dead(digest: str) -> QuerySet[DeadAddress, str]:
    """Every page asks this of its reader."""
    return DeadAddress.objects.filter(digest=digest).values_list("digest", flat=True)


def dead_among(candidates: Iterable[str]) -> set[str]:
    digests = {address: address_digest(address) for address in candidates}
    dead = DeadAddress.objects.in_bulk(digests.values())
    return {address for address, digest in digests.items() if digest in dead}


def mark_dead(digest: str) -> None:
    DeadAddress.objects.get_or_create(digest=digest)


def revive(address: str) -> None:
    """Send mail to it again, starting with any open invitation that it missed."""
    digest = address_digest(address)
    with transaction.atomic():
        was_dead, _ = DeadAddress.objects.filter(digest=digest).delete()
        if was_dead:
            # An open invitation that has no row is queued afresh.
            Mail.objects.filter(kind=Kind.INVITATION, sent_to=digest).exclude(state=State.WAITING).delete()


def _domain() -> str:
    _name, address = parseaddr(settings.DEFAULT_FROM_EMAIL)
    _, _, domain = mailbox_of(address).rpartition("@")
    return domain or "localhost"


def message_id(mail: Mail) -> str:
    return f"<postapoc.{mail.token}@{_domain()}>"


def scene_id(thread_id: int, audience: str = "") -> str:
    """What every mail about one thread refers to, so that mail programs keep them together.

    Private mails are kept apart, because "Reply" answers the last mail of a conversation.
    """
    digest = salted_hmac("mail-thread", f"{thread_id}{audience}").hexdigest()[:24]
    return f"<scene.{digest}@{_domain()}>"


def mail_tokens_in(raw: bytes) -> list[str]:
    """The tokens of the outbox rows whose Message-IDs it holds."""
    return [token.decode() for token in _OWN_MESSAGE_ID.findall(raw)[:_MOST_TOKENS]]


def returned_mail(raw: bytes) -> Mail | None:
    """The mail of ours that a bounce is about. Only its recipient knows that Message-ID."""
    return Mail.objects.filter(token__in=mail_tokens_in(raw)).exclude(sent_to="").order_by("pk").last()


def answered_mail(message: Message) -> Mail | None:
    """The mail of ours that a message says it replies to."""
    tokens = mail_tokens_in(header(message, "In-Reply-To").encode())
    return Mail.objects.filter(token__in=tokens, user__is_active=True).select_related("user").first()


def written_out(reply: ReplyAddress) -> str:
    name, _, domain = settings.REPLY_ADDRESS.rpartition("@")
    return f"{name}+{reply.token}@{domain}"


def reply_address_of(message: Message) -> ReplyAddress | None:
    """The first of our reply addresses that the message was sent to. A private one comes before a public one."""
    tokens = []
    for address in addresses(message, *_RECIPIENTS):
        if match := _TOKEN.search(address):
            tokens.append(match[1])
    tokens = tokens[:_MOST_TOKENS]
    known = ReplyAddress.objects.select_related("user", "member__campaign").in_bulk(tokens, field_name="token")
    ours = [known[token] for token in tokens if token in known]
    return min(ours, key=lambda reply: reply.audience == audiences.EVERYONE, default=None)
