"""Moves and harm, and what changes a roll after it has fallen."""

from dataclasses import replace
from functools import partial

from django.db.models import Q

from campaigns.models import EventKind
from moves.access import visible_rolls
from moves.cards import card_views
from moves.models import Roll, RollKind
from moves.undo import with_consequences
from play import assists, rolls
from tests.whole_site.simulated_table.actions.answering import answer_a_call_in_private
from tests.whole_site.simulated_table.actions.writing import posting, posting_in_private
from tests.whole_site.simulated_table.choices import any_move
from tests.whole_site.simulated_table.game import Step


def move_in_public(game):
    pc = game.pick(game.pcs_in_play())
    return posting(game, game.player_of(pc), any_move(game, pc), character=pc)


def move_in_private(game):
    pc = game.pick(game.pcs_in_play())
    return posting_in_private(game, game.player_of(pc), f"{any_move(game, pc)} # {game.word('hush')}", character=pc)


def _harm_command(game):
    victim = game.pick([*(pc.name for pc in game.pcs()), "Foe"])
    return f"/{game.pick(['harm', 'harm', 'heal'])} @{victim} {game.pick([1, 2, 6, 12])}"


def harm_or_heal(game):
    command = _harm_command(game)
    step = posting(game, game.gm, command)

    def heal_them_again(game):
        return posting(game, game.gm, command.replace("/harm", "/heal"))

    if command.startswith("/harm") and game.chance(0.5):
        step.then = heal_them_again
    return step


def harm_in_private(game):
    return posting_in_private(game, game.gm, f"{_harm_command(game)} # {game.word('hush')}")


def call_for_a_move(game):
    """Half of the calls come with a whisper to the same player, so that one mail may hold both."""
    pc = game.pick(game.pcs_in_play())
    rolled = [move for move in game.pack.moves if move.basic and move.roll and move.by == "character"]
    move = game.pick(move for move in rolled if not move.requires)
    text = f"/call @{pc.name} {move.id}"
    if game.chance(0.5):
        text = f"/w {pc.name} {game.word('hush')}\n\n{text}"
    step = posting(game, game.gm, text)
    if game.chance(0.5):
        step.then = answer_a_call_in_private
    return step


def standing_rolls(game):
    made = Roll.objects.filter(event__campaign=game.table.campaign, event__voided=False)
    return made.exclude(kind__in=[RollKind.NOTE, RollKind.RULE]).select_related("event__place").order_by("pk")


def _name_of(roll):
    return f"{roll.title} at event {roll.event.seq}"


def _changing(game, roll, words, do):
    """It is as secret as the roll. What it changed after a warning, or has since marked in public, may go back."""
    events = with_consequences([roll.event])
    warned = any(event.seq in game.warned_of or event.kind == EventKind.SHEET for event in events)
    outsiders = game.strangers_to(roll.event)
    if roll.helped:
        # Aid is a term of the roll that it landed on, which may have more readers.
        outsiders = [member for member in game.strangers_to(roll.helped.event) if member in outsiders]
    return Step(words, do, secret_from=outsiders, warned=warned)


def aid_or_interfere(game, *, may_roll_first=True):
    """A PC presses a button that a card offers them. Rolls soon close, so one may have to be made for it."""
    buttons = []
    for pc in game.pcs_in_play():
        member = game.player_of(pc)
        open_rolls = visible_rolls(member).filter(is_open=True).exclude(character=pc).order_by("pk")
        for card in card_views(member, list(open_rolls)):
            if card.aid_command:
                buttons.append((pc, card.id, "aid"))
            if card.interfere_command:
                buttons.append((pc, card.id, "interfere"))
    if may_roll_first and not buttons:
        return replace(
            move_in_public(game), action="move_in_public", then=partial(aid_or_interfere, may_roll_first=False)
        )
    pc, roll_id, side = game.pick(buttons)
    roll = standing_rolls(game).get(pk=roll_id)
    made = []

    def press():
        post = assists.weigh_in(member=game.player_of(pc), roll_id=roll_id, side=side, persona_id=pc.persona_id)
        made[:] = standing_rolls(game).filter(post=post)
        assert made, "The button was accepted, and did nothing."

    def void_the_aid(game):
        return replace(_voiding(game, game.pick(made[:1])), then=aid_again)

    def aid_again(game):
        return _changing(game, roll, f"{pc.name} presses {side} on {_name_of(roll)}", press)

    step = aid_again(game)
    if game.chance(0.3):
        step.then = void_the_aid
    return step


def nudge_a_roll(game):
    roll = game.pick_recent(standing_rolls(game).filter(is_open=True))
    by = game.pick([-1, 1])
    do = partial(rolls.nudge, member=game.gm, roll_id=roll.pk, by=by)
    return _changing(game, roll, f"The GM nudges {_name_of(roll)} by {by}", do)


def void_a_roll(game):
    choose = game.pick([game.pick, game.pick_recent])
    return _voiding(game, choose(standing_rolls(game)))


def rolls_that_gave_xp(game, pc):
    gains = pc.changes.filter(field="xp", event__voided=False).values("event")
    return standing_rolls(game).filter(Q(event__in=gains) | Q(outcome__in=gains))


def voiding_an_earlier_gain(pc):
    """An action, to follow a step that gave the character more XP."""

    def void_an_earlier_gain(game):
        return _voiding(game, game.pick(rolls_that_gave_xp(game, pc)))

    return void_an_earlier_gain


def _voiding(game, roll):
    do = partial(rolls.void, member=game.gm, roll_id=roll.pk, reason="A slip")
    return _changing(game, roll, f"The GM voids {_name_of(roll)}", do)
