"""Starting and ending sessions, with what the pack does then."""

from django.db.models import Max
from django.utils import timezone

from campaigns.events import next_seq
from campaigns.models import Campaign, EventKind, Session
from moves import waiting_gains
from moves.game import Game, Spot
from moves.overtaken import lapse_session_reminders
from moves.party_recorder import PartyRecorder
from moves.roll_totals import finish
from rulebook.engine import actions
from rulebook.errors import Refusal


def open_session(campaign: Campaign) -> Session | None:
    return Session.objects.filter(campaign=campaign, ended_at=None).first()


def start(game: Game, *, quietly: bool = False) -> Session:
    """With `quietly`, the pack's start-of-session steps are left out, as for a game that is already under way."""
    campaign = game.member.campaign
    if running := open_session(campaign):
        raise Refusal(f"Session {running.number} is still open. End it first.")
    last = Session.objects.filter(campaign=campaign).aggregate(last=Max("number"))["last"]
    number = max(campaign.first_session, 0 if last is None else last + 1)
    event = game.event(EventKind.SESSION_START, Spot(), note=f"Session {number} starts")
    session = Session.objects.create(campaign=campaign, number=number, start_seq=event.seq)
    if not quietly:
        lapse_session_reminders(game.rules().session.start, event)
        recorder = PartyRecorder(game, game.world(Spot()), Spot())
        recorder.result(actions.start_session(recorder.world), event, None)
        finish(recorder)
    return session


def end(game: Game) -> Session:
    campaign = game.member.campaign
    session = open_session(campaign)
    if session is None:
        raise Refusal("No session is open, so there is none to end.")
    # First, so that the end of the session finds the ties as they really stand.
    waiting_gains.mark_all(game)
    event = game.event(EventKind.SESSION_END, Spot(), note=f"Session {session.number} ends")
    lapse_session_reminders(game.rules().session.end, event)
    recorder = PartyRecorder(game, game.world(Spot()), Spot())
    recorder.result(actions.end_session(recorder.world), event, None)
    finish(recorder)
    session.ended_at, session.end_seq = timezone.now(), next_seq(campaign) - 1
    session.save(update_fields=["ended_at", "end_seq"])
    return session
