"""The page that shows and searches the rules reference. It draws only the chapter that is asked for."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.models import Member
from characters.access import plays
from characters.ledger import Roster
from characters.near_roster import near_roster
from pages.campaign.reference.chapters import chapters_of, entry_of_move
from pages.campaign.reference.entries import LONGEST_QUERY, Chapter, search
from pages.common import campaign_view, number_in
from play.speaker import Speaker

MOST_FOUND = 30
MOST_USUAL = 8


@campaign_view
@require_safe
def rules(request: HttpRequest, member: Member) -> HttpResponse:
    digest = member.campaign.pack_digest
    chapters = chapters_of(digest)
    query = request.GET.get("q", "").strip()[:LONGEST_QUERY]
    # The anchor of the chapter or entry that a link leads to.
    unfolded = request.GET.get("open", "")
    roster = near_roster(member)
    speaker = Speaker(member, roster, _own_persona_id(member, roster))
    context: dict[str, Any] = {
        "member": member,
        "pack": speaker.pack,
        "chapters": chapters,
        "query": query,
        "unfolded": unfolded,
        "shows_all": "all" in request.GET,
        "rules_on": [rule.key.removeprefix("rule.") for rule in speaker.describer.table().rules if rule.on],
    }
    if query:
        found = search(chapters, query)
        context |= {"found": found[:MOST_FOUND], "found_count": len(found)}
    else:
        context["usual"] = [entry_of_move(digest, move.id) for move in speaker.usual_moves(MOST_USUAL)]
        context |= _open_page(chapters, unfolded, number_in(request.GET.get("page")) or 0)
    return render(request, "campaign/rules.html", context)


def _own_persona_id(member: Member, roster: Roster) -> int | None:
    """That of the member's newest character in play."""
    for character in reversed(list(roster.characters.values())):
        if character.is_pc and plays(member, character) and character.persona and character.persona.in_play:
            return character.persona_id
    return None


def _open_page(chapters: list[Chapter], anchor: str, asked_page: int) -> dict[str, Any]:
    """The page of a chapter that holds the anchor. For a chapter's own anchor, it is the page asked for."""
    if not anchor:
        return {}
    for chapter in chapters:
        if chapter.anchor == anchor:
            number = min(asked_page, len(chapter.pages) - 1)
        elif anchor in chapter.page_of:
            number = chapter.page_of[anchor]
        else:
            continue
        return {
            "open_anchor": chapter.anchor,
            "entries": chapter.pages[number],
            "page": number,
            "has_more": number + 1 < len(chapter.pages),
        }
    return {}
