"""What the editor completes after a slash or an at sign."""

from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from campaigns.access import visible_personas
from campaigns.models import Member
from campaigns.packs import pack_of
from pages.common import member_view
from rulebook.names import quoted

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
    pack = pack_of(member.campaign)
    commands = dict(FOR_ALL)
    if member.plays:
        commands = {move.id: move.name for move in pack.moves if move.listed and move.by != "server"} | commands
        commands |= FOR_PLAYERS
    if member.is_gm:
        commands |= FOR_GMS | ({"battle": "Start, tick or end the battle clock"} if pack.battle else {})
    personas = visible_personas(member).filter(retired_at=None).order_by("name").values_list("name", "owner__name")
    seats = member.campaign.members.filter(left_at=None).order_by("seat")
    names = {"GM": ""} | {one.name: one.get_role_display() for one in seats}
    names = {name: player or "" for name, player in personas} | names
    return JsonResponse(
        {
            "/": [{"text": f"/{word}", "hint": hint} for word, hint in commands.items()],
            "@": [{"text": f"@{quoted(name)}", "hint": hint} for name, hint in names.items()],
        }
    )
