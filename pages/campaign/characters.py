"""Making a character, and changing their name, portrait or player."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.limits import spend
from campaigns import seats
from campaigns.models import Member, Persona
from campaigns.packs import pack_of
from characters.access import access_character, can_edit
from pages.campaign.character_form import CharacterForm
from pages.campaign.forms import PersonaForm
from pages.campaign.reference.moves import move_entry
from pages.campaign.sheet_text import gear_line
from pages.common import gm_view, member_view, number_in, refusals_as_messages, refusals_on
from play import personas
from rulebook import names
from rulebook.errors import Refusal
from threads.pictures import set_portrait


@member_view
def character_new(request: HttpRequest, member: Member) -> HttpResponse:
    if not member.plays:
        raise Http404
    pack, chosen = pack_of(member.campaign), request.GET.get("playbook")
    if pack.playbooks and chosen not in ("", *pack.playbook):
        playbooks = [(book, [pack.move[move].name for move in book.moves]) for book in pack.playbooks]
        return render(request, "campaign/playbooks.html", {"member": member, "playbooks": playbooks})
    playbook = pack.playbook.get(chosen or "")
    data = request.POST if request.method == "POST" else None
    form = CharacterForm(data, member, playbook, number_in(request.GET.get("seat")))
    if form.is_valid():
        with refusals_on(form):
            character = form.save()
            messages.success(request, f"{character.name} is ready to play.")
            return redirect("sheet", member.campaign_id, character.pk)
    context = {
        "member": member,
        "form": form,
        "has_playbooks": bool(pack.playbooks),
        "given_gear": names.join(gear_line(pack, gear) for gear in playbook.gear) if playbook else "",
        "given_moves": [move_entry(pack, pack.move[move]) for move in playbook.moves] if playbook else [],
    }
    return render(request, "campaign/character_new.html", context, status=422 if form.errors else 200)


@member_view
def character_edit(request: HttpRequest, member: Member, character_id: int) -> HttpResponse:
    character = access_character(member, character_id)
    persona = character.persona
    if persona is None or not can_edit(member, character):
        raise Http404
    initial = {"name": persona.name, "colour": persona.colour, "languages": ", ".join(persona.languages)}
    form = PersonaForm(request.POST, request.FILES) if request.method == "POST" else PersonaForm(initial=initial)
    if form.is_valid():
        with refusals_on(form):
            _save(request, member, persona, form)
            return redirect("sheet", member.campaign_id, character_id)
    context = {
        "member": member,
        "character": character,
        "persona": persona,
        "form": form,
        "seats": [seat for seat in seats.seated(member.campaign) if seat.plays],
    }
    return render(request, "campaign/character_edit.html", context, status=422 if form.errors else 200)


def _save(request: HttpRequest, member: Member, persona: Persona, form: PersonaForm) -> None:
    given = form.cleaned_data
    languages = given["languages"] if member.is_gm else None
    personas.describe(
        member=member,
        character_id=persona.character.pk,
        name=given["name"],
        colour=given["colour"],
        languages=languages,
    )
    # Outside the campaign's lock, since redrawing a picture takes a while.
    if given["portrait"]:
        spend("upload", request.user)
    if given["portrait"] or given["no_portrait"]:
        set_portrait(member, persona, given["portrait"])


@gm_view
@require_POST
def hand_on(request: HttpRequest, member: Member, character_id: int) -> HttpResponse:
    access_character(member, character_id)
    with refusals_as_messages(request):
        seat = number_in(request.POST.get("seat"))
        if seat is None and request.POST.get("seat") != "gm":
            raise Refusal("Choose who is to play the character.")
        persona = personas.hand_on(member=member, character_id=character_id, seat=seat)
        messages.success(request, f"{persona.name} is now played by {persona.owner or 'the GM'}.")
    return redirect("sheet", member.campaign_id, character_id)


@member_view
@require_POST
def retire(request: HttpRequest, member: Member, character_id: int) -> HttpResponse:
    persona = personas.retire(member=member, character_id=character_id, retired=request.POST.get("retired") == "yes")
    messages.success(request, f"{persona.name} {'has retired' if persona.retired_at else 'is in play'}.")
    return redirect("sheet", member.campaign_id, character_id)
