"""Deleting one's account."""

from typing import cast

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.forms import PasswordCheckForm
from accounts.models import User
from pages.common import refusals_on, sent_data
from play.deletion import delete_user


@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = PasswordCheckForm(user, sent_data(request))
    if form.is_valid():
        with refusals_on(form):
            delete_user(user)
            logout(request)
            messages.success(request, "Your account is deleted.")
            return redirect("account_login")
    return render(request, "account/delete.html", {"form": form})
