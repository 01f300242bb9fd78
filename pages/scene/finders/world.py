"""The pages of the world, which include each character's."""

from itertools import groupby
from operator import itemgetter
from typing import Any

from django.db.models import Q, QuerySet, TextField, Value
from django.db.models.functions import StrIndex
from django.db.models.lookups import GreaterThan

from campaigns.access import door
from campaigns.compiled import prepared
from campaigns.models import Member
from pages.scene.finders.ranking import Findable
from threads.models import PageGroup, WorldPage
from threads.search_texts import Matcher
from threads.world.access import page_door

_POST = "thread__posts__"
_PART = f"{_POST}parts__"
_COLUMNS = ("key", "token", "name", "group", "persona_id")
_GROUP_LABELS = dict(PageGroup.choices)


def _holds(column: str, letters: str) -> Q:
    return Q(GreaterThan(StrIndex(column, Value(letters, TextField())), 0))


@prepared
def _rows(member: Member, root: str) -> QuerySet[Any, Any]:
    """A row for each part that may match, and one with no text for each page whose name may."""
    # From the pages, since PostgreSQL would otherwise read every part of the campaign's scenes too.
    may_match = _holds("key", root) | _holds(f"{_PART}words", root)
    parts = WorldPage.objects.filter(page_door(member), door(member, f"{_PART}event__"), may_match)
    of_parts = parts.values_list(*_COLUMNS, f"{_POST}position", f"{_PART}number", f"{_PART}text")
    pages = WorldPage.objects.filter(page_door(member), _holds("key", root))
    pages = pages.annotate(position=Value(2**62), number=Value(0), text=Value("", TextField()))
    return of_parts.union(pages.values_list(*_COLUMNS, "position", "number", "text"), all=True)


def pages_and_characters(member: Member, matcher: Matcher) -> tuple[list[Findable], dict[int, Findable]]:
    """The pages of characters are apart from the rest, by persona."""
    pages = []
    characters = {}
    rows = sorted(_rows(member, matcher.root), key=itemgetter(0, 1, 5, 6))
    for (_, token, name, group, persona_id), of_page in groupby(rows, itemgetter(0, 1, 2, 3, 4)):
        texts = [row[-1] for row in of_page if row[-1]]
        if persona_id:
            characters[persona_id] = Findable(name, "", texts.copy, "world_page", (token,))
        else:
            pages.append(Findable(name, _GROUP_LABELS[group], texts.copy, "world_page", (token,)))
    return pages, characters
