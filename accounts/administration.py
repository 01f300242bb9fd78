"""The administrator's list of accounts. Nothing here knows of campaigns."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts.models import User
from rulebook.errors import Refusal

View = Callable[..., HttpResponse]

_ACCOUNTS_A_PAGE = 50
_MOST_SEARCH_LENGTH = 254


def check_site_keeps_an_admin(leaving: User) -> None:
    others = User.objects.exclude(pk=leaving.pk)
    if not leaving.is_admin or not others.exists():
        return
    if not others.filter(is_admin=True, is_active=True).exists():
        raise Refusal("You are the site’s only administrator. First name another, with “postapoc make-admin”.")


def admin_view(view: View) -> View:
    @wraps(view)
    def wrapper(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if not (request.user.is_authenticated and request.user.is_admin):
            raise Http404
        return view(request, **kwargs)

    return login_required(wrapper)


@admin_view
def site_accounts(request: HttpRequest) -> HttpResponse:
    # PostgreSQL refuses a NUL in text.
    words = request.GET.get("q", "").replace("\0", "").strip()[:_MOST_SEARCH_LENGTH]
    users = User.objects.filter(Q(email__icontains=words) | Q(name__icontains=words)).order_by("-joined_at", "pk")
    page = Paginator(users, _ACCOUNTS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "account/site_accounts.html", {"page": page, "words": words})


@admin_view
@require_POST
def site_account(request: HttpRequest, user_id: int) -> HttpResponse:
    user = get_object_or_404(User, pk=user_id)
    action = request.POST.get("action")
    if action not in ("suspend", "restore"):
        messages.error(request, "Choose whether to suspend the account or to restore it.")
    elif user == request.user:
        messages.error(request, "You can’t suspend your own account.")
    else:
        user.is_active = action == "restore"
        user.save(update_fields=["is_active"])
        if user.is_active:
            messages.success(request, f"{user.name} can sign in again.")
        else:
            user.sign_out_everywhere()
            messages.success(request, f"{user.name} is suspended.")
    return redirect("site_accounts")
