"""What counts against the posting limit, and what does not."""

import pytest
from django.core.cache import cache

from accounts.limits import LIMITS, Limit
from play.answers import answer_from_form
from play.forms import Given
from play.replies import answer_by_reply, post_reply
from rulebook.engine.data import Reply
from rulebook.errors import Refusal
from threads.live import make_cursor
from threads.models import Post


@pytest.fixture
def counted(table, settings):
    """`counted("Vega")` is how many posts have been counted against her player."""
    settings.RATE_LIMITS = True
    cache.clear()
    return lambda who: len(cache.get(f"limit:post:{table.user(who).pk}", []))


def test_a_post_over_the_limit_is_refused_and_keeps_its_text(visit, counted, monkeypatch):
    monkeypatch.setitem(LIMITS, "post", Limit(1, 60, "posts in a minute"))
    assert visit("Vega").compose("One.").status_code == 302
    refused = visit("Vega").compose("Two.")
    assert refused.status_code == 422
    assert "You have reached the limit" in refused.text
    assert "Two.</textarea>" in refused.text
    assert Post.objects.count() == 1


def test_a_preview_over_its_limit_is_refused_and_the_text_can_still_be_posted(visit, counted, monkeypatch):
    monkeypatch.setitem(LIMITS, "preview", Limit(1, 60, "previews in a minute"))
    assert visit("Vega").compose("One.", do="preview").status_code == 200
    refused = visit("Vega").compose("Two.", do="preview")
    assert refused.status_code == 422
    assert "Two.</textarea>" in refused.text
    assert visit("Vega").compose("Two.").status_code == 302


def test_a_program_can_publish_without_limit(table, counted, monkeypatch):
    monkeypatch.setitem(LIMITS, "post", Limit(1, 60, "posts in a minute"))
    for _ in range(3):
        table.post("Vega", "Again.")
    assert Post.objects.count() == 3
    assert counted("Vega") == 0


def test_the_composer_counts_repeated_refused_and_held_posts_but_no_preview(table, visit, counted):
    vega = visit("Vega")
    seen = make_cursor(table.member("Vega"))
    table.post("Rook", "Rook shoots first.")
    vega.compose("Once.", do="preview")
    assert counted("Vega") == 0
    vega.compose("Once.", token="form")
    vega.compose("Once.", token="form")
    assert counted("Vega") == 2
    assert vega.compose("[private=Nobody]Shh[/private]").status_code == 422
    assert vega.compose("She tries.", pick={"do": "move:no-such-move"}).status_code == 422
    assert vega.compose("/roll 2d6", seen=seen).status_code == 422
    assert counted("Vega") == 5


def test_the_desk_counts_a_refused_post_but_not_a_repeated_or_held_one(table, visit, counted):
    def send(**form):
        return visit("GM").send("desk_reply", table.scene.pk, **form).status_code

    seen = make_cursor(table.gm)
    table.post("Rook", "Rook shoots first.")
    assert send(text="Rain.", key="a", since=seen) == 422
    assert counted("GM") == 0
    assert send(text="Rain.", key="a") == 302
    assert send(text="Rain.", key="a") == 302
    assert counted("GM") == 1
    assert send(text="[private=Nobody]Shh[/private]", key="b") == 422
    assert counted("GM") == 2


def test_editing_and_carrying_on_count(table, visit, counted):
    post = table.post("Vega", "She knocks.")
    assert visit("Vega").send("post_edit", post.pk, text="She kicks.").status_code == 302
    assert visit("Vega").send("post_carry_on", post.pk, text="Twice.", token="form").status_code == 302
    assert counted("Vega") == 2


def test_each_press_of_aid_counts_and_a_nudge_does_not(table, visit, counted):
    roll = table.post("Vega", "/seize-by-force @Dremmer", dice=[3, 4]).rolls.get()
    for _ in range(2):
        visit("Rook").send("roll_change", roll.pk, aid=table.characters["Rook"].persona_id)
    visit("GM").send("roll_change", roll.pk, nudge="1")
    assert Post.objects.count() == 2
    assert (counted("Rook"), counted("GM")) == (2, 0)


def test_replies_by_mail_count_even_when_refused(table, counted):
    vega = table.member("Vega")
    post_reply(
        member=vega,
        thread_id=table.scene.pk,
        text="She knocks.",
        key="mail",
        persona_id=None,
        audience="",
        prompt=None,
        revision=None,
    )
    table.post("Vega", "/seize-by-force @Dremmer", dice=[5, 4])
    prompt = table.prompts("Vega")[0]
    with pytest.raises(Refusal, match="Only /choose"):
        answer_by_reply(member=vega, prompt_id=prompt.id, revision=None, text="/roll 2d6", acknowledge=pytest.fail)
    assert counted("Vega") == 2


def test_taking_a_called_move_counts(table, counted):
    table.post("GM", "/call act-under-fire @Vega")
    given = Given(reply=Reply(picks=[1]), revision=None, stat="", passes=False)
    answer_from_form(member=table.member("Vega"), prompt_id=table.prompts("Vega")[0].id, given=given)
    assert (Post.objects.count(), counted("Vega")) == (2, 1)
