"""The notification settings, the link that stops a campaign's mail, and starting again after a bounce."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Exists, OuterRef
from django.forms.models import model_to_dict
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST

from accounts.models import User
from campaigns.access import access_campaign
from campaigns.models import Member
from notifications import addresses, alerts, links, preferences
from notifications.channels import discord
from notifications.forms import AlertForm, PreferenceForm, WebhookForm
from notifications.models import Webhook
from notifications.push.devices import devices_of

_RESUMED = "Mail will be sent to you again."


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def alert_settings(request: HttpRequest) -> HttpResponse:
    return _settings_page(request, {})


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def mail_settings(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The same page, with one campaign's mail unfolded."""
    member = access_campaign(request.user, campaign_id)
    if member.user is None:
        raise Http404
    action = ""
    if request.method == "POST":
        action = request.POST.get("do", "save")
    saved = model_to_dict(preferences.preference_of(member))
    form = PreferenceForm(request.POST if action == "save" else None, initial=saved)
    form.fields["hour"].help_text = f"In your profile’s time zone, {preferences.zone_of(member)}."
    webhook_form = WebhookForm(request.POST if action == "connect" else None)
    confirmation = _act(member, action, address=member.user.email, form=form, webhook_form=webhook_form)
    if confirmation:
        messages.success(request, confirmation)
        return redirect("mail_settings", campaign_id)
    webhook = None
    if member.is_gm:
        webhook = Webhook.objects.filter(campaign_id=campaign_id).first()
    context = {
        "member": member,
        "form": form,
        "webhook_form": webhook_form,
        "webhook": webhook,
        "takes_replies": bool(settings.REPLY_ADDRESS) and member.plays,
    }
    return _settings_page(request, context)


def _settings_page(request: HttpRequest, of_one_campaign: dict[str, Any]) -> HttpResponse:
    """What belongs to the person and not to a campaign: their devices, quiet hours and Discord id."""
    assert isinstance(request.user, User)
    user_id = request.user.pk
    devices = devices_of([user_id])
    is_saving = request.POST.get("do") == "alerts"
    alert_form = AlertForm(request.POST if is_saving else None, instance=alerts.alert_settings_of(user_id))
    if alert_form.is_valid():
        alerts.save_alert_settings(alert_form.instance)
        messages.success(request, "Your choices are saved.")
        return redirect(request.path)
    for device in devices:
        if request.POST.get("device") == str(device.pk):
            device.delete()
            messages.success(request, f"{device.name} gets no more pushes.")
            return redirect(request.path)
    seats = preferences.reachable().filter(user_id=user_id).order_by("campaign__name", "pk")
    has_webhook = Exists(Webhook.objects.filter(campaign=OuterRef("campaign"), broken=False))
    context = {
        "alert_form": alert_form,
        "devices": devices,
        "this_device": next((one for one in devices if one.session_key == request.session.session_key), None),
        "seats": [(seat, preferences.preference_of(seat)) for seat in seats.annotate(has_webhook=has_webhook)],
        "can_send": settings.EMAIL_CONFIGURED,
    }
    return render(request, "mail/settings.html", context | of_one_campaign)


def _act(member: Member, action: str, *, address: str, form: PreferenceForm, webhook_form: WebhookForm) -> str:
    """Do what the button asked, and say so. Returns "" if nothing was done."""
    if action in ("connect", "disconnect") and not member.is_gm:
        raise Http404
    if form.is_valid():
        preferences.set_preference(member, **form.cleaned_data)
        return "Your mail settings are saved."
    if webhook_form.is_valid():
        discord.connect(member, webhook_form.cleaned_data["url"])
        return "New posts will be copied to Discord."
    if action == "disconnect":
        discord.disconnect(member)
        return "Discord is disconnected."
    if action == "revive":
        addresses.revive(address)
        return _RESUMED
    return ""


@login_required
@require_POST
def resume(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    addresses.revive(request.user.email)
    messages.success(request, _RESUMED)
    return redirect("home")


# A mail provider posts here for its user, with no cookie (RFC 8058). The signature in the address is the proof.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def stop(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link only asks, since mail scanners open every link."""
    member = links.read_stop_link(token)
    stopped = request.method == "POST"
    if stopped:
        preferences.stop_mail(member)
    return render(request, "mail/stop.html", {"stopped": stopped, "campaign_id": member.campaign_id})
