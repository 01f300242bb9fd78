"""Writing a scene's next post from the desk. It shares its draft with the scene's own composer."""

import secrets
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse

from campaigns import form_text
from campaigns.models import Member
from campaigns.packs import pack_of
from characters.access import access_character, visible_characters
from characters.models import Character
from characters.threats import threats_by_scene, with_their_scenes
from moves.access import prompts_of
from moves.models import Prompt
from moves.prompt_views import PromptView, prompt_views
from pages.common import gm_view, go_to, ids_in, is_htmx, number_in, take_unsent
from pages.desk.queue import with_cards
from pages.scene.composer import base_in, submission_key, typed_answers_in
from pages.scene.drafts import save_from_script
from play.crossed_posts import PostedMeanwhile
from play.previews import GivesAway
from play.submissions import DeskResult, SentPost, submit_from_desk
from play.turns import answered_by_a_post
from rulebook.commands.buttons import ButtonCommand, Mention
from rulebook.engine.effects import MAKE_A_MOVE
from rulebook.errors import Refusal
from threads.access import access_thread, speaking_personas, why_not_post
from threads.drafts import get_draft, version_of, with_unsent
from threads.live import make_cursor
from threads.models import Thread

MOST_TICKS = 50
LONGEST_KEY = 64
LONGEST_OFFER = 3000


@gm_view
def reply(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    thread = access_thread(member, thread_id)
    if request.method != "POST":
        return _form(request, member, thread, _starting_values(request, member, thread))
    sent = _read_form(request.POST)
    if "draft" in request.GET or "draft" in request.POST:
        return save_from_script(member, thread, sent)
    try:
        result = submit_from_desk(member=member, thread=thread, sent=sent, button=_offered_move(member, request.POST))
    except PostedMeanwhile as meanwhile:
        values = _values_of(sent)
        values["cursor"] = meanwhile.cursor
        values["news"] = with_cards(member, {post.pk for post in meanwhile.crossed}, [])
        return _form(request, member, thread, values, status=422)
    except Refusal as refusal:
        values = _values_of(sent)
        values["problem"] = refusal.message
        values["gives_away"] = isinstance(refusal, GivesAway)
        return _form(request, member, thread, values, status=422)
    if result == DeskResult.POSTED:
        messages.success(request, f"Posted in {thread.title}.")
    elif result == DeskResult.PAUSED:
        messages.success(request, f"{thread.title} is paused.")
    return go_to(request, reverse("dashboard", args=[member.campaign_id]))


def _starting_values(request: HttpRequest, member: Member, thread: Thread) -> dict[str, Any]:
    text = take_unsent(request, request.path)
    persona_id = None
    base = []
    if draft := get_draft(member, thread):
        text = with_unsent(draft.text, text)
        persona_id = draft.persona_id
        base = [version_of(draft.text)]
    return {
        "text": text,
        "persona_id": persona_id,
        "base": base,
        "key": secrets.token_hex(16),
        "cursor": request.GET.get("since") or make_cursor(member),
    }


def _read_form(form: QueryDict) -> SentPost:
    token = form.get("key", "")[:LONGEST_KEY] or secrets.token_hex(16)
    return SentPost(
        text=form.get("text", ""),
        persona_id=number_in(form.get("persona")),
        key=submission_key(token, form.get("text", "")),
        base=base_in(form),
        typed_answers=typed_answers_in(form),
        seen=form.get("since", ""),
        answers=ids_in(form, "answers", most=MOST_TICKS),
        up_next=ids_in(form, "up_next", most=MOST_TICKS),
        told="told" in form,
        advances=_advances_in(form),
    )


def _advances_in(form: QueryDict) -> dict[int, int]:
    """Each is sent as a threat's id and the segment to fill, such as "12-3"."""
    advances = {}
    for value in form.getlist("advance")[:MOST_TICKS]:
        threat, _, segment = value.partition("-")
        if (threat_id := number_in(threat)) and (filled := number_in(segment)):
            advances[threat_id] = filled
    return advances


def _offered_move(member: Member, form: QueryDict) -> ButtonCommand | None:
    """The command that offers one of a threat's own moves, if the GM chose one."""
    line = form_text.line(form.get("offer", ""), field="text", most=LONGEST_OFFER)
    if not line:
        return None
    if character_id := number_in(form.get("offer_to")):
        character = access_character(member, character_id)
        return ButtonCommand(["/custom", Mention(character.key, character.name), line])
    return ButtonCommand(["/custom", line])


def _values_of(sent: SentPost) -> dict[str, Any]:
    return {
        "text": sent.text,
        "persona_id": sent.persona_id,
        "key": sent.key,
        "base": sent.base or (),
        "cursor": sent.seen,
        "answers": sent.answers,
        "up_next": sent.up_next,
        "advances": sent.advances,
    }


def _form(
    request: HttpRequest, member: Member, thread: Thread, values: dict[str, Any], status: int = 200
) -> HttpResponse:
    prompts = prompts_of([member]).filter(thread=thread)[:MOST_TICKS]
    owed = [prompt for prompt in prompts if answered_by_a_post(prompt)]
    characters = list(visible_characters(member).defer("fields"))
    misses = [prompt.pk for prompt in owed if prompt.topic == MAKE_A_MOVE]
    scene_threats = threats_by_scene(member, with_their_scenes(member, [thread.pk]))[thread.pk]
    context = {
        "scene_threats": scene_threats,
        "custom_moves": [move for threat in scene_threats for move in threat.custom_moves],
        "offer": request.POST.get("offer"),
        "offer_to": number_in(request.POST.get("offer_to")),
        "game_master": pack_of(member.campaign).gm,
        "has_a_miss": bool(misses),
        "member": member,
        "thread": thread,
        "why_not": why_not_post(member, thread),
        "personas": speaking_personas(member),
        "ticks": _with_roller_names(member, owed, characters),
        # These are ticked to begin with.
        "answers": misses,
        "party": [character for character in characters if _can_be_up_next(character, member, thread)],
    }
    template = "desk/reply.html#form" if is_htmx(request) else "desk/reply.html"
    return render(request, template, context | values, status=status)


def _with_roller_names(member: Member, owed: list[Prompt], characters: list[Character]) -> list[tuple[PromptView, str]]:
    """Each prompt, with the name of the character whose roll it came from, or "" if there is none."""
    name_by_id = {character.pk: character.name for character in characters}
    roller_names = {}
    for prompt in owed:
        if prompt.roll and prompt.roll.character_id in name_by_id:
            roller_names[prompt.pk] = name_by_id[prompt.roll.character_id]
    return [(view, roller_names.get(view.id, "")) for view in prompt_views(member, owed)]


def _can_be_up_next(character: Character, gm: Member, thread: Thread) -> bool:
    if not (character.is_pc and character.persona and character.persona.in_play):
        return False
    player = character.persona.owner
    if player is None or player.user_id is None or player == gm:
        return False
    return player.hears(thread.place.audience)
