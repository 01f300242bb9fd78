"""What static/js/push.js asks of the site."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from notifications.forms import SubscriptionForm
from notifications.push.devices import add_device
from notifications.push.service import site_key


@login_required
@require_safe
def offer(request: HttpRequest) -> HttpResponse:
    """The panel that switches pushes on. The script shows the part of it that fits the browser."""
    return render(request, "app/_push_switch.html", {"key": site_key().for_browsers})


@login_required
@require_POST
def subscribe(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    form = SubscriptionForm(request.POST)
    if not form.is_valid():
        reason = form.errors.get("endpoint", ["This browser gave keys that can’t be used."])[0]
        return HttpResponse(reason, status=422, content_type="text/plain; charset=utf-8")
    add_device(request, request.user, **form.cleaned_data)
    return HttpResponse(status=204)
