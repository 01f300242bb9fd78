"""The kinds of thing that a search finds besides posts, each with its best matches."""

from typing import NamedTuple

from campaigns.models import Member
from pages.scene.finders.ranking import Findable, Found, best_of
from pages.scene.finders.records import records
from pages.scene.finders.rules import rules
from pages.scene.finders.world import pages_and_characters
from threads.search_query import Query
from threads.search_texts import Matcher

TITLES = {
    "characters": "Characters",
    "pages": "Pages",
    "threats": "Threats",
    "summaries": "Summaries",
    "notes": "Your notes",
    "rules": "Rules",
}
IN_BRIEF = 3
PAGE_SIZE = 20


class Kind(NamedTuple):
    key: str
    title: str
    found: list[Found]
    # Where the next of them start, if there are more.
    next_start: int | None


def find_kinds(member: Member, query: Query, *, only: str = "", start: int = 0, with_personal: bool) -> list[Kind]:
    """A few of each kind, with the kinds in which a name matched first. Or a page of `only` one of them."""
    if not query.terms or member.left_at:
        return []
    matcher = Matcher(query)
    pages, characters = pages_and_characters(member, matcher)
    kept = records(member, matcher, with_personal=with_personal)
    things = {
        "characters": [*characters.values(), *_sheets_besides(characters, kept.sheets, matcher)],
        "pages": pages,
        "threats": kept.threats,
        "summaries": kept.summaries,
        "notes": kept.notes,
        "rules": rules(member.campaign.pack_digest, matcher),
    }
    kinds = []
    for key in [only] if only else TITLES:
        found, has_more = best_of(member, things[key], matcher, start, PAGE_SIZE if only else IN_BRIEF)
        next_start = start + PAGE_SIZE if only else 0
        if found:
            kinds.append(Kind(key, TITLES[key], found, next_start if has_more else None))
    return sorted(kinds, key=lambda kind: not kind.found[0].by_name)


def _sheets_besides(pages: dict[int, Findable], sheets: dict[int, Findable], matcher: Matcher) -> list[Findable]:
    """A character who is found by name is shown once, with their page."""
    return [sheet for persona_id, sheet in sheets.items() if persona_id not in pages or not matcher.finds(sheet.name)]
