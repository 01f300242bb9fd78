import pytest
from django.contrib.auth.models import AnonymousUser
from django.http import Http404

from campaigns.access import access_campaign
from play.threads import create_thread, delete_post, edit_post, play_x_card, reveal_part, update_thread
from rulebook.errors import Refusal
from threads import drafts
from threads.access import visible_parts, visible_posts
from threads.live import make_cursor, read_cursor, touched_since
from threads.pagination import get_page
from threads.unread import first_unread, list_threads, mark_read, read_up_to, unread_threads

pytestmark = pytest.mark.usefixtures("compiled_or_not")


def texts(page):
    return " ".join(view.text for view in page.posts)


def unread(group, member):
    return {one.thread.title: one.unread for one in list_threads(member)}[group.scene.title]


@pytest.fixture
def seven(group):
    """Seven public posts, with a whisper before, between and after them."""
    posts = []
    for number in range(1, 8):
        group.post("/w GM PSST")
        posts.append(group.post(str(number)))
    group.post("/w GM PSST")
    return posts


def test_pages_turn_both_ways_as_if_hidden_posts_were_not_there(group, seven):
    def page(**where):
        return get_page(group.rook, group.scene, size=3, **where)

    last = page()
    middle = page(before=last.earlier)
    start = page(before=middle.earlier)
    assert [texts(one) for one in (start, middle, last)] == ["1", "2 3 4", "5 6 7"]
    assert (start.earlier, last.later) == (None, None)
    first = page(first=True)
    second = page(after=first.later)
    end = page(after=second.later)
    assert [texts(one) for one in (first, second, end)] == ["1 2 3", "4 5 6", "7"]
    assert (first.earlier, end.later) == (None, None)
    assert (texts(page(after=seven[-1].pk)), texts(page(before=seven[0].pk))) == ("5 6 7", "1 2 3")


def test_a_permalink_finds_its_post_and_a_hidden_one_is_not_found(group, seven):
    pages = [get_page(group.rook, group.scene, at=post.pk, size=3) for post in seven]
    assert [texts(page) for page in pages] == ["1 2 3", "2 3 4", "3 4 5", "4 5 6", "5 6 7", "5 6 7", "5 6 7"]
    assert [page.earlier is None for page in pages] == [True] + [False] * 6
    whisper = group.post("/w GM PSST")
    assert get_page(group.gm, group.scene, at=whisper.pk).posts[-1].id == whisper.pk
    for post_id in (whisper.pk, 10**30):
        with pytest.raises(Http404):
            get_page(group.rook, group.scene, at=post_id)


def test_an_empty_thread_has_one_empty_page(group):
    for page in (get_page(group.rook, group.scene), get_page(group.rook, group.scene, first=True)):
        assert (page.posts, page.earlier, page.later) == ([], None, None)


def test_reading_takes_few_queries(group, seven, django_assert_num_queries):
    with django_assert_num_queries(2):
        assert len({view.version for view in get_page(group.gm, group.scene).posts}) == 15
    with django_assert_num_queries(1):
        assert unread_threads([group.rook])[0].thread.campaign.name == "Dust"


def test_unread_counts_only_what_the_reader_may_see(group, seven):
    assert [unread(group, member) for member in (group.rook, group.gm, group.vega)] == [7, 15, 0]
    assert list_threads(group.rook)[0].last_post_at == seven[-1].event.at
    assert first_unread(group.rook, group.scene) == seven[0].pk
    first = get_page(group.rook, group.scene, first=True, size=3)
    mark_read(group.rook, group.scene, first)
    assert (unread(group, group.rook), first_unread(group.rook, group.scene)) == (4, seven[3].pk)
    mark_read(group.rook, group.scene, get_page(group.rook, group.scene))
    mark_read(group.rook, group.scene, first)
    group.post("/w GM PSST")
    group.carry_on(seven[0], "/w GM PSST")
    delete_post(member=group.vega, post_id=group.post("Oops").pk)
    assert (unread_threads([group.rook]), first_unread(group.rook, group.scene)) == ([], None)
    group.carry_on(seven[1], "More [private=Rook]and more[/private]")
    assert (unread(group, group.rook), first_unread(group.rook, group.scene)) == (1, seven[1].pk)


