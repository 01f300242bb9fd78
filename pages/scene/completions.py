"""What the editor completes after a slash, an at sign or two brackets."""

from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from campaigns.access import visible_personas
from campaigns.models import Member
from campaigns.packs import pack_of
from characters.access import visible_characters
from pages.common import member_view
from play.picker import moves_on
from rulebook.commands.lines import ask_word
from rulebook.names import quoted
from threads.markup.page_links import markup_for
from threads.models import PageGroup
from threads.world.access import visible_pages

FOR_ALL = {
    "roll": "Roll any dice",
    "gmroll": "Roll in secret",
    "me": "Say what you do",
    "ooc": "Speak out of character",
    "w": "Whisper to someone",
}
FOR_PLAYERS = {
    "choose": "Pick from a list that you owe",
    "answer": "Answer a question",
    "spend": "Spend hold",
    "harm": "Inflict harm",
    "heal": "Heal someone",
    "set": "Change a sheet",
    "pass": "Nothing to add",
    "away": "Say until when",
}
FOR_GMS = {
    "call": "Call for a move",
    "custom": "Write a one-off move",
    "undo": "Void the latest roll",
    "session": "Start or end one",
}


@member_view
@require_safe
def words(request: HttpRequest, member: Member) -> JsonResponse:
    commands = [{"text": f"/{word}", "hint": hint} for word, hint in _command_hints(member).items()]
    names = [{"text": f"@{quoted(name)}", "hint": hint} for name, hint in _name_hints(member).items()]
    return JsonResponse({"/": commands, "@": names, "[[": _page_links(member)})


def _page_links(member: Member) -> list[dict[str, str]]:
    pages = (
        visible_pages(member)
        .order_by("key", "token")
        .values_list("name", "group", "thread__place__audience", "persona__hidden")
    )
    links = []
    for name, group, audience, is_unknown in pages:
        hint = PageGroup(group).label
        if member.is_gm and (audience or is_unknown):
            hint += ", hidden"
        links.append({"text": markup_for(name), "name": name, "hint": hint})
    return links


def _command_hints(member: Member) -> dict[str, str]:
    """Each word that the member can type after a slash, with what it does."""
    pack = pack_of(member.campaign)
    hints = {}
    if member.plays:
        own_moves = _own_moves(member)
        for move in pack.moves:
            if move.listed and move.by != "server" and (move.basic or move.id in own_moves):
                hints[move.id] = move.name
    hints.update(FOR_ALL)
    if member.plays:
        hints.update(FOR_PLAYERS)
        hints[ask_word(pack)] = "Put a question to someone"
        if "harm" in pack.without:
            del hints["harm"], hints["heal"]
    if member.is_gm:
        hints.update(FOR_GMS)
        if pack.battle:
            hints["battle"] = "Start, tick or end the battle clock"
    return hints


def _own_moves(member: Member) -> frozenset[str]:
    """Those of the member's characters. A GM can act for anyone."""
    characters = visible_characters(member).filter(persona__retired_at=None)
    if not member.is_gm:
        characters = characters.filter(persona__owner=member)
    return moves_on(characters.values_list("fields", flat=True))


def _name_hints(member: Member) -> dict[str, str]:
    """Each name that the member can mention: a persona with its player, or a member with their role."""
    hints = {}
    personas = visible_personas(member).filter(retired_at=None).order_by("name")
    for name, player in personas.values_list("name", "owner__name"):
        hints[name] = player or ""
    pack = pack_of(member.campaign)
    hints.setdefault(pack.gm.name, "")
    hints["GM"] = ""
    for seat in member.campaign.members.filter(left_at=None).order_by("seat"):
        hints[seat.name] = pack.worded(seat.get_role_display())
    return hints
