import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.pack_editor import fill


def test_the_chosen_dice_give_the_result_and_picks_show_their_effects(author, version):
    url = f"/packs/v/{version.pk}/try/?move=steer&dice=3,4&value=1"
    with CaptureQueriesContext(connection) as queries:
        page = author.get(url).text
    assert "8: Weak hit" in page and "You ship water" in page and "now soaked" not in page
    assert all(query["sql"].startswith("SELECT") for query in queries)
    assert "now soaked" in author.get(f"{url}&picks=1").text


def test_a_draft_is_tried_before_it_is_saved(author, draft):
    fill(author, f"{draft}move/0/", {"on-strong-text": "Not a drop."})
    assert "Not a drop." in author.get(f"{draft}try/?move=steer&dice=5+5").text


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("dice=7+1", "a d6 cannot show 7"),
        ("dice=x", "whole numbers"),
        ("dice=6", "more dice"),
        ("dice=4+4&picks=5", "no option 5"),
    ],
)
def test_dice_and_picks_that_do_not_fit_are_explained(author, version, query, said):
    assert said in author.get(f"/packs/v/{version.pk}/try/?move=steer&{query}").text
