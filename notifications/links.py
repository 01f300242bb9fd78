"""Links in mail. The signed ones stand in for signing in, each for one small thing."""

from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.http import Http404
from django.urls import reverse

from campaigns.models import Member
from moves.prompt_views import PromptView
from notifications.addresses import address_digest
from notifications.preferences import reachable

PROMPT_LINK_LIFE = timedelta(days=14)


def absolute(name: str, *args: object) -> str:
    return f"{settings.SITE_URL}{reverse(name, args=args)}"


def where_to_answer(prompt: PromptView) -> str:
    """The path of the prompt's card, of the end of its thread, or of a page of its own."""
    if prompt.post_id and prompt.roll_id:
        return reverse("post", args=[prompt.campaign_id, prompt.post_id])
    if prompt.thread_id:
        return reverse("thread", args=[prompt.campaign_id, prompt.thread_id]) + "?last#end"
    return reverse("prompt_answer", args=[prompt.campaign_id, prompt.id])


def _holder(member: Member) -> str:
    """Ties a link to the address that it went to, so that changing address cancels it."""
    address = member.user.email if member.user else ""
    return address_digest(address)[:10]


def _prompt_signer() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="mail-answer", sep=".")


def _stop_signer() -> signing.Signer:
    return signing.Signer(salt="mail-stop", sep=".")


def prompt_link(member: Member, prompt_id: int) -> str:
    token = _prompt_signer().sign(f"{member.pk}-{_holder(member)}-{prompt_id}")
    return absolute("mail_answer", token)


def read_prompt_link(token: str) -> tuple[Member, int]:
    """Raises SignatureExpired for a true link that is too old."""
    try:
        signed = _prompt_signer().unsign(token, max_age=PROMPT_LINK_LIFE)
    except signing.SignatureExpired:
        raise
    except signing.BadSignature:
        raise Http404 from None
    member_id, holder, prompt_id = signed.split("-")
    member = reachable().filter(pk=member_id).first()
    if member is None or holder != _holder(member):
        raise Http404
    return member, int(prompt_id)


def stop_link(member: Member) -> str:
    token = _stop_signer().sign(f"{member.pk}-{member.user_id}")
    return absolute("mail_stop", token)


def read_stop_link(token: str) -> Member:
    try:
        member_id, user_id = _stop_signer().unsign(token).split("-")
    except signing.BadSignature:
        raise Http404 from None
    member = Member.objects.select_related("campaign").filter(pk=member_id, user_id=int(user_id)).first()
    if member is None:
        raise Http404
    return member
