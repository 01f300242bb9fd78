"""What the recaps say of the ledgers."""

from collections import Counter

from campaigns.models import Event, EventKind, Session
from moves.recap import recap_for
from moves.sessions import open_session
from tests.whole_site.simulated_table.invariants.sheets import ledger, rise


def recaps_add_up_to_the_ledgers(game, step):
    before = (ledger(game).count(), open_session(game.campaign))
    yield
    if before == (ledger(game).count(), open_session(game.campaign)):
        return
    told = Counter()
    gm = game.gm
    for session in Session.objects.filter(campaign=gm.campaign):
        for recap in recap_for(gm, session).characters:
            told[recap.name, "xp"] += recap.xp
            told[recap.name, "harm"] += recap.suffered - recap.healed
    played = _played_totals(game)
    for what in {*told, *played}:
        assert told[what] == played[what], f"{what} is {told[what]} in the recaps, and {played[what]} in the ledger"


def _played_totals(game):
    """The XP and harm that still stand from the sessions' play. Health that comes with its maximum is no healing."""
    lines = list(ledger(game).filter(event__in=_events_of_sessions(game)).select_related("character__persona"))
    totals = Counter()
    for line in lines:
        if line.field == "xp":
            totals[line.character.name, "xp"] += rise(line)
        elif line.field == "harm" or line.field.startswith("injuries."):
            totals[line.character.name, "harm"] += rise(line)
        elif line.field == "health" and not any(_is_maximum_beside(other, line) for other in lines):
            totals[line.character.name, "harm"] -= rise(line)
    return totals


def _is_maximum_beside(other, line):
    return (other.field, other.event_id, other.character_id) == ("health_max", line.event_id, line.character_id)


def _events_of_sessions(game):
    """The ids of the events of play in any session, with the answers to them that came between sessions."""
    during = set()
    late = set()
    spans = list(Session.objects.filter(campaign=game.table.campaign).values_list("start_seq", "end_seq"))
    standing = Event.objects.filter(campaign=game.table.campaign, voided=False).order_by("seq")
    for event in standing.exclude(kind__in=[EventKind.UNDO, EventKind.RULES]).exclude(note="Character made"):
        is_answer = event.kind in (EventKind.ANSWER, EventKind.CLEARED)
        if any(start <= event.seq <= (end or event.seq) for start, end in spans):
            during.add(event.pk)
        elif event.cause_id in late or (is_answer and event.cause_id in during):
            late.add(event.pk)
    return during | late
