"""Copying an NPC, and the names that are suggested for a new one."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.models import Member
from pages.common import gm_view, refusals_on, sent_data, status_for
from play import npcs


class CopyForm(forms.Form):
    name = forms.CharField(max_length=80, widget=forms.TextInput({"list": "npc-names", "autocomplete": "off"}))


@gm_view
def copy(request: HttpRequest, member: Member, character_id: int) -> HttpResponse:
    original = npcs.access_original(member, character_id)
    form = CopyForm(sent_data(request), initial={"name": npcs.next_name_after(member, original.name)})
    if form.is_valid():
        with refusals_on(form):
            made = npcs.copy_character(member=member, character_id=character_id, name=form.cleaned_data["name"])
            messages.success(request, f"{made.name} is in the cast.")
            return redirect("sheet", member.campaign_id, made.pk)
    context = {"member": member, "form": form, "original": original, "names": npcs.suggested_names(member)}
    return render(request, "campaign/character_copy.html", context, status=status_for(form))


@gm_view
@require_safe
def names(request: HttpRequest, member: Member) -> HttpResponse:
    """The options of a datalist. They are fetched when wanted, so that the page around them makes no query for them."""
    return render(request, "campaign/_npc_names.html", {"names": npcs.suggested_names(member)})
