"""Mail, unread marks and live pages give one answer to whether something is news."""

import pytest

from campaigns.events import locked, record_event
from campaigns.models import EventKind
from moves.models import Prompt, PromptKind
from play import answers, threads
from threads.live import touched_after
from threads.unread import mark_read_to, unread_threads


@pytest.fixture
def news_of(table, postbox):
    """`news_of(action)` gives those who have news once it is done, if all three ways of telling them agree."""

    def news_of(action, thread=table.scene):
        postbox.tick()
        since = table.gm.campaign.last_seq
        for who in table.members:
            mark_read_to(table.member(who), thread.pk, since)
        action()
        unread, live = set(), set()
        for who in table.members:
            if unread_threads([table.member(who)]):
                unread.add(who)
            touched = touched_after(table.member(who), thread.pk, since)
            if touched and touched.added_to:
                live.add(who)
        mailed = set()
        for who, messages in postbox.tick().items():
            # What is newly owed is mailed whether or not there is news.
            if any("Waiting on you" not in one.body or "something new" in one.body for one in messages):
                mailed.add(who)
        assert mailed == unread == live
        return mailed

    return news_of


def test_every_kind_of_event_is_news_everywhere_or_nowhere(table, news_of):
    post = table.post("Vega", "Hello.")
    told = {}
    for kind in EventKind:

        def record(kind=kind):
            with locked(table.campaign):
                record_event(table.campaign, kind, actor=table.gm, place_id=table.scene.pk, about_id=post.event_id)

        told[kind] = news_of(record)
    assert told[EventKind.PART] == {"Vega", "Rook"}
    assert told[EventKind.ANSWER] == {"Vega"}
    assert told[EventKind.EDIT] == set()


def test_a_passed_call_is_news_to_whoever_called_for_it(table, news_of):
    table.post("GM", "/call @Vega read-a-sitch")
    (call,) = table.prompts("Vega")
    assert news_of(lambda: answers.pass_prompt(member=table.member("Vega"), prompt_id=call.id)) == {"GM"}


def test_the_mail_about_a_passed_call_says_so(table, postbox):
    table.post("GM", "/call @Vega read-a-sitch")
    postbox.tick()
    answers.pass_prompt(member=table.member("Vega"), prompt_id=table.prompts("Vega")[0].id)
    assert "Vega passed." in postbox.one_for("GM").body


def test_a_dismissed_pick_that_lets_the_move_go_ahead_is_news_to_the_mover(table, news_of):
    table.post("Vega", "/seize-by-force @Dremmer", dice=[5, 4])
    pick = Prompt.objects.get(kind=PromptKind.PICK)
    assert news_of(lambda: answers.dismiss_prompt(member=table.gm, prompt_id=pick.pk)) == {"Vega"}


def test_an_answer_is_news_to_the_poster_and_not_to_onlookers(table, news_of):
    table.post("Vega", "/read-a-sitch", dice=[4, 3])
    table.answer("Vega", picks=[1])
    assert news_of(lambda: table.answer("GM", text="Under the ramp.")) == {"Vega"}


def test_ones_own_secret_revealed_by_the_gm_is_news_in_a_thread_that_one_does_not_follow(table, postbox, news_of):
    postbox.choose("Rook", every_scene=True)
    aside = threads.create_thread(member=table.gm, title="Aside")
    post = table.post("Vega", "/w GM I took the key.", thread=aside)
    assert not aside.cast.exists()
    told = news_of(lambda: threads.reveal_part(member=table.gm, post_id=post.pk, number=1), aside)
    assert told == {"Vega", "Rook"}


def test_what_was_added_to_a_post_is_no_news_once_the_post_is_deleted(table, news_of):
    post = table.post("Vega", "Hello. [private=GM]Psst.[/private]")

    def reveal_and_delete():
        threads.reveal_part(member=table.member("Vega"), post_id=post.pk, number=1)
        threads.delete_post(member=table.member("Vega"), post_id=post.pk)

    assert news_of(reveal_and_delete) == set()
