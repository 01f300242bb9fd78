"""The GM moves posts to another thread."""

from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.access import visible_events
from campaigns.models import EventKind
from moves.models import Prompt, Roll
from notifications import collector
from notifications.inbox import inbox_count
from play import later_posts, posts, threads
from play.moving_posts import move_posts
from play.pictures import add_picture
from play.reactions import MARKS, react
from play.scheduled_posts import publish_due
from play.submissions import SentPost
from tests.support.mail import postbox  # noqa: F401
from tests.support.pages import words
from tests.support.pictures import png
from threads.access import visible_posts
from threads.live import make_cursor, touched_since
from threads.models import LaterPost, Post, Thread
from threads.search import search
from threads.unread import list_threads, mark_read_to


def scene_for(table, *names, title="Aside"):
    cast = [table.characters[name].persona_id for name in names]
    return threads.create_thread(member=table.gm, title=title, cast=cast, limited=bool(names))


def move(table, first, destination, last=None, **more):
    return move_posts(member=table.gm, first_id=first.pk, last_id=last and last.pk, to=destination.pk, **more)


def test_a_run_goes_to_a_new_scene_with_its_rolls_prompts_and_links(table, visit):
    stays = table.post("GM", "Before.")
    first = table.post("Vega", "Charge!\n/seize-by-force @Dremmer", dice=[5, 4])
    last = table.post("GM", "And you?", up_next=[table.characters["Rook"].pk])
    after = table.post("GM", "After.")
    gm = visit("GM").open("post_move", first.pk)
    again = visit("GM").open("post_move", first.pk)
    gm.press("Move", {"last": last.pk, "title": "The fight"})
    assert "moved already" in again.press("Move", {"title": "The fight"}).text
    fight = Thread.objects.get(title="The fight")
    assert set(table.scene.posts.all()) == {stays, after}
    assert {row.thread for model in (Roll, Prompt) for row in model.objects.exclude(thread=None)} == {fight}
    assert [persona.name for persona in fight.cast.all()] == ["Vega"]
    assert search(table.member("Rook"), "charge").hits[0].view.post.thread == fight
    rook = visit("Rook")
    for page in (rook.get("post", first.pk), rook.thread(at=first.pk)):
        assert "Charge!" in words(page)
    assert "After." in words(rook.thread(after=last.pk))
    table.answer("Vega", picks=[1, 2, 3])
    table.post("Rook", "Me too.", thread=fight)
    assert not table.prompts("Rook")


def test_nobody_gains_sight_then_or_when_let_into_either_scene(table, visit):
    cellar = scene_for(table, "Vega")
    vega = table.member("Vega")
    picture = add_picture(vega, png("red"))
    post = table.post("Vega", f"hush one {picture.markup}\n/read-a-sitch", dice=[5, 4], thread=cellar)
    threads.edit_post(member=vega, post_id=post.pk, text=f"hush two {picture.markup}\n/read-a-sitch")
    rook = table.member("Rook")
    both = [table.characters[name].persona_id for name in ("Vega", "Rook")]

    def seen_by_rook():
        return set(visible_events(rook).exclude(kind=EventKind.THREAD))

    before = seen_by_rook()
    move(table, post, table.scene)
    threads.update_thread(member=table.gm, thread_id=cellar.pk, cast=both)
    posts.carry_on(member=table.member("Vega"), post_id=post.pk, text="hush three")
    threads.edit_post(member=table.member("Vega"), post_id=post.pk, text="hush four\n/read-a-sitch")
    table.answer("Vega", picks=[1, 2, 3])
    move(table, post, cellar)
    assert seen_by_rook() == before
    assert visit("Rook").status_of("picture", picture.token) == 404
    assert post in visible_posts(table.member("Vega"))

    threads.reveal_part(member=table.gm, post_id=post.pk, number=0)
    assert "hush four" in words(visit("Rook").get("post", post.pk))


def test_the_gm_is_told_first_of_who_loses_sight_and_takes_over_their_picks(table, visit):
    cellar = scene_for(table, "Rook")
    post = table.post("Vega", "/seize-by-force @Dremmer", dice=[5, 4])
    gm = visit("GM").open("post_move", post.pk).press("Move", {"to": cellar.pk})
    assert f"{table.member('Vega').name} will lose sight" in gm.text
    assert Post.objects.get().thread == table.scene
    gm.press("Move anyway")
    assert Post.objects.get().thread == cellar
    assert not cellar.cast.filter(name="Vega").exists()
    assert not table.prompts("Vega")
    assert "pick" in [prompt.kind for prompt in table.prompts("GM")]


def test_what_was_read_stays_read_and_what_was_not_stays_new(table):
    other = scene_for(table)
    post = table.post("GM", "News.")
    mark_read_to(table.member("Vega"), table.scene.pk, post.position)
    mark_read_to(table.member("Rook"), other.pk, post.position)
    move(table, post, other)
    for who, unread in (("Vega", {}), ("Rook", {other: 1})):
        assert {row.thread: row.unread for row in list_threads(table.member(who)) if row.unread} == unread


