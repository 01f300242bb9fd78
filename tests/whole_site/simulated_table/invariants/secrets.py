"""Who can read what."""

import difflib
import re
from collections import defaultdict

from django.core.management.color import no_style
from django.db import connection
from django.db.models import Q

from campaigns import audiences
from campaigns.models import Place
from characters.models import Change
from moves.access import visible_prompts, visible_rolls
from moves.models import Prompt, PromptKind, PromptState, Roll
from tests.whole_site.simulated_table.game import taken_back
from tests.whole_site.simulated_table.surfaces import all_that_reaches, shows_sheets
from threads.models import Part, PartKind, Post


def a_secret_changes_nothing_for_those_outside_it(game, step):
    if not step.secret_from:
        yield
        return
    outsiders = step.secret_from
    if not game.thorough:
        outsiders = [outsiders[len(game.story) % len(outsiders)]]
    since = game.campaign.last_seq
    answered_calls = _calls_answered_by_rolls(game)
    _reuse_thread_ids()
    with taken_back():
        if step.cover:
            step.cover()
        expected = {outsider: all_that_reaches(game, outsider, since=since) for outsider in outsiders}
    _reuse_thread_ids()
    yield
    changed_calls = answered_calls ^ _calls_answered_by_rolls(game)
    for outsider in outsiders:
        found = all_that_reaches(game, outsider, since=since)
        on_a_card = _may_show_on_a_card(step, outsider, changed_calls, since=since)
        for surface, before in expected[outsider].items():
            after = found[surface]
            if on_a_card or (step.warned and shows_sheets(surface)):
                # Its numbers may change, but none of the secret's words may come with them.
                before, after = _secret_words(before), _secret_words(after)
            assert before == after, f"{outsider} can tell from {surface}:\n{_difference(before, after)}"


def _reuse_thread_ids():
    """PostgreSQL's sequences don't roll back, and a step and its cover must give a new thread the same address."""
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), [Place]):
            cursor.execute(statement)


def _calls_answered_by_rolls(game):
    calls = Prompt.objects.filter(campaign=game.table.campaign, kind=PromptKind.CALL, optional=False)
    return set(calls.filter(closed_by__roll__isnull=False).values_list("pk", flat=True))


def _may_show_on_a_card(step, outsider, changed_calls, *, since):
    """A private roll closes a public call, and voiding that roll opens the call again.

    After a warning, private aid counts on a public roll, and a changed number ends what was owed for the old one.
    """
    new_rolls = Roll.objects.filter(event__campaign=outsider.campaign_id, event__seq__gt=since)
    if step.warned and visible_rolls(outsider).filter(helpers__in=new_rolls).exists():
        return True
    lapsed = visible_prompts(outsider).filter(state=PromptState.LAPSED, closed_by__seq__gt=since)
    if step.warned and lapsed.exists():
        return True
    return visible_prompts(outsider).filter(pk__in=changed_calls).exists()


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


def _posts(game):
    return Post.objects.filter(event__campaign=game.table.campaign, deleted=False).exclude(event__kind="page")


def a_roll_has_the_readers_of_its_text(game, step):
    """But no edit takes away one that was public, a revealed /gmroll, or one in which the reader has a part."""
    rolls = Roll.objects.filter(post__in=_posts(game), parent=None).select_related("event")
    by_slot = {(roll.post_id, str(roll.slot)): roll for roll in rolls}
    members = list(game.members())
    for part in Part.objects.filter(post__in=_posts(game)).exclude(commands={}).select_related("post", "event"):
        for slot in part.commands:
            roll = by_slot.get((part.post_id, slot))
            if roll is None:
                continue
            for member in members:
                reads_the_text = member.hears(part.post.audience_of(part))
                if reads_the_text:
                    assert member.hears(roll.event.audience), f"{member} has the text without {roll}"
                elif roll.event.audience and part.kind != PartKind.SECRET_ROLL and member.hears(roll.event.audience):
                    assert _may_have_a_part(member, roll), f"{member} has {roll} without its text"


def _may_have_a_part(member, roll):
    since = Q(event__seq__gte=roll.event.seq, event__campaign=member.campaign_id)
    return (
        Prompt.objects.filter(since, member=member).exists()
        or Change.objects.filter(since, character__persona__owner=member).exists()
        or roll.helpers.filter(event__actor=member).exists()
    )


def nobody_is_shown_an_empty_post(game, step):
    private = _posts(game).exclude(event__audience=audiences.EVERYONE).select_related("event")
    players = game.players()
    for post in private.prefetch_related("parts__event", "rolls__event"):
        contents = [post.audience_of(part) for part in post.parts.all() if part.text or part.commands]
        contents += [roll.event.audience for roll in post.rolls.all()]
        for player in players:
            if player.hears(post.event.audience):
                assert any(map(player.hears, contents)), f"The post at event {post.position} is empty for {player}"


def public_words_come_in_a_public_mail(game, step):
    """Otherwise a reply to them is private, and whoever plays by mail drops out of the scene."""
    # A step's mail goes out after its checks, so this looks at the step before.
    word = f"open{len(game.story) - 1}x"
    replies = defaultdict(list)
    for letter in game.letters:
        if letter.reply and word in letter.message.body:
            replies[letter.reader].append(letter.reply.audience)
    for reader, readers_of_replies in replies.items():
        is_their_own = _posts(game).filter(author=reader, parts__text__contains=word).exists()
        assert is_their_own or audiences.EVERYONE in readers_of_replies, f"{reader} can answer {word} only in private"
