"""Going to a post, as from a search, does not mark as read what was passed over."""

import pytest

from threads.pagination import PAGE_SIZE
from threads.unread import first_unread


def posted(table, count):
    return [table.post("GM", f"Post {number}.") for number in range(count)]


@pytest.mark.parametrize("count", [4, PAGE_SIZE + 5])
def test_opening_a_post_and_paging_from_it_leave_earlier_ones_unread(table, visit, count):
    vega = visit("Vega")
    table.post("GM", "Read.")
    vega.thread()
    posts = posted(table, count)
    for page in (vega.get("post", posts[2].pk), vega.thread(after=posts[2].pk)):
        assert "data-read=" not in page.text
        assert first_unread(table.member("Vega"), table.scene) == posts[0].pk


def test_reading_on_from_the_first_unread_post_marks_each_page(table, visit):
    vega = visit("Vega")
    posts = posted(table, PAGE_SIZE + 5)
    vega.get("thread_unread", table.scene.pk)
    assert first_unread(table.member("Vega"), table.scene) == posts[PAGE_SIZE].pk
    assert "data-read=" in vega.thread(after=posts[PAGE_SIZE - 1].pk).text
    assert first_unread(table.member("Vega"), table.scene) is None


def test_the_link_to_the_unread_leads_to_the_end_once_all_is_read(table, visit):
    table.post("GM", "Dremmer bars the way.")
    vega = visit("Vega")
    vega.get("thread", table.scene.pk)
    assert vega.get("thread_unread", table.scene.pk).redirect_chain[-1][0].endswith("#end")
