"""The one answer to "is this news to this person?"."""

import pytest

from campaigns.access import reader_of
from campaigns.events import locked, record_event
from campaigns.models import Event, EventKind
from play.threads import delete_post
from threads.live import touched_after
from threads.news import NEWS_TO, is_news_to, news_to, news_to_anyone
from threads.unread import first_unread, list_threads, mark_read_to


def record(table, kind, actor, post):
    with locked(table.campaign):
        about_id = post.event_id if post else None
        return record_event(table.campaign, kind, actor=actor, place_id=table.scene.pk, about_id=about_id)


def python_says(member, event):
    about = event.about
    return is_news_to(
        member,
        kind=event.kind,
        actor_id=event.actor_id,
        poster_id=about.actor_id if about else None,
        post_deleted=bool(about and about.post.deleted),
    )


def test_every_kind_of_event_is_classified():
    assert set(EventKind) - set(NEWS_TO) == set(), "Say in threads/news.py whom the new kind is news to."


def test_the_filter_and_the_python_test_agree_on_every_kind(table):
    vega, rook = table.member("Vega"), table.member("Rook")
    kept, deleted = table.post("Vega", "Kept."), table.post("Vega", "Deleted.")
    delete_post(member=vega, post_id=deleted.pk)
    after_seq = table.gm.campaign.last_seq
    for kind in EventKind:
        for actor in (vega, rook, None):
            for post in (kept, deleted, None):
                record(table, kind, actor, post)
    events = Event.objects.filter(seq__gt=after_seq).select_related("about__post")
    for member in (vega, rook, table.gm, reader_of(table.campaign)):
        news = {event for event in events if python_says(member, event)}
        assert news
        assert set(events.filter(news_to(member))) == news
        assert set(events.filter(news_to_anyone())) >= news


@pytest.mark.parametrize(
    ("kind", "told"),
    [
        (EventKind.PART, {"Vega", "GM"}),
        (EventKind.REVEAL, {"Vega", "GM"}),
        (EventKind.ANSWER, {"Vega"}),
        (EventKind.CLEARED, set()),
        (EventKind.EDIT, set()),
        ("from-a-later-release", set()),
    ],
)
def test_whom_rooks_doing_on_vegas_post_is_news_to(table, kind, told):
    event = record(table, kind, table.member("Rook"), table.post("Vega", "Hello."))
    assert {who for who in table.members if python_says(table.member(who), event)} == told


def test_unread_marks_and_live_pages_agree_on_every_kind(table):
    post = table.post("Vega", "Hello.")
    for kind in EventKind:
        since = table.gm.campaign.last_seq
        event = record(table, kind, table.member("Rook"), post)
        for who in table.members:
            member = table.member(who)
            mark_read_to(member, table.scene.pk, since)
            is_news = python_says(member, event)
            assert (first_unread(member, table.scene) is not None) == is_news, (kind, who)
            assert sum(listed.unread for listed in list_threads(member)) == is_news, (kind, who)
            assert bool(touched_after(member, table.scene.pk, since).added_to) == is_news, (kind, who)
