"""Deleting one's account."""

from typing import cast

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.administration import check_site_keeps_an_admin
from accounts.forms import PasswordCheckForm
from accounts.models import User
from pages.common import refusals_on
from play.members import forget_user


@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = PasswordCheckForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_on(form):
            with transaction.atomic():
                check_site_keeps_an_admin(user)
                forget_user(user)
                user.delete()
            logout(request)
            messages.success(request, "Your account is deleted.")
            return redirect("account_login")
    return render(request, "account/delete.html", {"form": form})
