"""What is owed, and to whom."""

from collections import Counter

from campaigns.models import EventKind
from moves.access import prompts_of
from moves.models import Prompt, PromptKind, PromptState, Roll
from rulebook.engine.actions import JOINING
from rulebook.engine.tracks import IMPROVEMENT
from rulebook.sheets import advances_earned
from tests.whole_site.simulated_table.actions.answering import name_of


def _prompts(game):
    prompts = Prompt.objects.filter(campaign=game.table.campaign).order_by("pk")
    return prompts.select_related("event__place", "roll__event", "member", "character__persona__owner")


def _open_prompts(game):
    return _prompts(game).filter(state=PromptState.OPEN)


def no_prompt_outlives_what_was_voided(game, step):
    for prompt in _open_prompts(game):
        assert not prompt.event.voided, name_of(prompt)
        assert not (prompt.roll and prompt.roll.event.voided), name_of(prompt)


def a_full_clocks_move_is_owed_only_while_it_is_full(game, step):
    clock = game.pack.harm.clock
    if clock and clock.when_full:
        for prompt in _open_prompts(game).filter(topic=clock.when_full, kind=PromptKind.PICK):
            assert prompt.character.fields.get("harm", 0) >= len(clock.segments), name_of(prompt)


def nobody_is_asked_for_a_tie_that_has_been_set(game, step):
    for prompt in _open_prompts(game).filter(offer__handler=JOINING):
        field = f"{prompt.topic}.{prompt.offer['about']}"
        set_by_hand = prompt.character.changes.filter(field=field, event__kind=EventKind.SHEET)
        assert not set_by_hand.filter(event__seq__gt=prompt.event.seq).exists(), name_of(prompt)


def the_dead_are_not_up_next(game, step):
    for prompt in _open_prompts(game).filter(kind=PromptKind.TURN):
        assert not prompt.character.fields.get("is.dead"), name_of(prompt)


def offers_do_not_pile_up_between_scenes(game, step):
    offers = _open_prompts(game).filter(optional=True, thread=None)
    counts = Counter((offer.character_id, offer.topic, offer.offer["text"]["full"]) for offer in offers)
    for offer, count in counts.items():
        assert count == 1, f"{offer} is open {count} times"


def someone_can_answer_each_prompt(game, step):
    """The prompts of a character who is out of play may wait for their return."""
    playing = game.pcs_in_play()
    prompts = _open_prompts(game)
    gm = game.gm
    listed = {}
    for reader in {prompt.member or gm for prompt in prompts}:
        listed[reader] = set(prompts_of([reader]).values_list("pk", flat=True))
    for prompt in prompts:
        if prompt.character is None or prompt.character in playing:
            reader = prompt.member or gm
            assert prompt.pk in listed[reader], f"Nobody is shown {name_of(prompt)}"
        if prompt.member and prompt.character in playing:
            assert prompt.member == prompt.character.persona.owner, f"Someone else is asked {name_of(prompt)}"


def a_nudge_stays_with_whoever_was_nudged(game, step):
    nudged = _open_prompts(game).exclude(nudged_at=None)
    before = dict(nudged.values_list("pk", "member"))
    yield
    for prompt in nudged.filter(pk__in=before).exclude(member=None):
        assert prompt.member_id == before[prompt.pk], name_of(prompt)


def nothing_earned_has_gone(game, step):
    dropped = _prompts(game).filter(state__in=[PromptState.CANCELLED, PromptState.LAPSED], event__voided=False)
    for prompt in dropped:
        assert prompt.topic != IMPROVEMENT, f"Nobody will now be asked {name_of(prompt)}"
    pack = game.pack
    for pc in game.pcs():
        if pc.fields.get("is.dead"):
            # Theirs is offered if they are brought back.
            continue
        earned = advances_earned(pack, pc.fields.get("xp", 0))
        assert pc.fields.get("advances", 0) >= earned, f"{pc.name}’s XP has earned more than was offered"


def no_prompt_makes_two_rolls(game, step):
    standing = Roll.objects.filter(event__campaign=game.table.campaign, event__voided=False).exclude(total=None)
    last_seq = game.campaign.last_seq
    yield
    made = list(standing.filter(event__seq__gt=last_seq).values_list("pk", flat=True))
    if step.answers and made:
        assert not standing.filter(pk__in=game.rolled_for[step.answers]).exists(), "It had been rolled already."
        game.rolled_for[step.answers] += made
