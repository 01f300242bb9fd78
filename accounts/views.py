"""The pages for the first account, and for changing a profile, an address or a password."""

from typing import cast

from allauth.account.views import PasswordChangeView, PasswordResetDoneView
from allauth.decorators import rate_limit
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.module_loading import import_string
from django.views.decorators.http import require_POST

from accounts import address_changes
from accounts.forms import EmailForm, ProfileForm
from accounts.models import User
from accounts.signup import FIRST, is_first_account_token
from rulebook.errors import Refusal


def first_account(request: HttpRequest, token: str) -> HttpResponse:
    if not is_first_account_token(token):
        return render(request, "account/first_spent.html", status=404)
    request.session[FIRST] = token
    return redirect("account_signup")


@login_required
def profile(request: HttpRequest) -> HttpResponse:
    # A copy, so that a refused value doesn't show elsewhere on the page.
    user = User.objects.get(pk=cast(User, request.user).pk)
    form = ProfileForm(request.POST if request.method == "POST" else None, instance=user)
    if form.is_valid():
        with transaction.atomic():
            user.save(update_fields=ProfileForm.Meta.fields)
            # Each seat has a copy of the name, since it outlives the account.
            import_string(settings.RENAME_SEATS)(user)
        messages.success(request, "Your profile is saved.")
        return redirect("profile")
    return render(request, "account/profile.html", {"form": form})


@login_required
@rate_limit(action="manage_email")  # type: ignore[untyped-decorator]
def change_email(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = EmailForm(user, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "account/email.html", {"form": form, "confirms": settings.EMAIL_CONFIGURED})
    email = form.cleaned_data["email"]
    if not settings.EMAIL_CONFIGURED:
        return _take_address(request, email, confirmed=False)
    address_changes.ask_for_change(user, email)
    messages.success(request, f"Open the link that is on its way to {email}. Until then your address stays.")
    return redirect("profile")


@login_required
def confirm_email_change(request: HttpRequest, token: str) -> HttpResponse:
    """The link alone is not enough: if the address was mistyped, a stranger has it."""
    user = cast(User, request.user)
    link_works = address_changes.confirms_change(user, token)
    if link_works and request.method == "POST":
        return _take_address(request, user.pending_email, confirmed=True)
    return render(request, "account/email_change_confirm.html", {"link_works": link_works})


def _take_address(request: HttpRequest, email: str, *, confirmed: bool) -> HttpResponse:
    user = cast(User, request.user)
    try:
        address_changes.change_address(user, email, confirmed=confirmed)
    except Refusal as refusal:
        messages.error(request, refusal.message)
    else:
        # This browser alone stays signed in.
        update_session_auth_hash(request, user)
        messages.success(request, f"Your address is now {email}.")
    return redirect("profile")


@login_required
@require_POST
def cancel_email_change(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    address_changes.cancel_change(user)
    messages.success(request, f"Your address stays {user.email}.")
    return redirect("profile")


@login_required
def change_password(request: HttpRequest) -> HttpResponse:
    if not cast(User, request.user).has_usable_password():
        return redirect("account_reset_password")
    return cast(HttpResponse, PasswordChangeView.as_view(success_url=reverse_lazy("profile"))(request))


def reset_requested(request: HttpRequest) -> HttpResponse:
    view = PasswordResetDoneView.as_view(extra_context={"mail_is_sent": settings.EMAIL_CONFIGURED})
    return cast(HttpResponse, view(request))
