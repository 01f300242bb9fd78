"""Making a character a step at a time. Each step shows a part of one form, and what it is sent is kept in a draft."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns.models import Member
from campaigns.packs import pack_of
from characters.models import Character
from pages.campaign.character_form import CharacterForm
from pages.campaign.character_steps import NAME, READY, STEPS
from pages.campaign.walk_state import Walk, as_drawn, untouched, with_suggestion
from pages.common import is_htmx, member_view, number_in, refusals_as_messages, refusals_on, viewing_as
from play import character_drafts
from play.characters import check_name
from play.models import CharacterDraft
from play.playbook_offers import MOST_WAITING, own_offers

# What a step's form sends besides its answers.
_CONTROLS = ("csrfmiddlewaretoken", "key", "playbook", "go", "suggest", "drawn")
_LONGEST_KEY = 32


@member_view
@require_POST
def character_start(request: HttpRequest, member: Member) -> HttpResponse:
    """Choose a playbook, or start over."""
    if not member.plays:
        raise Http404
    seat = number_in(request.POST.get("seat"))
    if "over" in request.POST:
        character_drafts.start_over(member=member)
    else:
        with refusals_as_messages(request):
            character_drafts.choose_playbook(member=member, playbook=request.POST.get("playbook", ""), seat=seat)
            return redirect("character_step", member.campaign_id, NAME)
    return redirect(reverse("character_new", args=[member.campaign_id], query={"seat": seat} if seat else None))


@never_cache
@member_view
def character_step(request: HttpRequest, member: Member, step: str) -> HttpResponse:
    if not member.plays or step not in STEPS:
        raise Http404
    if request.method == "POST":
        return _take_step(request, member, step)
    walk = _walk_of(request, member)
    if walk is None:
        return redirect("character_new", member.campaign_id)
    if step not in walk.steps:
        return redirect("character_step", member.campaign_id, walk.after(step))
    return _page(request, walk, step, walk.form)


def _walk_of(request: HttpRequest, member: Member) -> Walk | None:
    """None if a playbook must be chosen first."""
    pack = pack_of(member.campaign)
    draft = None if viewing_as(request) else character_drafts.unfinished(member)
    if not pack.playbooks:
        draft = draft or CharacterDraft(member=member)
        draft.playbook = ""
    if draft is None or draft.playbook not in ("", *pack.playbook):
        return None
    return Walk(member, draft, number_in(request.GET.get("seat")))


def _take_step(request: HttpRequest, member: Member, step: str) -> HttpResponse:
    sent = request.POST
    key = _storable(sent.get("key", ""))[:_LONGEST_KEY]
    playbook = _storable(sent.get("playbook", ""))
    answers, suggested_for = with_suggestion(_answers_in(sent), _storable(sent.get("suggest", "")))
    is_saved = False
    with refusals_as_messages(request):
        character_drafts.save_step(
            member=member,
            key=key,
            playbook=playbook,
            step=step,
            answers=answers,
            untouched=untouched(answers, sent.getlist("drawn")),
        )
        is_saved = True
    if is_htmx(request):
        # The page saves by itself while someone types.
        return HttpResponse(status=204 if is_saved else 413)
    if character := character_drafts.made_from(member, key):
        return to_the_sheet(request, character)
    walk = _walk_of(request, member)
    if walk is None or sent.get("go") == "playbook":
        return redirect("character_new", member.campaign_id)
    if suggested_for or not is_saved:
        return redirect(f"{request.path}#id_{suggested_for}")
    if playbook != walk.draft.playbook:
        messages.info(request, "You have chosen another playbook since that page was opened. This is where it goes on.")
        return _go_to(walk, NAME)
    if sent.get("go") in STEPS:
        return _go_to(walk, sent["go"])
    if step == READY:
        return _make(request, walk, key)
    return _check_and_go_on(request, walk, step)


def _storable(text: str) -> str:
    return text.replace("\0", "")


def _answers_in(sent: QueryDict) -> dict[str, list[str]]:
    answers = {}
    for name, values in sent.lists():
        if name not in _CONTROLS:
            answers[_storable(name)] = [_storable(value) for value in values]
    return answers


def _go_to(walk: Walk, step: str) -> HttpResponse:
    character_drafts.go_on_at(member=walk.member, step=step)
    return redirect("character_step", walk.member.campaign_id, step)


def _check_and_go_on(request: HttpRequest, walk: Walk, step: str) -> HttpResponse:
    form = walk.checked_form()
    if step == NAME and "name" not in form.errors:
        with refusals_on(form):
            check_name(walk.member, form.cleaned_data["name"])
    if step in form.steps_with_errors:
        return _page(request, walk, step, form)
    return _go_to(walk, walk.after(step))


def _make(request: HttpRequest, walk: Walk, key: str) -> HttpResponse:
    form = walk.checked_form()
    if form.is_valid():
        with refusals_on(form):
            return to_the_sheet(request, character_drafts.finish(member=walk.member, key=key, make=form.save))
    return _page(request, walk, next(iter(form.steps_with_errors), READY), form)


def to_the_sheet(request: HttpRequest, character: Character) -> HttpResponse:
    ready = '{} is ready to play. <a href="{}">See where the story stands</a>.'
    welcome = reverse("campaign_welcome", args=[character.campaign_id])
    messages.success(request, format_html(ready, character.name, welcome))
    return redirect("sheet", character.campaign_id, character.pk)


def _page(request: HttpRequest, walk: Walk, step: str, form: CharacterForm) -> HttpResponse:
    context = {
        "member": walk.member,
        "walk": walk,
        "form": form,
        "step": step,
        "drawn": as_drawn(form, step),
        "title": STEPS[step],
        "steps": [(name, STEPS[name]) for name in walk.steps],
        "back": walk.before(step),
        "next_title": STEPS[walk.after(step)],
        "offers": own_offers(walk.member)[:MOST_WAITING],
    }
    return render(request, "campaign/making/step.html", context, status=422 if form.is_bound else 200)
