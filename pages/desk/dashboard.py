"""The GM's desk: one page from which to run a whole day's turn."""

from typing import Any

from django.db.models import Count, Exists, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils import timezone
from django.utils.functional import SimpleLazyObject
from django.views.decorators.http import require_safe

from campaigns.compiled import prepared
from campaigns.models import Campaign, Member
from campaigns.packs import pack_of
from characters.threats import most_pressing
from moves.session_length import running_session
from pages.common import gm_view
from pages.desk.debts import Debtor, waiting_on
from pages.desk.party import Party
from pages.desk.queue import queue_for, threats_at_misses
from pages.desk.recent import recent_posts
from pages.desk.spotlight import spotlight
from pages.desk.threats import CLOCKS_ON_THE_DESK
from pages.graphics import ago
from play.pack_updates import newer_rules_to_announce
from play.playbook_offers import offers_to_answer
from threads.live import make_cursor

DEBTS_EACH = 2


@gm_view
@require_safe
def dashboard(request: HttpRequest, member: Member) -> HttpResponse:
    recent = recent_posts(member)
    party = Party(member, recent)
    browser = _browser(request, member)
    asking_to_join, has_offers = _requests_waiting(member)[0]
    threats = threats_at_misses(member)
    debtors = waiting_on(member, each=DEBTS_EACH, players_only=True)
    show_all = "all" in request.GET
    # Of a large cast, the queue fetches the rest only if a prompt asks for someone's name.
    known = None if party.cast_is_cut else party.present
    context = {
        "member": member,
        "cursor": make_cursor(member),
        "running": running_session(member),
        # Lazy, so that the queue is not fetched while the template has it cached.
        "queue": SimpleLazyObject(lambda: queue_for(member, known, recent, whole=show_all, threats=threats)),
        "game_master": pack_of(member.campaign).gm,
        "newer_rules": newer_rules_to_announce(member),
        "playbook_offers": offers_to_answer(member) if has_offers else (),
        "browser": browser,
        # The queue is drawn again after any event or change to the cast.
        "queue_version": repr((browser, show_all, member.campaign.last_seq, party.version)),
        "debtors": debtors,
        "debtors_version": _version_of(debtors),
        "party": party,
        "shares": spotlight(member, party.pcs, recent),
        "clocks": most_pressing(threats[None], CLOCKS_ON_THE_DESK),
        "asking_to_join": asking_to_join,
    }
    return render(request, "desk/dashboard.html", context)


@prepared
def _requests_waiting(member: Member) -> QuerySet[Any, tuple[int, bool]]:
    """How many ask to join, and whether a playbook is on offer. Usually there is neither, so they share a query."""
    asking = Count("join_requests", filter=Q(join_requests__answered_at=None))
    campaign = Campaign.objects.filter(pk=member.campaign_id)
    counted = campaign.annotate(asking=asking, has_offers=Exists(offers_to_answer(member)))
    return counted.values_list("asking", "has_offers")


def _version_of(debtors: list[Debtor]) -> str:
    """All that their list says, which includes how long ago each thing was."""
    ages = [(ago(debt.since), ago(debt.nudged_at)) for debtor in debtors for debt in debtor.debts]
    return repr((debtors, ages))


def _browser(request: HttpRequest, member: Member) -> str:
    """Whom a cached piece of the queue was drawn for. Its forms hold this browser's CSRF secret."""
    # This puts the secret in META, even for a browser that has no cookie yet.
    get_token(request)
    return repr((member.pk, request.META["CSRF_COOKIE"], timezone.get_current_timezone_name()))
