"""Which pages a member may see, which one a name means to them, and what they may do to a page."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet
from django.http import Http404

from campaigns.access import heard_by
from campaigns.models import Member
from threads.models import FormerName, WorldPage
from threads.models.world import name_key


def page_door(member: Member, path: str = "") -> Q:
    """A filter for the pages that the member may see. `path`, such as "page__", leads from another row to its page."""
    if member.left_at:
        return Q(pk__in=[])
    standing = Q(**{f"{path}campaign_id": member.campaign_id, f"{path}deleted": False})
    if member.is_gm:
        return standing
    known = Q(**{f"{path}persona": None}) | Q(**{f"{path}persona__hidden": False})
    shown = Q(**{f"{path}thread": None}) | heard_by(member, f"{path}thread__place__audience")
    return standing & known & shown


def visible_pages(member: Member) -> QuerySet[WorldPage]:
    return WorldPage.objects.filter(page_door(member)).select_related("thread__place", "persona")


def access_page(member: Member, token: str) -> WorldPage:
    page = visible_pages(member).filter(token=token).first()
    if page is None:
        raise Http404
    return page


def pages_named(member: Member, names: Iterable[str]) -> dict[str, WorldPage]:
    """By `name_key`, the page that each name means to this member. A name that means none is left out.

    A page's present name beats another's former one, which costs a second query. Of namesakes, the one that
    everyone sees wins, and then the oldest.
    """
    keys = {name_key(name) for name in names}
    found: dict[str, WorldPage] = {}
    namesakes = visible_pages(member).filter(key__in=keys).order_by("pk")
    for page in sorted(namesakes, key=lambda page: bool(page.audience)):
        found.setdefault(page.key, page)
    former = FormerName.objects.filter(page_door(member, "page__"), heard_by(member, "audience"))
    former = former.filter(key__in=keys - found.keys()).select_related("page__thread__place", "page__persona")
    for name in former.order_by("-pk"):
        found.setdefault(name.key, name.page)
    return found


def page_named(member: Member, name: str) -> WorldPage | None:
    return pages_named(member, [name]).get(name_key(name))


def why_not_write(member: Member, page: WorldPage) -> str:
    """The reason that the member can't write on a page that they see, or nothing if they can."""
    if member.is_gm:
        return ""
    if not member.plays:
        return "Only those who play can write on a page."
    if page.locked:
        return "This page is locked. Only a GM can write on it."
    if page.persona and page.persona.owner_id not in (None, member.pk):
        return "Only this character’s player and a GM can write on this page."
    return ""


def can_write(member: Member, page: WorldPage) -> bool:
    return not why_not_write(member, page)
