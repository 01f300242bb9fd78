"""Starting a campaign, its settings, and deleting it."""

from dataclasses import fields
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns import deletion
from campaigns.events import acting
from campaigns.models import Member
from campaigns.settings import Settings, change_settings
from characters.sheet_views import table_for
from pages.campaign.current_user import signed_in
from pages.campaign.forms import DeleteForm, SettingsForm
from pages.common import gm_view, refusals_on
from play.sheets import edit_sheet


def _settings_form(member: Member, data: Any = None) -> SettingsForm:
    campaign = member.campaign
    rules = table_for(member).rules
    initial = {field.name: getattr(campaign, field.name) for field in fields(Settings)}
    return SettingsForm(
        data,
        initial=initial | {"optional_rules": [rule.key for rule in rules if rule.on]},
        rules=[(rule.key, rule.label) for rule in rules],
        begun=campaign.sessions.exists(),
    )


def _settings_page(request: HttpRequest, member: Member, form: SettingsForm, delete: DeleteForm) -> HttpResponse:
    context = {"member": member, "form": form, "delete_form": delete}
    return render(request, "campaign/settings.html", context, status=422 if form.errors or delete.errors else 200)


def _save(member: Member, form: SettingsForm) -> None:
    given = dict(form.cleaned_data)
    switched_on = given.pop("optional_rules")
    with acting(member):
        change_settings(member=member, settings=Settings(**given))
        edits = {rule.key: "yes" if rule.key in switched_on else "no" for rule in table_for(member).rules}
        edit_sheet(member=member, character_id=None, edits=edits)


@gm_view
def settings(request: HttpRequest, member: Member) -> HttpResponse:
    form = _settings_form(member, request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_on(form):
            _save(member, form)
            messages.success(request, "The settings are saved.")
            return redirect("campaign_settings", member.campaign_id)
    return _settings_page(request, member, form, DeleteForm(auto_id="delete_%s"))


@gm_view
@require_POST
def delete(request: HttpRequest, member: Member) -> HttpResponse:
    form = DeleteForm(request.POST, auto_id="delete_%s")
    if form.is_valid():
        with refusals_on(form):
            deletion.delete_campaign(member=member, name=form.cleaned_data["name"])
            messages.success(request, f"{member.campaign.name} is deleted.")
            return redirect("campaigns_deleted")
    return _settings_page(request, member, _settings_form(member), form)


@login_required
@require_safe
def deleted(request: HttpRequest) -> HttpResponse:
    found = [(campaign, deletion.purge_date(campaign)) for campaign in deletion.restorable(signed_in(request))]
    return render(request, "campaign/deleted.html", {"deleted": found})


@login_required
@require_POST
def restore(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = deletion.restore_campaign(user=signed_in(request), campaign_id=campaign_id)
    messages.success(request, f"{campaign.name} is back, as it was.")
    return redirect("campaign", campaign.pk)
