"""What must hold after every step. Each is a function of the Game and the Step.

One that compares with how things were has a `yield`, at which the step is taken.
"""

import difflib
import re
import tempfile
from collections import Counter
from pathlib import Path

from archives.importer import import_archive
from campaigns.models import Event, EventKind, Session
from characters.ledger import Roster, replayed
from characters.models import Change
from moves.access import prompts_of
from moves.models import Prompt, PromptKind, PromptState, Roll
from moves.recap import recap_for
from moves.sessions import open_session
from rulebook import fields
from rulebook.engine.actions import JOINING
from rulebook.engine.tracks import IMPROVEMENT
from rulebook.sheets import advances_earned
from tests.support.archives import archive_of, comparable, entries, saved
from tests.whole_site.simulated_table.actions.answering import name_of
from tests.whole_site.simulated_table.game import taken_back
from tests.whole_site.simulated_table.surfaces import all_that_reaches, shows_sheets

STEPS_BETWEEN_EXPORTS = 20


# Secrets


def a_secret_changes_nothing_for_those_outside_it(game, step):
    if not step.secret_from:
        yield
        return
    outsider = game.pick(step.secret_from)
    since = game.campaign.last_seq
    with taken_back():
        if step.cover:
            step.cover()
        expected = all_that_reaches(game, outsider, since=since)
    yield
    found = all_that_reaches(game, outsider, since=since)
    for surface in expected:
        before, after = expected[surface], found[surface]
        if step.warned and shows_sheets(surface):
            # Its numbers may change, but none of the secret's words may come with them.
            before, after = _secret_words(before), _secret_words(after)
        assert before == after, f"{outsider} can tell from {surface}:\n{_difference(before, after)}"


def _secret_words(text):
    return "\n".join(re.findall(r"hush\w+", text))


def _difference(before, after):
    lines = list(difflib.unified_diff(before.splitlines(), after.splitlines(), n=1, lineterm=""))
    return "\n".join(line[:300] for line in lines[2:30])


def xp_that_is_earned_in_secret_waits(game, step):
    """Unlike harm, it waits whether or not anyone was warned."""
    before = {pc.pk: pc.fields.get("xp", 0) for pc in game.pcs()}
    yield
    if step.secret_from:
        for pc in game.pcs():
            assert pc.fields.get("xp", 0) <= before[pc.pk], f"Everyone sees {pc.name}’s XP go up"


# Prompts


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


# Sheets


def sheets_equal_their_ledgers(game, step):
    """Each line starts from what the one before it left, and the last leaves what is on the sheet."""
    for character in Roster(game.campaign).characters.values():
        assert replayed(character) == character.fields, character.name
    held = {}
    for line in _ledger(game).exclude(field=""):
        assert line.before == held.get((line.character_id, line.field)), f"{line.field} at event {line.event.seq}"
        held[line.character_id, line.field] = line.after


def _ledger(game):
    return Change.objects.filter(character__campaign=game.table.campaign).select_related("event").order_by("pk")


def numbers_stay_in_range(game, step):
    pack = game.pack
    for sheet in game.sheets().values():
        for name, value in sheet.fields.items():
            least, most = fields.range_of(pack, sheet, name) or (None, None)
            assert least is None or least <= value <= most, f"{sheet.name}’s {name} is {value}"


def only_play_changes_sheets(game, step):
    lines_before = _ledger(game).count()
    yield
    assert step.changes_sheets or _ledger(game).count() == lines_before


def health_and_being_down_agree(game, step):
    for pc in game.pcs():
        assert not (pc.fields.get("health") and pc.fields.get("is.down")), f"{pc.name} has health, and is down"


def recaps_add_up_to_the_ledgers(game, step):
    before = (_ledger(game).count(), open_session(game.campaign))
    yield
    if before == (_ledger(game).count(), open_session(game.campaign)):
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
    lines = list(_ledger(game).filter(event__in=_events_of_sessions(game)).select_related("character__persona"))
    totals = Counter()
    for line in lines:
        if line.field == "xp":
            totals[line.character.name, "xp"] += _rise(line)
        elif line.field == "harm" or line.field.startswith("injuries."):
            totals[line.character.name, "harm"] += _rise(line)
        elif line.field == "health" and not any(_is_maximum_beside(other, line) for other in lines):
            totals[line.character.name, "harm"] -= _rise(line)
    return totals


def _rise(line):
    return (line.after or 0) - (line.before or 0)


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


# Archives


def the_campaign_exports_and_imports_to_the_same_state(game, step):
    if len(game.story) % STEPS_BETWEEN_EXPORTS:
        return
    archive = archive_of(game.gm)
    with taken_back(), tempfile.TemporaryDirectory() as folder:
        gm = import_archive(game.gm.user, saved(Path(folder), archive))
        imported, _ = comparable(entries(archive_of(gm)))
        exported, _ = comparable(entries(archive))
        for table in exported:
            for before, after in zip(exported[table], imported[table], strict=True):
                assert before == after, f"A row of {table} has changed from {before} to {after}"
        assert _fields_of(gm.campaign) == _fields_of(game.campaign)


def _fields_of(campaign):
    return {key: sheet.fields for key, sheet in Roster(campaign).sheets().items()}


INVARIANTS = [
    a_secret_changes_nothing_for_those_outside_it,
    xp_that_is_earned_in_secret_waits,
    no_prompt_outlives_what_was_voided,
    a_full_clocks_move_is_owed_only_while_it_is_full,
    nobody_is_asked_for_a_tie_that_has_been_set,
    the_dead_are_not_up_next,
    offers_do_not_pile_up_between_scenes,
    someone_can_answer_each_prompt,
    a_nudge_stays_with_whoever_was_nudged,
    nothing_earned_has_gone,
    no_prompt_makes_two_rolls,
    sheets_equal_their_ledgers,
    numbers_stay_in_range,
    only_play_changes_sheets,
    health_and_being_down_agree,
    recaps_add_up_to_the_ledgers,
    the_campaign_exports_and_imports_to_the_same_state,
]
