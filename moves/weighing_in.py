"""Who has tried to aid a roll or to interfere with it, so that its card offers each character each side once."""

from campaigns import audiences
from campaigns.models import Member
from moves.closure import touch
from moves.game import Game, Spot
from moves.models import Roll
from rulebook.engine.data import Frame


def note_try(game: Game, spot: Spot, helper: Roll, frame: Frame) -> None:
    """Call with any move that has just been rolled. A try counts whether or not it hit."""
    aid, interfere = game.rules().assists
    sides = {move.id: side for move, side in ((aid, "aid"), (interfere, "interfere")) if move}
    if frame.move not in sides:
        return
    tried = {"side": sides[frame.move], "by": frame.mover, "seat": game.member.seat, "seq": helper.event.seq}
    for key in filter(None, frame.targets or [frame.ally]):
        if roll := game.roll_to_help(spot, key):
            _store(roll, [*roll.shown.get("tries", ()), tried], seat=game.member.seat)


def forget_try(helper: Roll) -> None:
    """Call with any roll that has been voided."""
    for roll in Roll.objects.filter(thread_id=helper.thread_id, is_open=True, shown__has_key="tries"):
        for tried in roll.shown["tries"]:
            if tried["seq"] == helper.event.seq:
                _store(roll, [other for other in roll.shown["tries"] if other != tried], seat=tried["seat"])


def _store(roll: Roll, tries: list[dict[str, object]], *, seat: int) -> None:
    roll.shown["tries"] = tries
    roll.save(update_fields=["shown"])
    # Only that seat's card changes, and the try may be a secret.
    touch(roll.event, within=audiences.of_seats([seat]))


def tries_of(member: Member, roll: Roll) -> tuple[tuple[str, str], ...]:
    """The member's own, each as its side and its character's key."""
    own = [tried for tried in roll.shown.get("tries", ()) if tried["seat"] == member.seat]
    return tuple((tried["side"], tried["by"]) for tried in own)