def test_open_tabs_lose_it_and_gain_it(table):
    other = scene_for(table)
    post = table.post("GM", "News.")
    cursor = make_cursor(table.member("Rook"))
    move(table, post, other)
    rook = table.member("Rook")
    assert touched_since(rook, table.scene.pk, cursor).withdrawn == (post.pk,)
    assert touched_since(rook, other.pk, cursor).changed == [post.pk]
    move(table, post, table.scene)
    back = touched_since(table.member("Rook"), table.scene.pk, cursor)
    assert (back.withdrawn, back.changed) == ((), [post.pk])


def test_an_open_tab_links_to_it_only_for_those_who_can_follow(table, visit):
    post = table.post("GM", "News.")
    cursors = {who: make_cursor(table.member(who)) for who in ("Vega", "Rook")}
    move(table, post, scene_for(table, "Vega"), accepted=[table.member("Rook").seat])
    polls = {who: visit(who).get("poll", table.scene.pk, cursor=cursor).text for who, cursor in cursors.items()}
    link = visit("Vega").url("post", post.pk)
    assert link in polls["Vega"]
    assert link not in polls["Rook"]
    assert f'id="post-{post.pk}" hidden' in polls["Rook"]


def test_hold_goes_to_the_new_scene_and_is_still_undone_with_its_roll(table):
    other = scene_for(table)
    before = table.sheet("Vega").fields
    post = table.post("Vega", "/read-a-person @Rook", dice=[6, 6])
    move(table, post, other)
    [held] = [value for name, value in table.sheet("Vega").fields.items() if name.startswith("hold.")]
    assert held["place"] == other.place.key
    table.post("GM", "/undo", thread=other)
    assert table.sheet("Vega").fields == before
    assert not table.prompts("GM")


def test_mail_that_was_waiting_still_tells_of_it(table, postbox):  # noqa: F811
    other = scene_for(table, "Vega", "Rook")
    post = table.post("GM", "Thunder.", up_next=[table.characters["Rook"].pk])
    collector.collect()
    move(table, post, other)
    message = postbox.one_for("Rook")
    assert "Thunder." in message.body
    assert "Aside" in message.subject


@pytest.mark.parametrize("is_asked", [True, False])
def test_a_reply_by_mail_follows_it_and_has_no_more_readers(table, postbox, is_asked):  # noqa: F811
    cellar = scene_for(table, "Vega")
    up_next = [table.characters["Vega"].pk] if is_asked else []
    post = table.post("GM", "Well?", thread=cellar, up_next=up_next)
    message = postbox.one_for("Vega")
    move(table, post, table.scene)
    assert postbox.reply(message, "I nod.", **{"In-Reply-To": message.message()["Message-ID"]}) == "accepted"
    assert table.scene.posts.count() == 2
    assert not visible_posts(table.member("Rook")).exists()
    assert not table.prompts("Vega")


def test_reactions_and_questions_go_along(table, visit):
    cellar = scene_for(table, "Vega", "Rook")
    table.seat("Wes")
    post = table.post("Vega", "/ask @Rook Where is the key?", thread=cellar)
    react(member=table.member("Rook"), post_id=post.pk, mark=next(iter(MARKS)))
    move(table, post, table.scene)
    assert visible_events(table.member("Vega")).get(kind=EventKind.REACTION).place_id == table.scene.pk
    [question] = table.prompts("Rook")
    table.post("Rook", "/answer Under the mat.")
    assert Prompt.objects.get(pk=question.id).state == "answered"
    assert not visible_events(table.member("Wes")).filter(kind__in=[EventKind.REACTION, EventKind.REPLY]).exists()
    assert "the key" not in words(visit("Wes").thread())


@pytest.mark.parametrize("seen", [False, True])
def test_a_reaction_stays_seen_or_unseen_in_the_inbox(table, visit, seen):
    other = scene_for(table)
    if seen:
        # This keeps her mark there behind the reaction.
        table.post("GM", "Unread, over there.", thread=other)
    post = table.post("Vega", "Ta-da.")
    react(member=table.gm, post_id=post.pk, mark="love")
    collector.collect()
    if seen:
        visit("Vega").thread()
    move(table, post, other)
    collector.collect()
    assert inbox_count(table.user("Vega")) == (0 if seen else 1)
    visit("Vega").get("thread", other.pk)
    assert inbox_count(table.user("Vega")) == 0


@pytest.mark.parametrize("limited", [False, True])
def test_a_scheduled_answer_follows_its_question_and_gains_no_reader(table, limited):
    source = scene_for(table, "Vega") if limited else scene_for(table)
    question = table.post("GM", "/ask @Vega Where were you?", thread=source)
    sent = SentPost("Out.", table.characters["Vega"].persona_id, "k", "", answers=[table.prompts("Vega")[0].id])
    tomorrow = timezone.now() + timedelta(days=1)
    later_posts.keep_from_composer(
        member=table.member("Vega"), thread=source, sent=sent, move={}, read_picker=lambda: None, due_at=tomorrow
    )
    move(table, question, table.scene)
    LaterPost.objects.update(due_at=timezone.now())
    publish_due(lambda later, reason, is_draft: pytest.fail(reason))
    answer = table.scene.posts.get(author=table.member("Vega"))
    assert not table.prompts("Vega")
    assert (answer in visible_posts(table.member("Rook"))) is not limited
