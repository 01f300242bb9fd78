"""Working out, before the lock is taken, which earlier texts an edit hides."""

import pytest

from campaigns.events import acting
from play.threads import edit_post
from rulebook.errors import Refusal
from threads import edits, withdrawals
from threads.access import access_post

HIDDEN = "She waits. [private=GM]The key is under the stone.[/private]"


def test_a_text_that_was_saved_meanwhile_is_hidden_too(table):
    vega = table.member("Vega")
    post = access_post(vega, table.post("Vega", "She waits. The key is under the stone.").pk)
    prepared = edits.prepare_edit(member=vega, post=post, text=HIDDEN, read_command=lambda line: False)
    stale = edits.plan_withdrawal(post, prepared)
    edit_post(member=vega, post_id=post.pk, text="She waits. The key is under the stone!")
    with acting(vega):
        edits.edit_post(member=vega, post=access_post(vega, post.pk), prepared=prepared, withdrawal=stale)
    readable = [table.member("Rook").hears(revision.parts[0]["audience"]) for revision in post.revisions.all()]
    assert readable == [False, False]


@pytest.mark.parametrize("limit", ["MOST_EARLIER_TEXTS", "MOST_EARLIER_CHARACTERS"])
def test_a_very_long_history_refuses_only_edits_with_secrets(table, monkeypatch, limit):
    vega = table.member("Vega")
    post = table.post("Vega", "She knocks.")
    monkeypatch.setattr(withdrawals, limit, 1)
    edit_post(member=vega, post_id=post.pk, text=HIDDEN)
    with pytest.raises(Refusal, match="edited too often"):
        edit_post(member=vega, post_id=post.pk, text=f"{HIDDEN} Still.")
    edit_post(member=vega, post_id=post.pk, text="She leaves.")
    assert post.revisions.count() == 2
