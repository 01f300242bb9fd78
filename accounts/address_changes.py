"""Changing an account's address. Where mail works, the new one counts for nothing until it is confirmed."""

from datetime import timedelta

from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django.conf import settings
from django.core import signing
from django.db import IntegrityError, transaction
from django.urls import reverse

from accounts.models import User
from rulebook.errors import Refusal

ADDRESS_TAKEN = "An account here already has this address."
_LINK_LIFE = timedelta(days=3)


def ask_for_change(user: User, email: str) -> None:
    """Mail a link to the new address, and tell the old one."""
    with transaction.atomic():
        user.pending_email = email
        user.save(update_fields=["pending_email"])
        get_adapter().send_mail("account/email/change_asked", user.email, {"new_email": email})
        path = reverse("account_email_confirm", args=[_signer(user).sign(str(user.pk))])
        get_adapter().send_mail("account/email/change_link", email, {"link": f"{settings.SITE_URL}{path}"})


def cancel_change(user: User) -> None:
    user.pending_email = ""
    user.save(update_fields=["pending_email"])


def confirms_change(user: User, token: str) -> bool:
    """Whether this is the token that was mailed to the user's pending address."""
    try:
        _signer(user).unsign(token, max_age=_LINK_LIFE)
    except signing.BadSignature:
        return False
    return True


def _signer(user: User) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"address-change:{user.pk}:{user.pending_email}", sep=".")


def change_address(user: User, email: str, *, confirmed: bool) -> None:
    """Every session of the account ends, and the old address is told."""
    old_email = user.email
    try:
        with transaction.atomic():
            User.objects.filter(pk=user.pk).update(email=email, pending_email="")
            EmailAddress.objects.filter(user=user).delete()
            EmailAddress.objects.create(user=user, email=email, primary=True, verified=confirmed)
            user.sign_out_everywhere()
            get_adapter().send_mail("account/email/change_made", old_email, {"new_email": email})
    except IntegrityError:
        raise Refusal(ADDRESS_TAKEN) from None
    user.refresh_from_db()
