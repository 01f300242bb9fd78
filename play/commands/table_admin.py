"""The GM's /undo and /session, and anyone's /away."""

from django.db.models import Q

from campaigns import audiences
from moves import sessions
from moves.access import visible_rolls
from moves.models import RollKind
from play import rolls, turns
from play.commands.context import Context
from rulebook.commands.lines import Command
from rulebook.engine.card_text import compose
from rulebook.errors import Refusal
from rulebook.names import fold

ENDS = ("end", "close", "stop")


def undo(context: Context, command: Command) -> None:
    context.require_gm("undo")
    kinds = Q(kind__in=[RollKind.MOVE, RollKind.DICE, RollKind.HARM, RollKind.HEAL]) | Q(
        kind=RollKind.SPEND, shown__harmed=True
    )
    standing = visible_rolls(context.member).filter(
        kinds, thread_id=context.spot.thread_id, parent=None, event__voided=False
    )
    latest = standing.select_related("event__place").last()
    if latest is None:
        raise Refusal("There is no roll or harm left to undo in this thread.")
    rolls.void_roll(context.game, latest, command.rest.lstrip("# "))
    context.forget_calls()
    seen_by_all = audiences.covers(latest.event.audience, context.spot.audience)
    context.spot = context.spot if seen_by_all else context.spot.within(latest.event.audience)
    context.note("Undo", compose("The GM voided {what}.", what=latest.title))


def session(context: Context, command: Command) -> None:
    context.require_gm("session")
    step = fold(command.rest.partition("#")[0])
    if step in ("start", "begin", "open"):
        said = compose("{session} starts.", session=str(sessions.start(context.game)))
    elif step in ENDS:
        said = compose("{session} ends.", session=str(sessions.end(context.game)))
    else:
        raise Refusal("Write /session start or /session end.")
    context.forget_calls()
    steps = context.game.rules().session
    if steps.end if step in ENDS else steps.start:
        said = compose("{said} What the rules ask now is on the campaign’s front page.", said=said)
    context.note("Session", said)


def away(context: Context, command: Command) -> None:
    member = context.member
    until = turns.read_date(command.rest.partition("#")[0], today=turns.today_for(member))
    turns.set_away(member=member, start=None, until=until)
    if context.spot.post_id is not None:
        said = f"is away until {until.day} {until:%B %Y}" if until else "is back"
        context.note("Away", compose("{who} {said}.", who=member.name, said=said))
