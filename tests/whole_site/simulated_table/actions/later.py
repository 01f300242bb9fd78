"""Messages, posts that are kept for later, and moving posts."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from django.db.models import F
from django.utils import timezone

from campaigns.access import visible_events
from campaigns.models import EventKind
from moves.models import Prompt, Roll
from notifications import tasks
from play import conversations, later_posts, later_scenes, moving_posts
from play.later_posts import Wording
from play.submissions import SentPost
from tests.whole_site.simulated_table.choices import any_move
from tests.whole_site.simulated_table.game import Step
from threads.later_posts import LoveLetter, own_later_posts
from threads.models import Draft, LaterPost, Post
from threads.post_store import find_submission


def _everyone_but(game, member):
    return [other for other in game.members() if other != member]


def send_a_message(game):
    writer = game.pick(game.members())
    reader = game.pick(_everyone_but(game, writer))
    text = game.word("hush")
    do = partial(conversations.send_message, member=writer, seat=reader.seat, text=text, key=text)
    words = f"{writer} sends {reader} a message: {text}"
    return Step(words, do, secret_from=game.all_but(writer, reader), changes_sheets=False, twice=game.chance(0.3))


def schedule_a_post(game):
    """Not even the GM may learn of it."""
    pc = game.pick(game.pcs_in_play())
    writer = game.player_of(pc)
    text = f"{game.word('soon')}\n\n{any_move(game, pc)}"
    do = partial(
        later_posts.keep_from_composer,
        member=writer,
        thread=game.scene,
        sent=SentPost(text, pc.persona_id, key=game.word("key"), seen="", told=True),
        move={},
        read_picker=lambda: None,
        due_at=timezone.now() + timedelta(hours=1),
    )
    step = Step(f"{writer} schedules {text!r}", do, secret_from=_everyone_but(game, writer), changes_sheets=False)
    if game.chance(0.5):
        step.then = reach_a_posts_time
    return step


def reach_a_posts_time(game):
    scheduled = LaterPost.objects.filter(member__campaign=game.table.campaign).exclude(due_at=None)
    later = game.pick(scheduled.order_by("due_at", "pk")[:1])

    def do():
        game.clock.move_to(max(later.due_at, timezone.now()))
        tasks.post_scheduled()
        tasks.post_scheduled()
        fates = [
            find_submission(later.member, later.key) is not None,
            LaterPost.objects.filter(pk=later.pk, due_at=None).exclude(refusal="").exists(),
            Draft.objects.filter(member=later.member, text=later.text).exclude(refusal="").exists(),
        ]
        assert fates.count(True) == 1, f"Posted, kept, made a draft: {fates}"

    return Step(f"The time comes for {later.text!r}", do)


def think_again_about_a_kept_post(game):
    """Its writer rewords it, takes its time away or discards it. If nothing is kept, one is scheduled first."""
    kept = LaterPost.objects.filter(member__in=game.members(), scene=None).order_by("pk")
    if not kept:
        return replace(schedule_a_post(game), action="schedule_a_post", then=think_again_about_a_kept_post)
    later = game.pick(kept)
    which = {"member": later.member, "key": later.key}
    due_at = timezone.now() + timedelta(hours=2)
    wording = Wording(game.word("soon"), persona_id=later.persona_id, thread_id=later.thread_id, due_at=due_at)
    do = game.pick(
        [
            partial(later_posts.change, **which, wording=wording),
            partial(later_posts.unschedule, **which),
            partial(later_posts.discard, **which),
        ]
    )
    words = f"{later.member} does {do.func.__name__} to the kept post {later.text!r}"
    return Step(words, do, secret_from=_everyone_but(game, later.member), changes_sheets=False)


def write_a_love_letter(game):
    pc = game.pick(game.pcs_in_play())
    outcomes = {"strong": "It goes well.", "weak": "It costs.", "miss": "It goes badly."}
    letter = LoveLetter(to=pc.key, private=game.chance(0.5), move=game.word("Errand"), **outcomes)
    wording = Wording(game.word("hush" if letter.private else "dear"), thread_id=game.scene.pk, letter=letter)
    do = partial(later_posts.write_ahead, member=game.gm, key=game.word("key"), wording=wording)
    words = f"The GM writes {pc.name} a love letter"
    return Step(words, do, secret_from=game.all_but(), changes_sheets=False, then=play_a_love_letter)


def play_a_love_letter(game):
    later = game.pick(own_later_posts(game.gm).exclude(letter={}))
    outsiders = []
    if later.letter.get("private"):
        outsiders = game.all_but(*(pc.persona.owner for pc in game.pcs() if pc.key == later.letter["to"]))
    do = partial(later_posts.post_now, member=game.gm, key=later.key)
    return Step(f"The GM plays the letter {later.text!r}", do, secret_from=outsiders, twice=game.chance(0.3))


def open_a_scene_written_ahead(game):
    pc = game.pick(game.pcs_in_play())
    key = game.word("key")
    text = f"{game.word('hush')} [[1d6]]"

    def do():
        later_scenes.save_scene(member=game.gm, key=key, title=text[:8], cast=[pc.persona_id], limited=True)
        later_posts.write_ahead(member=game.gm, key=key, wording=Wording(text), scene_key=key)
        later_scenes.open_scene(member=game.gm, key=key)

    words = f"The GM writes a scene for {pc.name} and opens it: {text!r}"
    return Step(words, do, secret_from=game.all_but(pc.persona.owner), changes_sheets=False)


def move_posts(game):
    threads = [game.scene, game.cellar]
    first = game.pick_recent(Post.objects.filter(thread__in=threads).order_by("position"))
    last = game.pick(Post.objects.filter(thread=first.thread, position__gte=first.position).order_by("position"))
    [destination] = [thread for thread in threads if thread.pk != first.thread_id]

    def seen_by_each():
        traces = (EventKind.MOVED_OUT, EventKind.MOVED_IN, EventKind.CARD)
        return {seat: set(visible_events(seat).exclude(kind__in=traces)) for seat in game.members()}

    def do():
        before = seen_by_each()
        seats = [member.seat for member in game.members()]
        moving_posts.move_posts(member=game.gm, first_id=first.pk, last_id=last.pk, to=destination.pk, accepted=seats)
        destination.place.refresh_from_db()
        for member, after in seen_by_each().items():
            assert after <= before[member], f"{member} has gained {after - before[member]}"
            if member.hears(destination.place.audience):
                assert after == before[member], f"{member} has lost {before[member] - after}"
        for model in (Post, Roll, Prompt):
            rows = model.objects.filter(thread__in=threads)
            assert not rows.exclude(event__place=F("thread")).exists(), f"A {model.__name__} was left behind"

    words = f"The GM moves the posts at {first.position} to {last.position} to {destination.title}"
    return Step(words, do)