def test_the_list_has_pinned_threads_first_and_no_limited_one_for_outsiders(group):
    lore = create_thread(member=group.gm, title="Lore", kind="reference")
    update_thread(member=group.gm, thread_id=lore.pk, pinned=True)
    create_thread(member=group.gm, title="Cellar", cast=group.ids("Vega"), limited=True)
    group.post("Hello")
    assert [one.thread.title for one in list_threads(group.vega)] == ["Lore", "The gate", "Cellar"]
    group.campaign.open_to_readers = True
    group.campaign.save(update_fields=["open_to_readers"])
    visitor = access_campaign(AnonymousUser(), group.campaign.pk)
    assert [(one.thread.title, one.unread) for one in list_threads(visitor)] == [("Lore", 0), ("The gate", 0)]


def test_a_live_page_learns_of_what_it_may_see_in_one_query(group, django_assert_num_queries):
    old, whisper = group.post("One"), group.post("/w GM PSST")
    cursor = make_cursor(group.rook)
    edit_post(member=group.vega, post_id=whisper.pk, text="/w GM PSST again")
    group.carry_on(old, "/gmroll 2d6")
    assert touched_since(group.rook, group.scene.pk, cursor) is None
    new = group.post("Two\n/roll 1d6")
    edit_post(member=group.vega, post_id=old.pk, text="One more")
    reveal_part(member=group.vega, post_id=whisper.pk, number=1)
    with django_assert_num_queries(1):
        touched = touched_since(group.rook, group.scene.pk, cursor)
    assert (touched.new, touched.changed, touched.thread_changed) == ([new.pk], [old.pk, whisper.pk], False)
    assert touched_since(group.rook, group.scene.pk, touched.cursor) is None
    play_x_card(member=group.dog, thread_id=group.scene.pk)
    group.campaign.refresh_from_db()
    assert touched_since(group.rook, group.scene.pk, touched.cursor).thread_changed


def test_a_cursor_tells_nothing_and_a_broken_one_is_replaced(group):
    one, other = make_cursor(group.rook), make_cursor(group.rook)
    assert one[16:] != other[16:]
    assert read_cursor(group.rook, one) == read_cursor(group.rook, other) == group.campaign.last_seq
    for broken in ("", "7", "z" * 40, "0" * 40, "\x00" * 40):
        assert read_cursor(group.rook, touched_since(group.rook, group.scene.pk, broken).cursor) is not None


def test_a_draft_is_its_writers_and_goes_when_posted(group):
    drafts.save_draft(group.vega, group.scene, text="First")
    move = {"move": "seize", "target": ["Dremmer"]}
    drafts.save_draft(group.vega, group.scene, text="[private=\x00Ro", persona_id=group.ids("Vega")[0], move=move)
    draft = drafts.get_draft(group.vega, group.scene)
    assert (draft.text, draft.persona.name, draft.move) == ("[private=Ro", "Vega", move)
    assert drafts.get_draft(group.gm, group.scene) is None
    with pytest.raises(Refusal):
        group.post(draft.text)
    assert drafts.get_draft(group.vega, group.scene)
    group.post("Done")
    assert drafts.get_draft(group.vega, group.scene) is None


def test_a_draft_cannot_speak_as_anothers_character(group):
    drafts.save_draft(group.vega, group.scene, text="Hi", persona_id=group.ids("Lurker")[0])
    assert drafts.get_draft(group.vega, group.scene).persona is None


def test_a_notepad_is_its_writers(group):
    drafts.save_notepad(group.vega, "One")
    drafts.save_notepad(group.vega, "Two\r\nlines")
    assert (drafts.get_notepad(group.vega), drafts.get_notepad(group.gm)) == ("Two\nlines", "")


@pytest.mark.sqlite_only
def test_posts_and_parts_are_fetched_without_walking_the_campaigns_events(group):
    """PostgreSQL gathers statistics by itself, and its plans for empty tables say nothing."""
    ids = list(range(1, 26))
    for rows in (
        visible_parts(group.rook).filter(post_id__in=ids),
        visible_posts(group.rook).filter(pk__in=ids),
        visible_posts(group.gm).filter(thread=group.scene).order_by("-position")[:26],
    ):
        assert "campaigns_event USING INTEGER PRIMARY KEY" in rows.explain()


def test_a_mark_that_the_caller_knows_moves_in_one_query_or_none(group, django_assert_num_queries):
    for _ in range(2):
        group.post("Hello")
        page, known = get_page(group.rook, group.scene), read_up_to(group.rook, group.scene.pk) or None
        with django_assert_num_queries(1):
            mark_read(group.rook, group.scene, page, known)
        assert unread(group, group.rook) == 0
    with django_assert_num_queries(0):
        mark_read(group.rook, group.scene, page, group.campaign.last_seq)
