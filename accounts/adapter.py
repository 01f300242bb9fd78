"""This site's changes to allauth: its wording, who may sign up, and how account mail is sent."""

from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.core.mail import get_connection
from django.http import HttpRequest

from accounts.signup import may_sign_up


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": "That address and password don’t match an account here.",
        "email_taken": "There is already an account with this address. Sign in, or reset its password.",
        "enter_current_password": "That is not your password.",
        "too_many_login_attempts": "Too many wrong passwords. Wait five minutes, or reset your password.",
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return may_sign_up(request)

    def login(self, request: HttpRequest, user: Any) -> None:
        super().login(request, user)
        # A session that kept a signed-out person's text was given a short life.
        request.session.set_expiry(None)

    def add_message(self, request: HttpRequest, level: int, template: str = "", *args: Any, **kwargs: Any) -> None:
        """Show each of allauth's notices but the one that says that you have signed in."""
        if not template.endswith("logged_in.txt"):
            super().add_message(request, level, template, *args, **kwargs)

    def get_reset_password_from_key_url(self, key: str) -> str:
        return _on_this_site(super().get_reset_password_from_key_url(key))

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        return _on_this_site(super().get_email_confirmation_url(request, emailconfirmation))

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """Send through the outbox, so that a dead mail server only delays the message."""
        message = self.render_mail(template_prefix, email, context | {"site_url": settings.SITE_URL})
        get_connection(settings.OUTBOX_BACKEND).send_messages([message])


def _on_this_site(url: str) -> str:
    """The Host header is the visitor's to choose, so no mailed link is built from it."""
    return f"{settings.SITE_URL}{urlsplit(url).path}"
