"""The pages for the first account, and for changing a profile, an address or a password."""

from typing import cast

from allauth.account.models import EmailAddress
from allauth.account.views import PasswordChangeView, PasswordResetDoneView
from allauth.decorators import rate_limit
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy

from accounts.forms import EmailForm, ProfileForm
from accounts.models import User
from accounts.signup import FIRST, is_first_account_token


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
            user.memberships.update(name=user.name)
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
    if settings.EMAIL_CONFIGURED:
        EmailAddress.objects.filter(user=user).exclude(email=user.email).delete()
        EmailAddress.objects.create(user=user, email=email).send_confirmation(request)
        messages.success(request, f"Open the link that is on its way to {email}. Until then your address stays.")
    else:
        with transaction.atomic():
            EmailAddress.objects.filter(user=user).delete()
            EmailAddress.objects.create(user=user, email=email).set_as_primary()
        messages.success(request, f"Your address is now {email}.")
    return redirect("profile")


@login_required
def change_password(request: HttpRequest) -> HttpResponse:
    if not cast(User, request.user).has_usable_password():
        return redirect("account_reset_password")
    return cast(HttpResponse, PasswordChangeView.as_view(success_url=reverse_lazy("profile"))(request))


def reset_requested(request: HttpRequest) -> HttpResponse:
    view = PasswordResetDoneView.as_view(extra_context={"mail_is_sent": settings.EMAIL_CONFIGURED})
    return cast(HttpResponse, view(request))
