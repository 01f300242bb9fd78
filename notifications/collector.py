"""Turning what has happened into outbox rows. With nothing new, it writes nothing."""

import logging
from collections import defaultdict
from datetime import timedelta

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.db.models import BigIntegerField, F, Max, Min, QuerySet
from django.db.models.functions import Coalesce
from django.http import Http404
from django.utils import timezone

from campaigns import audiences
from campaigns.batches import one_batch
from campaigns.events import locked
from campaigns.invitations import LIFETIME, open_invitations
from campaigns.models import Campaign, Event, JoinRequest, Member, Role, Session
from notifications import owed_prompts
from notifications.models import Kind, Mail, Mode, Progress, State, Webhook
from notifications.news import NEW_TEXT, is_an_answer, news_since
from notifications.outbox import queue_news, queue_once, row_for
from notifications.preferences import cast_owners, follows, preference_of, reachable
from threads.models import Part, Thread

log = logging.getLogger(__name__)

_MOST_CAMPAIGNS = 200
_MOST_FOR_DISCORD = 50


def collect() -> None:
    campaigns = Campaign.objects.alias(done=Coalesce("mail_progress__seq", 0, output_field=BigIntegerField()))
    behind = campaigns.filter(deleted_at=None, last_seq__gt=F("done"))
    ids = set(behind.values_list("pk", flat=True)[:_MOST_CAMPAIGNS])
    ids |= set(owed_prompts.untold().values_list("campaign_id", flat=True).distinct()[:_MOST_CAMPAIGNS])
    for campaign_id in sorted(ids):
        campaign = Campaign(pk=campaign_id)
        try:
            # The lock makes two collectors take turns, and shows this one every event up to `last_seq`.
            with one_batch(), locked(campaign):
                _collect_campaign(campaign)
        except Http404:
            log.info("Campaign %s was purged while its mail was being gathered.", campaign_id)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            log.exception("Campaign %s's mail could not be gathered. The others' goes on.", campaign_id)
    _collect_joining()


def _collect_campaign(campaign: Campaign) -> None:
    members = list(reachable().filter(campaign=campaign))
    done = Progress.objects.filter(campaign=campaign).values_list("seq", flat=True).first() or 0
    if done < campaign.last_seq:
        events = Event.objects.filter(campaign=campaign, seq__gt=done, at__gte=news_since(campaign))
        _queue_posts(members, events.filter(kind__in=NEW_TEXT))
        _queue_answers(members, events.filter(is_an_answer()))
        _queue_discord(campaign, events.filter(kind__in=NEW_TEXT))
        _queue_recaps(campaign, members, done)
        Progress.objects.update_or_create(campaign=campaign, defaults={"seq": campaign.last_seq})
    owed_prompts.tell_owners(campaign, members)


def _queue_posts(members: list[Member], events: QuerySet[Event]) -> None:
    """This only narrows down who may have news. The door decides, when the mail is written."""
    listeners = [member for member in members if preference_of(member).mode == Mode.AT_ONCE]
    groups = events.values("place_id", "audience", "actor_id").annotate(
        first=Min("seq"), last=Max("seq"), latest=Max("at")
    )
    by_thread = defaultdict(list)
    for group in groups if listeners else ():
        by_thread[group["place_id"]].append(group)
    for thread in Thread.objects.filter(pk__in=list(by_thread)).select_related("place"):
        cast = cast_owners(thread)
        parts = Part.objects.filter(event__in=events.filter(place_id=thread.pk)).exclude(mentions="")
        named = audiences.seats_in("".join(parts.values_list("mentions", flat=True).distinct()))
        for member in listeners:
            hears_all = member.seat in named or follows(member, thread, cast)
            heard = [
                group
                for group in by_thread[thread.pk]
                if group["actor_id"] != member.pk
                and group["latest"] >= member.joined_at
                and member.hears(group["audience"], thread.place.audience)
                and (hears_all or group["audience"])
            ]
            if heard:
                first, last = min(group["first"] for group in heard), max(group["last"] for group in heard)
                queue_news(member, thread.pk, after_seq=first - 1, upto_seq=last)


def _queue_answers(members: list[Member], events: QuerySet[Event]) -> None:
    listeners = {member.pk: member for member in members if preference_of(member).mode == Mode.AT_ONCE}
    theirs = events.filter(about__actor__in=list(listeners)).exclude(actor=F("about__actor"))
    for poster_id, thread_id, seq in theirs.values_list("about__actor", "place_id", "seq"):
        queue_news(listeners[poster_id], thread_id, after_seq=seq - 1, upto_seq=seq)


def _queue_discord(campaign: Campaign, events: QuerySet[Event]) -> None:
    webhook = Webhook.objects.filter(campaign=campaign, broken=False).first()
    if webhook is None:
        return
    public = events.filter(seq__gt=webhook.after_seq, audience="", place__audience="")
    public = public.filter(place__thread__kind__in=("scene", "talk")).order_by("-seq")
    due_at = timezone.now() + timedelta(seconds=settings.MAIL_DELAY)
    for event in reversed(public[:_MOST_FOR_DISCORD]):
        post = event.about_id or event.pk
        untried = Mail.objects.filter(kind=Kind.DISCORD, state=State.WAITING, attempts=0, thread_id=event.place_id)
        if not untried.filter(data__post=post).exists():
            Mail.objects.create(kind=Kind.DISCORD, thread_id=event.place_id, data={"post": post}, due_at=due_at)


def _queue_recaps(campaign: Campaign, members: list[Member], done: int) -> None:
    ended = Session.objects.filter(campaign=campaign, end_seq__gt=done, ended_at__gte=news_since(campaign))
    queue_once(
        row_for(Kind.RECAP, member, session.pk, id=session.pk)
        for session in ended
        for member in members
        if session.ended_at and session.ended_at >= member.joined_at
    )


def _collect_joining() -> None:
    invitations = open_invitations().exclude(email="").values_list("pk", flat=True)
    rows = [Mail(kind=Kind.INVITATION, key=f"{Kind.INVITATION}:{pk}", data={"id": pk}) for pk in invitations]
    lately = timezone.now() - LIFETIME
    requests = JoinRequest.objects.filter(campaign__deleted_at=None)
    waiting = list(requests.filter(answered_at=None, created_at__gt=lately).values_list("pk", "campaign_id"))
    for gm in reachable().filter(role=Role.GM, campaign_id__in={campaign_id for _, campaign_id in waiting}):
        rows += [
            row_for(Kind.JOIN_REQUEST, gm, pk, id=pk) for pk, campaign_id in waiting if campaign_id == gm.campaign_id
        ]
    for pk, user_id in requests.filter(answered_at__gt=lately).values_list("pk", "user_id"):
        rows.append(Mail(kind=Kind.JOIN_ANSWER, key=f"{Kind.JOIN_ANSWER}:{pk}", user_id=user_id, data={"id": pk}))
    queue_once(rows)
