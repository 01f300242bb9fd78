"""A campaign's house rules: editing them, switching to a version, and a move for one character."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.models import Member
from campaigns.packs import builtin_packs, builtin_version, pack_by_digest, pack_of
from characters.access import visible_characters
from pages.campaign.current_user import signed_in
from pages.common import gm_view, refusals_as_messages, refusals_on
from pages.pack_editor import labels
from pages.pack_editor.move_form import MoveForm
from pages.pack_editor.packs import access_shelved
from play.pack_drafts import draft_from
from play.pack_versions import own_packs
from play.packs import give_custom_move, preview_switch, switch_pack
from rulebook.errors import Refusal
from rulebook.format.pack_files import pack_data
from rulebook.names import fold


@gm_view
def house_rules(request: HttpRequest, member: Member) -> HttpResponse:
    user, version = signed_in(request), member.campaign.pack_version
    if request.method == "POST":
        with refusals_as_messages(request):
            return redirect("pack_draft", draft_from(user, version, member.campaign).pk)
    own = [each for each in own_packs(user) if each.pk != version.pk]
    newer = next((each for each in own if version.owner_id == user.pk and each.slug == version.slug), None)
    builtin = [pack for pack in builtin_packs() if pack != pack_of(member.campaign)]
    page = {"member": member, "version": version, "newer": newer, "own": own, "builtin": builtin}
    return render(request, "pack_editor/campaign.html", page)


@gm_view
def switch(request: HttpRequest, member: Member) -> HttpResponse:
    ref = request.GET.get("to", "")
    if not ref:
        return redirect("campaign_pack", member.campaign_id)
    version = access_shelved(request, ref).version or builtin_version(ref)
    if request.method == "POST":
        with refusals_as_messages(request):
            switch_pack(member=member, version=version, consent=request.POST.get("consent", ""))
            messages.success(request, f"The campaign now plays {version}.")
            return redirect("campaign_pack", member.campaign_id)
    old, new = pack_of(member.campaign), pack_by_digest(version.digest)
    moves = {
        "New moves": [move.name for move in new.moves if move.id not in old.move],
        "Changed moves": [
            m.name for m in new.moves if m.id in old.move and m.model_dump() != old.move[m.id].model_dump()
        ],
        "Moves that go": [move.name for move in old.moves if move.id not in new.move],
    }
    before, after = old.model_dump(exclude={"id", "moves"}), new.model_dump(exclude={"id", "moves"})
    changes = moves | {"Other changes": [labels.label("Pack", key) for key in after if after[key] != before[key]]}
    preview = preview_switch(member, version)
    losses = _by_sheet(preview.carried.losses)
    page = {"member": member, "version": version, "switch": preview, "changes": changes, "losses": losses}
    return render(request, "pack_editor/switch.html", page)


def _by_sheet(losses: list[str]) -> list[str]:
    """One line for all that a sheet loses outright. A number that only changes keeps its own."""
    lost: dict[str, list[str]] = {}
    for loss in losses:
        whose, loses, what = loss.partition(": loses ")
        lost.setdefault(whose + loses, []).append(what)
    return [start + ", ".join(things) for start, things in lost.items()]


@gm_view
def custom_move(request: HttpRequest, member: Member) -> HttpResponse:
    pack, digest = pack_of(member.campaign), member.campaign.pack_digest
    posted = request.POST if request.method == "POST" else None
    form = MoveForm(pack, None, posted, initial={"character": request.GET.get("character")})
    cast = sorted(visible_characters(member).filter(persona__retired_at=None), key=lambda one: not one.is_pc)
    choices = [(one.pk, one.name) for one in cast]
    form.fields["character"] = forms.TypedChoiceField(label="For", choices=choices, coerce=int)
    if form.is_valid():
        with refusals_on(form):
            if fold(form.cleaned_data["name"]) in (fold(move.name) for move in pack.moves):
                raise Refusal("The rules have a move with that name. Give this one another.", field="name")
            move, data = form.applied(pack_data(pack))
            character_id = form.cleaned_data["character"]
            give_custom_move(member=member, character_id=character_id, data=data, move=move, digest=digest)
            messages.success(request, f"{dict(choices)[character_id]} now has {move['name']}.")
            return redirect("campaign_pack", member.campaign_id)
    return render(request, "pack_editor/custom_move.html", {"member": member, "form": form, "cast": cast})
